package dev.jounce;

/** The code that runs the solver. Every back end gives the same bits. */
public enum Backend {
  /** Starts scalar, and changes to vector code once the JIT has compiled it. The default. */
  AUTO,
  /** Plain Java. */
  SCALAR,
  /**
   * Vector API code from the first step. A step that needs a kernel for the first time in this JVM
   * waits for the JIT, some seconds in all. Needs {@code --add-modules jdk.incubator.vector} and
   * hardware fused multiply-add.
   */
  VECTOR
}
