package dev.jounce.ecs;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Asserts that a call throws, and says why. */
public final class Refusals {
  private Refusals() {}

  public static <T extends Throwable> T assertRefused(
      Class<T> kind, String words, Executable call) {
    T thrown = assertThrows(kind, call);
    assertTrue(String.valueOf(thrown.getMessage()).contains(words), thrown::toString);
    return thrown;
  }
}
