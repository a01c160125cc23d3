package dev.jounce.bench.report;

import dev.jounce.CapacityException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Errors as one line. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable failure) {
    String message = failure.getMessage();
    String text =
        switch (failure) {
          case NoSuchFileException _ -> message + ": no such file or folder";
          case AccessDeniedException _ -> message + ": permission denied";
          case CapacityException _ -> message + ", which is \"capacity\" in a scene";
          case OutOfMemoryError _ ->
              "out of memory: use a smaller scene, or allow more with JOUNCE_OPTS=-Xmx16g";
          default -> message == null ? failure.toString() : message;
        };
    return text.replaceAll("\\s*\\R\\s*", " ");
  }

  public static void print(PrintWriter err, String message) {
    err.println("jounce: " + message);
    err.flush();
  }
}
