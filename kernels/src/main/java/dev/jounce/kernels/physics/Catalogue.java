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
      kernels.addAll(JointTypes.kernels(anchored));
      for (int points = 1; points <= 4; points++) {
        kernels.addAll(contact(new ContactLanes(points, anchored, false)));
      }
      // Rich contacts are rare, so those of two or three points are padded to four.
      kernels.addAll(contact(new ContactLanes(1, anchored, true)));
      kernels.addAll(contact(new ContactLanes(4, anchored, true)));
    }
    return kernels;
  }

  private static List<Kernel> contact(ContactLanes lanes) {
    return List.of(
        ContactSetup.prepare(lanes),
        ContactSolver.solve(lanes),
        ContactSolver.bounce(lanes),
        ContactSetup.finish(lanes));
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
