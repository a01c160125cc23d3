package dev.jounce.solver;

import org.jspecify.annotations.Nullable;

/** A back end cannot start or go on. It has changed no record. */
public final class BackendFailure extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** The message names the cause and the remedy. */
  public BackendFailure(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  public BackendFailure(String message) {
    super(message);
  }
}
