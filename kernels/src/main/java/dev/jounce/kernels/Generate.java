package dev.jounce.kernels;

import dev.jounce.kernels.emit.JavaSources;
import dev.jounce.kernels.physics.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Writes the solver's generated sources into the folder given as the only argument. */
public final class Generate {
  private Generate() {}

  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT); // Some locales format numbers with digits that Java rejects.
    Path folder = Files.createDirectories(Path.of(args[0], JavaSources.PACKAGE.split("\\.", -1)));
    JavaSources sources =
        new JavaSources(Catalogue.kernels(), Catalogue.uniforms(), Catalogue.layout());
    for (Map.Entry<String, String> source : sources.byClassName().entrySet()) {
      Path file = folder.resolve(source.getKey() + ".java");
      // An untouched file spares the solver a recompilation.
      if (!Files.exists(file) || !Files.readString(file).equals(source.getValue())) {
        Files.writeString(file, source.getValue());
      }
    }
  }
}
