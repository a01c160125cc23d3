package dev.jounce.kernels.physics;

import static dev.jounce.kernels.physics.Stage.RECORD;
import static dev.jounce.kernels.physics.Stage.partnerWord;

import dev.jounce.kernels.graph.Compound;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.RigidBodyData;
import java.util.List;
import java.util.stream.Stream;

/**
 * A body's orientation and mass at the start of the step.
 *
 * <p>Spin is solved in inertial coordinates u, where the body-frame angular velocity is {@code L u}
 * and the inverse inertia is {@code L Lᵀ}. There the inertia is the identity, so one vector, {@code
 * Lᵀ (r × n)}, both measures a row's speed and applies its impulse, and the energy of spin is
 * |u|²/2.
 *
 * @param center the centre of mass in the body's frame
 * @param root L
 */
record Frame(Quat orientation, Vec3 center, Real inverseMass, Mat3 root) implements Compound {
  /** The static or kinematic body of an anchored record, which no impulse moves. */
  static final Frame PARTNER =
      new Frame(
          RECORD.quat(partnerWord(RigidBodyData.orientation$offset())),
          RECORD.vec3(partnerWord(RigidBodyData.localCenter$offset())),
          Real.ZERO,
          Mat3.NULL);

  Vec3 toWorld(Vec3 local) {
    return orientation.matrix().mul(local);
  }

  Vec3 toLocal(Vec3 world) {
    return orientation.matrix().transposed().mul(world);
  }

  /** The change in inertial coordinates that a body-frame angular impulse makes. */
  Vec3 response(Vec3 angularImpulse) {
    return root.transposed().mul(angularImpulse);
  }

  @Override
  public List<Real> parts() {
    return Stream.concat(Compound.join(orientation, center, root).stream(), Stream.of(inverseMass))
        .toList();
  }
}
