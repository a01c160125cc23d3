package dev.jounce.ecs.job;

import dev.jounce.ecs.failure.Failures;

/** A job's exception, shared by the handles of every job that it kept from running. */
final class Failure {
  private final Throwable thrown;
  private volatile boolean reported;

  Failure(Throwable thrown) {
    this.thrown = thrown;
  }

  boolean isReported() {
    return reported;
  }

  RuntimeException report() {
    reported = true;
    return Failures.unchecked(thrown);
  }
}
