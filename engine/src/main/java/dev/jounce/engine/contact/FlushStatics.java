package dev.jounce.engine.contact;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Compound;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Form;
import dev.jounce.shape.Shape;
import dev.jounce.solver.Tuning;
import org.jspecify.annotations.Nullable;

/**
 * Drops contacts with the edges and sides that lie buried where immovable colliders join, so that
 * bodies slide over the joint without a bump. For one worker.
 *
 * <p>A contact with collider A is such a ghost if the body is also near a neighbour C, all of A is
 * behind the plane of C's contact, and C reaches through the plane of A's. Then C's contact keeps
 * the body off A, and A's normal is not one of their union. Two contacts cannot each hide the
 * other.
 */
final class FlushStatics {
  /** Colliders count as flush if one stands out by no more than this, in metres. */
  private static final float TOLERANCE = 1e-3f;

  private static final float ROUNDING = 1e-6f;

  /** How far a body is tried into a ramp's foot: in metres, and as a share of its inner radius. */
  private static final float PROBE_DEPTH = 0.1f;

  private static final float PROBE_SHARE = 0.5f;

  /** The squared difference under which two normals are the same. */
  private static final float SAME_NORMAL = 4e-6f;

  private final Bodies bodies;
  private final Colliders colliders;
  private final Placements placements;
  private final Surroundings around;
  private final Filters filters;
  private final Callbacks callbacks;
  private final IntList neighbours = new IntList();
  private final TreeSearch found = new TreeSearch();
  private final Aabb box = new Aabb();
  private final float[] relative = new float[7];
  private final Vec3 point = new Vec3();
  private final Vec3 direction = new Vec3();

  /** Collider A in the neighbour's frame. */
  private final Pose poseOfA = new Pose();

  private @Nullable Encounter other;

  /** Whether the manifold in hand has been replaced. */
  private boolean replaced;

  FlushStatics(Surroundings around) {
    this.around = around;
    bodies = around.bodies();
    colliders = bodies.colliders();
    placements = around.placements();
    filters = around.filters();
    callbacks = around.callbacks();
  }

  /**
   * Mends the ghosts among touches that are still in the colliders' frames, and says if there were
   * any.
   */
  boolean dropHidden(Encounter encounter) {
    int a = encounter.bodyA;
    boolean amongStatics = bodies.isStatic(a) && bodies.staticCount() > 1;
    if (bodies.isDynamic(a) || !(amongStatics || bodies.form(a) instanceof Compound)) {
      return false;
    }
    Touches touches = encounter.touches;
    int before = touches.count();
    replaced = false;
    for (int touch = before - 1; touch >= 0; touch--) {
      Manifold manifold = touches.manifold(touch);
      if (Sweeper.leastSeparation(manifold) < -Tuning.CONTACT_MARGIN) {
        continue; // This is no graze.
      }
      findNeighbours(encounter, manifold, amongStatics);
      for (int i = 0; i < neighbours.size(); i++) {
        if (anyHides(neighbours.get(i), encounter, manifold)) {
          touches.drop(touch);
          break;
        }
      }
    }
    return replaced || touches.count() < before;
  }

  private void findNeighbours(Encounter encounter, Manifold manifold, boolean amongStatics) {
    if (!amongStatics) {
      neighbours.clear();
      neighbours.add(encounter.bodyA);
      return;
    }
    anchorInBody(encounter, manifold);
    placements.toWorld(encounter.bodyA, point);
    placements.boxAround(
        encounter.bodyA,
        point,
        Tuning.CONTACT_MARGIN,
        Tuning.CONTACT_MARGIN,
        Tuning.CONTACT_MARGIN,
        box);
    around.findBodies(box, false, neighbours);
  }

  private void anchorInBody(Encounter encounter, Manifold manifold) {
    Vec3.addScaled(manifold.anchorA[0], manifold.normal, encounter.a().shape.roundness(), point);
    Pose offset = encounter.a().offset;
    if (offset != null) {
      offset.transform(point, point);
    }
  }

