package dev.jounce;

import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Words for testing joints. */
abstract class JointFixture extends WorldFixture {
  static final Sphere BOB = new Sphere(0.05f);
  static final Vector3dc ORIGIN = new Vector3d();
  static final Vector3fc X = new Vector3f(1, 0, 0);
  static final Vector3fc Y = new Vector3f(0, 1, 0);
  static final Vector3fc Z = new Vector3f(0, 0, 1);
  static final float FREE = Float.POSITIVE_INFINITY;

  /** What a joint hangs from. Each takes its own path through the solver. */
  enum Base {
    WORLD,
    STATIC,
    HEAVY
  }

  RigidBody base(Base base) {
    BodyDef ghost = BodyDef.of(base == Base.HEAVY ? MotionType.DYNAMIC : MotionType.STATIC);
    return base == Base.WORLD
        ? null
        : add(ghost.mass(1e9).gravityScale(0).rotation(1, 2, 3, 4).at(0.3, 0.2, 0.1));
  }

  Constraint join(JointDef definition) {
    return world.createJoint(definition);
  }

  /** The mean time between a quantity's falls through zero. */
  double period(double seconds, DoubleSupplier quantity) {
    List<Double> crossings = new ArrayList<>();
    double before = quantity.getAsDouble();
    for (int i = 1; i * STEP <= seconds; i++) {
      step();
      double now = quantity.getAsDouble();
      if (before > 0 && now <= 0) {
        crossings.add((i + now / (before - now)) * STEP);
      }
      before = now;
    }
    assertAbove(1, crossings.size(), "the number of swings");
    return (crossings.getLast() - crossings.getFirst()) / (crossings.size() - 1);
  }

  static double gap(Constraint joint) {
    return joint.firstAnchor(new Vector3d()).distance(joint.secondAnchor(new Vector3d()));
  }

  static Vector3d force(Constraint joint) {
    return new Vector3d(joint.force(new Vector3f()));
  }

  static Vector3d torque(Constraint joint) {
    return new Vector3d(joint.torque(new Vector3f()));
  }

  static float radians(double degrees) {
    return (float) Math.toRadians(degrees);
  }
}
