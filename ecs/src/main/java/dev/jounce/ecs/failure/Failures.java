package dev.jounce.ecs.failure;

import org.jspecify.annotations.Nullable;

/** Gathers exceptions into the first one. */
public final class Failures {
  private Failures() {}

  /** Returns the first exception, with the next suppressed by it. */
  public static RuntimeException add(@Nullable RuntimeException first, RuntimeException next) {
    if (first == null || first.equals(next)) {
      return next;
    }
    first.addSuppressed(next);
    return first;
  }

  /** Runs the action, and returns the first exception so far. */
  public static @Nullable RuntimeException attempt(
      @Nullable RuntimeException first, Runnable action) {
    try {
      action.run();
      return first;
    } catch (RuntimeException e) {
      return add(first, e);
    }
  }

  /**
   * Returns what was thrown as an exception that needs no declaring. An error is thrown at once.
   */
  public static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
  }

  /** Throws the exception, if there is one. */
  public static void throwIfAny(@Nullable RuntimeException first) {
    if (first != null) {
      throw first;
    }
  }
}
