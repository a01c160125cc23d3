package dev.jounce.bench.run;

import dev.jounce.Backend;
import dev.jounce.bench.engines.BackendChoice;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that mean the same to every command that runs scenes. */
public final class SceneOptions {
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
      description = "Jounce's back end: auto (default), scalar, vector or opencl.")
  Backend backend = Backend.AUTO;

  @Mixin DeviceOption device = new DeviceOption();

  public BackendChoice choice() {
    if (backend != Backend.OPENCL && !device.wanted().isEmpty()) {
      throw new IllegalArgumentException("--device applies only to --backend opencl");
    }
    return new BackendChoice(backend, device.wanted());
  }

  public Trial trial(String scene) throws IOException {
    return Trial.of(scene, seed, scale);
  }

  public Scene build(BuiltInScene scene) {
    return scene.build(seed, scale);
  }

  /** The same scene at a scale of at most {@code largest}. */
  public Trial smallTrial(String scene, double largest) throws IOException {
    return Trial.of(scene, seed, Math.min(scale, largest));
  }

  /** These options as another JVM should be given them. */
  public List<String> asArguments() {
    return List.of(
        "--seed=" + seed,
        "--scale=" + scale,
        "--backend=" + backend,
        "--device=" + device.wanted());
  }

  @Override
  public String toString() {
    return "seed " + seed + ", scale " + scale;
  }

  static final class BackendName implements ITypeConverter<Backend> {
    @Override
    public Backend convert(String name) {
      String refusal = "expected auto, scalar, vector or opencl, but found '" + name + "'";
      return Arrays.stream(Backend.values())
          .filter(backend -> backend.name().equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(() -> new TypeConversionException(refusal));
    }
  }
}
