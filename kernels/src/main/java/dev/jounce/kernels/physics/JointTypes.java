package dev.jounce.kernels.physics;

import static dev.jounce.kernels.physics.Freedom.Control.DRIVEN;
import static dev.jounce.kernels.physics.Freedom.Control.FREE;
import static dev.jounce.kernels.physics.Freedom.Control.LIMITED;
import static dev.jounce.kernels.physics.Freedom.Control.LOCKED;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.physics.Freedom.Control;
import java.util.List;
import java.util.stream.Stream;

/** The joints, as what each does along X, Y and Z, about them, and to its swing as a whole. */
final class JointTypes {
  private JointTypes() {}

  static List<Kernel> kernels(boolean anchored) {
    return Stream.of(
            joint("Ball", anchored, LOCKED, LOCKED, LOCKED, FREE, FREE, FREE, FREE),
            joint("Cone", anchored, LOCKED, LOCKED, LOCKED, LIMITED, FREE, FREE, LIMITED),
            joint("Hinge", anchored, LOCKED, LOCKED, LOCKED, LIMITED, LOCKED, LOCKED, FREE),
            joint("DrivenHinge", anchored, LOCKED, LOCKED, LOCKED, DRIVEN, LOCKED, LOCKED, FREE),
            joint("Slider", anchored, DRIVEN, LOCKED, LOCKED, LOCKED, LOCKED, LOCKED, FREE),
            joint("Weld", anchored, LOCKED, LOCKED, LOCKED, LOCKED, LOCKED, LOCKED, FREE),
            joint("SixAxis", anchored, DRIVEN, DRIVEN, DRIVEN, DRIVEN, DRIVEN, DRIVEN, LIMITED),
            new Joint(
                    "Cardan",
                    anchored,
                    Angles::cardan,
                    false,
                    DRIVEN,
                    LOCKED,
                    LOCKED,
                    DRIVEN,
                    LOCKED,
                    DRIVEN,
                    FREE)
                .kernels(),
            new Joint(
                    "Distance",
                    anchored,
                    Angles::swingTwist,
                    true,
                    DRIVEN,
                    FREE,
                    FREE,
                    FREE,
                    FREE,
                    FREE,
                    FREE)
                .kernels(),
            new Gear(anchored).kernels(),
            new CustomJoint(anchored).kernels())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Kernel> joint(String name, boolean anchored, Control... controls) {
    return new Joint(name, anchored, Angles::swingTwist, false, controls).kernels();
  }
}
