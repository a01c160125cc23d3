package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Compound;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.List;
import java.util.function.Function;

/** The motions of a constraint's two bodies. */
record Pair(Motion a, Motion b) implements Compound {
  static Pair of(BodyRows a, Function<BodyRows, Motion> which) {
    return new Pair(which.apply(a), which.apply(BodyRows.B));
  }

  /** B's linear motion relative to A's. */
  Vec3 relative() {
    return b.linear().sub(a.linear());
  }

  /** These velocities after an impulse on B and its opposite on A, through their centres. */
  Pair push(Vec3 impulse, Real inverseMassA, Real inverseMassB) {
    return new Pair(
        new Motion(a.linear().add(impulse.mul(inverseMassA.neg())), a.angular()),
        new Motion(b.linear().add(impulse.mul(inverseMassB)), b.angular()));
  }

  /** These velocities with changes to their spins. */
  Pair turn(Vec3 changeA, Vec3 changeB) {
    return new Pair(
        new Motion(a.linear(), a.angular().add(changeA)),
        new Motion(b.linear(), b.angular().add(changeB)));
  }

  @Override
  public List<Real> parts() {
    return Compound.join(a, b);
  }
}
