package dev.jounce.bench.run;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Checks of options, to make before a long run and not after it. */
public final class Checks {
  private Checks() {}

  public static int range(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "%s must be from %s to %s, but is %s".formatted(option, least, most, value));
    }
    return value;
  }

  /** Throws if a file was named and cannot be written. The file is left as it was. */
  public static void writable(@Nullable Path file) throws IOException {
    if (file != null) {
      boolean isNew = Files.notExists(file, NOFOLLOW_LINKS);
      Files.newOutputStream(file, CREATE, APPEND).close();
      if (isNew) {
        Files.delete(file);
      }
    }
  }
}
