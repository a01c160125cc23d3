package dev.jounce;

import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.contact.ContactSurface;
import dev.jounce.engine.contact.Encounter;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A contact that a {@link ContactCallback} may change. Vectors are along the world's axes, and a
 * {@code point} is from 0 to {@code pointCount() - 1}.
 */
public final class ContactEdit extends ContactView {
  private final Vec3 normal = new Vec3();
  private final float[] separations = new float[Manifold.MAX_POINTS];
  private final ContactSurface surface = new ContactSurface();
  private final Vec3 scratch = new Vec3();
  private int touch;
  private boolean reshaped;
  private boolean dropped;

  ContactEdit(World world) {
    super(world);
  }

  /** Gets the unit normal, from {@link #self()} to {@link #other()}. */
  public Vector3f normal(Vector3f dest) {
    scratch.set(normal);
    turn(scratch, true);
    return Require.dest(dest).set(scratch.x, scratch.y, scratch.z);
  }

  /** Sets the normal, from self to other. It need not be of unit length; separations are kept. */
  public void setNormal(float x, float y, float z) {
    takeNormal(x, y, z, normal);
    reshaped = true;
  }

  /** Returns the number of points, from 1 to 4. */
  public int pointCount() {
    return manifold().count;
  }

  /** Gets a point on the other collider's surface, in the world, in metres. */
  public Vector3d point(int point, Vector3d dest) {
    Require.dest(dest);
    Encounter encounter = encounter();
    float between = separation(point) + encounter.b().shape.roundness();
    encounter.bodyPose.transform(manifold().anchorB[point], scratch);
    Vec3.addScaled(
        scratch, normal, selfIsA() ? -encounter.b().shape.roundness() : -between, scratch);
    placements().toWorld(encounter.bodyA, scratch);
    return placements().origin(encounter.bodyA, dest).add(scratch.x, scratch.y, scratch.z);
  }

  /** Returns the distance between the surfaces at a point, in metres; negative in overlap. */
  public float separation(int point) {
    return separations[Objects.checkIndex(point, pointCount())];
  }

  /** Sets the separation at a point, in metres within ±1e6. */
  public void setSeparation(int point, float separation) {
    separations[Objects.checkIndex(point, pointCount())] = Require.separation(separation);
    reshaped = true;
  }

  /** Returns the number of the triangle that the contact lies on, or 0 for other shapes. */
  public int part() {
    return manifold().part;
  }

  /** Returns the friction coefficient. */
  public float friction() {
    return surface().friction;
  }

  /** Sets the friction coefficient, from 0 to 1,000. */
  public void setFriction(float friction) {
    surface().friction = Require.friction(friction);
  }

  /** Returns the restitution. */
  public float restitution() {
    return surface().restitution;
  }

  /** Sets the restitution, from 0 to 1. */
  public void setRestitution(float restitution) {
    surface().restitution = Require.restitution(restitution);
  }

  /** Sets how fast self's surface moves against the other's, in m/s within ±1e6. */
  public void setSurfaceVelocity(float x, float y, float z) {
    Require.vector("surfaceVelocity", x, y, z, Require.MAX_RATE);
    surface().velocity.set(-x, -y, -z);
    turn(surface.velocity, false);
  }

  /** Drops the contact for this step, so that the colliders pass through each other there. */
  public void drop() {
    encounter();
    dropped = true;
  }

  void load(int next) {
    touch = next;
    reshaped = false;
    dropped = false;
    Manifold manifold = manifold();
    normal.set(manifold.normal);
    surface.set(encounter().surface(touch));
    for (int k = 0; k < manifold.count; k++) {
      encounter().bodyPose.transform(manifold.anchorB[k], scratch);
      Vec3.subtract(scratch, manifold.anchorA[k], scratch);
      separations[k] = normal.dot(scratch) - roundness();
    }
  }

  /** Applies the changes, once the callback has returned without throwing. */
  void commit() {
    Manifold manifold = manifold();
    encounter().surface(touch).set(surface);
    manifold.normal.set(normal);
    for (int k = 0; reshaped && k < manifold.count; k++) {
      encounter().bodyPose.transform(manifold.anchorB[k], scratch);
      Vec3.addScaled(scratch, normal, -separations[k] - roundness(), manifold.anchorA[k]);
    }
    if (dropped) {
      encounter().touches.drop(touch);
    }
  }

  private Manifold manifold() {
    return encounter().touches.manifold(touch);
  }

  private ContactSurface surface() {
    encounter();
    return surface;
  }
}
