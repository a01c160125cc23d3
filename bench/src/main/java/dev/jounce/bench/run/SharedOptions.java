package dev.jounce.bench.run;

import dev.jounce.Backend;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that mean the same to every command that runs scenes. */
public final class SharedOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seed of a built-in scene (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = "--scale",
      paramLabel = "X",
      description = "Multiplies a built-in scene's bodies (default: ${DEFAULT-VALUE}).")
  double scale = 1;

  @Option(
      names = "--backend",
      paramLabel = "NAME",
      converter = BackendName.class,
      description = "Jounce's back end: auto (default), scalar or vector.")
  Backend backend = Backend.AUTO;

  public Backend backend() {
    return backend;
  }

  public Trial trial(String scene) throws IOException {
    return Trial.of(scene, seed, scale);
  }

  /** The same scene at a scale of at most {@code largest}. */
  public Trial smallTrial(String scene, double largest) throws IOException {
    return Trial.of(scene, seed, Math.min(scale, largest));
  }

  /** These options as another JVM should be given them. */
  public List<String> asArguments() {
    return List.of("--seed=" + seed, "--scale=" + scale, "--backend=" + backend);
  }

  @Override
  public String toString() {
    return "seed " + seed + ", scale " + scale;
  }

  static final class BackendName implements ITypeConverter<Backend> {
    @Override
    public Backend convert(String name) {
      String refusal =
          name.equalsIgnoreCase("opencl")
              ? "opencl is not supported yet"
              : "expected auto, scalar or vector, but found '" + name + "'";
      return Arrays.stream(Backend.values())
          .filter(backend -> backend.name().equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(() -> new TypeConversionException(refusal));
    }
  }
}
