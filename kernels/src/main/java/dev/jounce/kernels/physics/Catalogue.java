package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every kernel, and what the solver must know of their memory. */
public final class Catalogue {
  private Catalogue() {}

  public static List<Kernel> kernels() {
    List<Kernel> kernels = new ArrayList<>(BodyKernels.all());
    for (boolean anchored : new boolean[] {false, true}) {
      kernels.addAll(new BallJoint(anchored).kernels());
      for (int points = 1; points <= 4; points++) {
        ContactLanes lanes = new ContactLanes(points, anchored);
        kernels.add(ContactSetup.prepare(lanes));
        kernels.add(ContactSolver.solve(lanes));
        kernels.add(ContactSolver.bounce(lanes));
        kernels.add(ContactSetup.finish(lanes));
      }
    }
    return kernels;
  }

  public static List<String> uniforms() {
    return Arrays.stream(Uniform.values()).map(Uniform::name).toList();
  }

  public static Map<String, Integer> layout() {
    return new TreeMap<>(
        Map.of(
            "BODY_STRIDE", BodyRows.STRIDE,
            "STAGE_STRIDE", Stage.STRIDE,
            "STAGE_OFFSET", Stage.OFFSET,
            "STAGE_PARTNER", Stage.PARTNER));
  }
}
