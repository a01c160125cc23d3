package dev.jounce.kernels.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.layout.Header;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The generated resources of the device back end: a file for each kernel, and the header. */
public final class OpenClSources {
  public static final String PACKAGE = "dev.jounce.gpu.solver";

  private OpenClSources() {}

  /** Each function and its file are named as the solver's {@code KernelId}. */
  public static Map<String, String> byFileName(List<Kernel> kernels) throws IOException {
    Map<String, String> sources = new LinkedHashMap<>();
    for (Kernel kernel : kernels) {
      String id = JavaSources.id(kernel);
      sources.put(id + ".cl", new OpenClEmitter().emit(id, kernel));
    }
    // On the module path, one module cannot read another's resources.
    try (InputStream header = Header.class.getResourceAsStream("jounce.h")) {
      sources.put("jounce.h", new String(Objects.requireNonNull(header).readAllBytes(), UTF_8));
    }
    return sources;
  }
}
