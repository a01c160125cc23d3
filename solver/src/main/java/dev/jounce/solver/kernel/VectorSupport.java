package dev.jounce.solver.kernel;

import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/** What this JVM offers the vector kernels. */
final class VectorSupport {
  /** Why vector kernels cannot run here, or null if they can. */
  static final @Nullable String OBSTACLE = findObstacle();

  private VectorSupport() {}

  /** The width of the kernels to use; call it only if there is no obstacle. */
  static int lanes() {
    return Math.min(Layout.BUNDLE, Species.preferredLanes());
  }

  static Kernel create(KernelId id) {
    return lanes() == Layout.BUNDLE ? Vector8Kernels.create(id) : Vector4Kernels.create(id);
  }

  private static @Nullable String findObstacle() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return "the JVM was started without --add-modules jdk.incubator.vector";
    }
    if (!Fma.IN_HARDWARE) {
      return "the processor has no fused multiply-add";
    }
    return lanes() < 4 ? "the processor has no vectors of four floats" : null;
  }

  /** Apart, so that nothing of the vector module is loaded unless it is there. */
  private static final class Species {
    static int preferredLanes() {
      return FloatVector.SPECIES_PREFERRED.length();
    }
  }
}