  private boolean anyHides(int body, Encounter encounter, Manifold manifold) {
    boolean own = body == encounter.bodyA;
    if (own
        ? bodies.form(body) instanceof Fixture
        : !bodies.isStatic(body)
            || !filters.collide(body, bodies.form(body), encounter.bodyB, encounter.b())) {
      return false;
    }
    if (other == null) {
      other = new Encounter(encounter.worker, colliders, placements);
    }
    placements.relativePose(body, encounter.bodyA, point, relative);
    other.meet(body, encounter.bodyA, relative);
    anchorInBody(encounter, manifold);
    other.bodyPose.transform(point, point);
    box.setAround(point, Tuning.CONTACT_MARGIN, Tuning.CONTACT_MARGIN, Tuning.CONTACT_MARGIN);
    Candidates.near(colliders, body, box, found);
    for (int i = 0; i < found.count(); i++) {
      int collider = found.item(i);
      if (collider != encounter.colliderA() && hides(collider, other, encounter, manifold)) {
        return true;
      }
    }
    return false;
  }

  private boolean hides(int collider, Encounter neighbour, Encounter encounter, Manifold manifold) {
    Fixture c = colliders.fixture(collider);
    if (c.has(Form.SENSOR | Form.CALLBACK) || !c.spec.filter().meets(encounter.b().spec.filter())) {
      return false;
    }
    neighbour.pickLone(c, encounter.a());
    neighbour.place();
    Sweeper sweeper = neighbour.sweeper;
    poseOfA.set(sweeper.pose);
    sweeper.pose.setProduct(poseOfA, encounter.sweeper.pose);
    sweeper.hint = 0;
    sweeper.margin = Tuning.CONTACT_MARGIN + TOLERANCE;
    for (int i = sweeper.collide(c.shape, encounter.b().shape, 0) - 1; i >= 0; i--) {
      Manifold ofC = sweeper.narrowPhase.manifold(i);
      float rise = riseAbove(ofC, c.shape, manifold, encounter.a().shape, sweeper.narrowPhase);
      if (isGhost(manifold, encounter.a().shape, ofC, c.shape, rise, sweeper.narrowPhase)) {
        neighbour.rank = encounter.rank;
        neighbour.name(collider, encounter.colliderB());
        if (!callbacks.meets(neighbour)) {
          return false;
        }
        if (rise > TOLERANCE) {
          lookFurther(encounter, manifold, sweeper);
        }
        return rise <= TOLERANCE;
      }
    }
    return false;
  }

  /** How far A stands out of the plane of C's contact. */
  private float riseAbove(Manifold ofC, Shape c, Manifold ofA, Shape a, NarrowPhase narrowPhase) {
    poseOfA.inverseRotate(ofC.normal, direction);
    return narrowPhase.extent(a, ofA.part, direction)
        + ofC.normal.dot(poseOfA.position)
        - plane(ofC, c);
  }

  private boolean isGhost(
      Manifold ofA, Shape a, Manifold ofC, Shape c, float rise, NarrowPhase narrowPhase) {
    for (int k = 0; k < ofA.count; k++) {
      Vec3.addScaled(ofA.anchorA[k], ofA.normal, a.roundness(), point);
      poseOfA.transform(point, point);
      if (ofC.normal.dot(point) > plane(ofC, c) + TOLERANCE) {
        return false;
      }
    }
    poseOfA.rotate(ofA.normal, direction);
    float riseOfC = narrowPhase.extent(c, ofC.part, direction) - direction.dot(point);
    Vec3.subtract(direction, ofC.normal, point);
    if (point.lengthSquared() >= SAME_NORMAL) {
      return riseOfC > TOLERANCE;
    }
    // Two faces may both carry a plank, but one point needs only the truer of two normals.
    return ofA.count == 1
        && ofC.count == 1
        && Math.abs(rise) <= TOLERANCE
        && riseOfC > rise + ROUNDING;
  }

  private static float plane(Manifold manifold, Shape shape) {
    return manifold.normal.dot(manifold.anchorA[0]) + shape.roundness();
  }

  /**
   * Replaces a manifold by the one that B would have, were it to go on into A, if that is another.
   */
  private void lookFurther(Encounter encounter, Manifold manifold, Sweeper spare) {
    float further =
        Sweeper.leastSeparation(manifold)
            + Math.min(PROBE_DEPTH, PROBE_SHARE * encounter.b().thickness);
    spare.pose.set(encounter.sweeper.pose);
    Vec3.addScaled(spare.pose.position, manifold.normal, -further, spare.pose.position);
    spare.hint = 0;
    if (spare.collide(encounter.a().shape, encounter.b().shape, 0) == 1) {
      Manifold next = spare.narrowPhase.manifold(0);
      Vec3.subtract(next.normal, manifold.normal, point);
      if (point.lengthSquared() >= SAME_NORMAL) {
        manifold.set(next);
        replaced = true;
      }
    }
  }
}
