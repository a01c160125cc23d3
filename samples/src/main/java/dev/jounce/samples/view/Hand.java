package dev.jounce.samples.view;

import dev.jounce.MotionType;
import dev.jounce.Query;
import dev.jounce.RigidBody;
import dev.jounce.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Drags a body by impulses, so the world gains nothing that a rewind would have to undo. */
final class Hand {
  /** How fast the held point closes on the cursor, in 1/s. */
  private static final float EAGERNESS = 12;

  /** A rod's end answers an impulse as if it had this share of the mass. More would overshoot. */
  private static final float MASS_SHARE = 0.25f;

  /** In m/s. */
  private static final float FASTEST = 50;

  private final Vector3d grip = new Vector3d();
  private @Nullable RigidBody held;
  private double reach;

  /** Takes the dynamic body that a ray meets first, and says whether there was one. */
  boolean grab(World world, Vector3dc eye, Vector3dc direction, double range) {
    Query query = world.newQuery().ray(eye, direction.mul(range, new Vector3d()));
    if (!query.nearest() || query.hit().body().motionType() != MotionType.DYNAMIC) {
      return false;
    }
    RigidBody body = query.hit().body();
    body.toLocal(query.hit().point(grip), grip);
    reach = query.hit().distance();
    held = body;
    return true;
  }

  /** Lets go. The body keeps its speed, which is how it is thrown. */
  void release() {
    held = null;
  }

  /** Pulls towards a ray; call it before each step. */
  void pull(Vector3dc eye, Vector3dc direction) {
    if (held == null || !held.isValid()) {
      return;
    }
    Vector3d point = held.toWorld(grip, new Vector3d());
    Vector3d wanted = eye.fma(reach, direction, new Vector3d()).sub(point).mul(EAGERNESS);
    wanted.div(Math.max(1, wanted.length() / FASTEST)).sub(held.velocityAt(point, new Vector3d()));
    held.applyImpulse(new Vector3f().set(wanted).mul(MASS_SHARE * held.mass()), point);
  }
}
