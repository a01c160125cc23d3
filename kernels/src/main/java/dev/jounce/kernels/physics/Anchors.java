package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Compound;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.List;
import java.util.stream.Stream;

/**
 * A joint's two anchors at one moment, along the world's axes, and the three rows that measure the
 * gap between them. Unlike a contact's, these arms turn with the bodies in every pass: under
 * tension they are what straightens a chain, and fixed arms would make it flutter.
 *
 * @param gap from A's anchor to B's
 * @param axes along which the gap is measured
 * @param locks 1 for each axis along which the gap is held, else 0
 * @param partner the velocity of an immovable body A
 */
record Anchors(End a, End b, Vec3 gap, Mat3 axes, Vec3 locks, Motion partner) {
  /**
   * One body's end of the joint.
   *
   * @param arm from the centre of mass to where the joint's force acts
   * @param toSpin turns inertial coordinates into angular velocity
   */
  record End(Vec3 arm, Mat3 toSpin, Real inverseMass) implements Compound {
    End withArm(Vec3 other) {
      return new End(other, toSpin, inverseMass);
    }

    Vec3 response(Vec3 angularImpulse) {
      return toSpin.transposed().mul(angularImpulse);
    }

    @Override
    public List<Real> parts() {
      return Stream.concat(Compound.join(arm, toSpin).stream(), Stream.of(inverseMass)).toList();
    }
  }

  Real inverseMassSum() {
    return a.inverseMass.add(b.inverseMass);
  }

  Row row(int index) {
    Vec3 axis = axes.column(index);
    Vec3 torqueA = axis.cross(a.arm);
    Real drift = torqueA.dot(partner.angular()).sub(axis.dot(partner.linear()));
    return new Row(axis, a.response(torqueA), b.response(b.arm.cross(axis)), drift);
  }

  /** The gap along the axes. */
  Vec3 position() {
    return axes.transposed().mul(gap);
  }

  Vec3 speed(Pair velocity) {
    return Vec3.of(i -> row(i).speed(velocity));
  }

  /** The impulse along the locked axes that would change their speeds by this much. */
  Vec3 impulseFor(Vec3 speed) {
    if (locks.equals(Vec3.ZERO)) {
      return Vec3.ZERO;
    }
    Mat3 mass =
        Mat3.of(
            i ->
                Vec3.of(
                    j -> {
                      Real coupling =
                          row(Math.min(i, j))
                              .coupling(row(Math.max(i, j)), i == j ? inverseMassSum() : ZERO);
                      Real locked = coupling.mul(locks.get(i).mul(locks.get(j)));
                      return i == j ? locked.add(ONE.sub(locks.get(i))) : locked;
                    }));
    return mass.solveSymmetric(speed.mul(locks));
  }

  /** What an impulse at the anchors, given along the axes, does. */
  Response response(Vec3 impulse) {
    Vec3 turnA = Mat3.of(i -> row(i).angularA()).mul(impulse);
    return new Response(turnA, Mat3.of(i -> row(i).angularB()).mul(impulse), impulse, Vec3.ZERO);
  }

  /** A response together with the impulse at the anchors that keeps it from opening the gap. */
  Response held(Response free) {
    Vec3 opening = Vec3.of(i -> free.along(row(i)).add(free.force().get(i).mul(inverseMassSum())));
    return free.add(response(impulseFor(opening).neg()), ONE);
  }
}
