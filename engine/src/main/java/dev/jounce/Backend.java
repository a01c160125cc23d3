package dev.jounce;

import dev.jounce.engine.Solvers;
import dev.jounce.solver.kernel.KernelSet;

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
  VECTOR,
  /**
   * OpenCL, on a GPU if there is one. Needs {@code dev.jounce:jounce-gpu-solver}, a driver and
   * {@code --enable-native-access}. If the device fails, the step is completed on the CPU and then
   * throws an {@link IllegalStateException}; the world goes on as with {@link #AUTO}.
   */
  OPENCL;

  void start(Solvers solvers, String device) {
    if (this != OPENCL && !device.isEmpty()) {
      throw new IllegalArgumentException("a device can be chosen only for the OpenCL back end");
    }
    switch (this) {
      case AUTO -> solvers.useCpu(KernelSet.fastest());
      case SCALAR -> solvers.useCpu(KernelSet.scalar());
      case VECTOR -> solvers.useCpu(KernelSet.vector());
      case OPENCL -> solvers.useDevice(device);
    }
  }

  static BackendStatus statusOf(Solvers solvers) {
    int lanes = solvers.current().lanes();
    Backend onCpu = lanes > 1 ? VECTOR : SCALAR;
    return new BackendStatus(
        solvers.isOnDevice() ? OPENCL : onCpu, lanes, solvers.current().reason());
  }
}
