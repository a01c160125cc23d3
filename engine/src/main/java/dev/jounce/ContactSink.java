package dev.jounce;

import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.contact.Encounter;
import dev.jounce.engine.contact.Touches;
import dev.jounce.shape.Shape;
import dev.jounce.solver.Tuning;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Takes the contact points that a {@link ContactGenerator} finds. */
public final class ContactSink extends ContactView {
  /** The cosine above which points share a normal, and with it a contact. */
  private static final float SAME_NORMAL = 0.9999f;

  private final Vec3 normal = new Vec3();
  private final Vec3 onB = new Vec3();
  private final Vector3d origin = new Vector3d();

  private SoftPatch.@Nullable Scratch softScratch;

  ContactSink(World world) {
    super(world);
  }

  /** Returns the separation up to which points matter in this step, in metres. */
  public float range() {
    return Tuning.CONTACT_MARGIN + encounter().bodyTravel.length();
  }

  /**
   * Adds a point. Up to four in a row with the same normal make one contact.
   *
   * @param point on the other collider's surface, in the world; within 2e6 m of the bodies
   * @param normal from self to other; need not be of unit length
   * @param separation from self's surface to the point, along the normal; negative in overlap
   */
  public void add(Vector3dc point, Vector3fc normal, float separation) {
    Encounter encounter = encounter();
    Require.present("point", point).sub(placements().origin(encounter.bodyA, origin), origin);
    Require.vector(
        "the point's offset from the bodies", origin.x, origin.y, origin.z, 2 * Shape.MAX_SIZE);
    Require.separation(separation);
    takeNormal(Require.present("normal", normal).x(), normal.y(), normal.z(), this.normal);

    Manifold manifold = manifoldWithRoom(encounter.touches);
    onB.set((float) origin.x, (float) origin.y, (float) origin.z);
    placements().toLocal(encounter.bodyA, onB);
    Vec3.addScaled(
        onB, manifold.normal, encounter.b().shape.roundness() + (selfIsA() ? 0 : separation), onB);
    int k = manifold.count++;
    encounter.bodyPose.inverseTransform(onB, manifold.anchorB[k]);
    Vec3.addScaled(onB, manifold.normal, -separation - roundness(), manifold.anchorA[k]);
  }

  SoftPatch.Scratch softScratch() {
    if (softScratch == null) {
      softScratch = new SoftPatch.Scratch();
    }
    return softScratch;
  }

  private Manifold manifoldWithRoom(Touches touches) {
    if (touches.count() > 0) {
      Manifold last = touches.manifold(touches.count() - 1);
      if (last.count < Manifold.MAX_POINTS && last.normal.dot(normal) > SAME_NORMAL) {
        return last;
      }
    }
    Manifold manifold = touches.add();
    manifold.normal.set(normal);
    return manifold;
  }
}
