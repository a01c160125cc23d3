package dev.jounce.kernels;

import dev.jounce.kernels.emit.JavaSources;
import dev.jounce.kernels.emit.OpenClSources;
import dev.jounce.kernels.physics.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/**
 * Writes the kernels into the folder given as the first argument: as Java, or as OpenCL C if a
 * second argument says {@code opencl}.
 */
public final class Generate {
  private Generate() {}

  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT); // Some locales format numbers with digits that Java rejects.
    if (args.length > 1 && args[1].equals("opencl")) {
      write(args[0], OpenClSources.PACKAGE, OpenClSources.byFileName(Catalogue.kernels()), "");
    } else {
      JavaSources sources =
          new JavaSources(Catalogue.kernels(), Catalogue.uniforms(), Catalogue.layout());
      write(args[0], JavaSources.PACKAGE, sources.byClassName(), ".java");
    }
  }

  private static void write(
      String root, String packageName, Map<String, String> sources, String suffix)
      throws IOException {
    Path folder = Files.createDirectories(Path.of(root, packageName.split("\\.", -1)));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = folder.resolve(source.getKey() + suffix);
      // An untouched file spares the solver a recompilation.
      if (!Files.exists(file) || !Files.readString(file).equals(source.getValue())) {
        Files.writeString(file, source.getValue());
      }
    }
  }
}
