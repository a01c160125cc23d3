package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Compound;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.List;

/**
 * An impulse within a joint, and what it does to the bodies' spins.
 *
 * @param turnA the change in A's inertial coordinates
 * @param force the part that acts at the anchors, along the joint's axes
 * @param couple the part that only turns B, along the world's axes
 */
record Response(Vec3 turnA, Vec3 turnB, Vec3 force, Vec3 couple) implements Compound {
  static final Response NONE = new Response(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

  static Response allocate(Area lanes, boolean anchored) {
    return new Response(
        anchored ? Vec3.ZERO : lanes.newVec3(), lanes.newVec3(), lanes.newVec3(), lanes.newVec3());
  }

  Response add(Response other, Real scale) {
    return new Response(
        turnA.add(other.turnA.mul(scale)),
        turnB.add(other.turnB.mul(scale)),
        force.add(other.force.mul(scale)),
        couple.add(other.couple.mul(scale)));
  }

  /** The speed that its turns give a row. */
  Real along(Row row) {
    return row.angularB().addDot(row.angularA().dot(turnA), turnB);
  }

  /** Twice the energy that it gives bodies at rest. */
  Real energy(Real inverseMassSum) {
    return turnB.addDot(turnA.addDot(force.lengthSquared().mul(inverseMassSum), turnA), turnB);
  }

  @Override
  public List<Real> parts() {
    return Compound.join(turnA, turnB, force, couple);
  }
}
