package dev.jounce.engine.contact;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.collider.Compound;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.solver.Tuning;

/**
 * Keeps a fast body's centre of mass from crossing what it hits, for one worker. A corner alone
 * cannot: the body turns about it, and within the step the rest is through. So the manifold gets a
 * point right under the centre, where an impulse causes no turn.
 */
final class CentreGuard {
  private static final Shape POINT = new Sphere(Shape.MIN_SIZE);

  /** The ball about the centre whose path is tested, as a share of the shape's inner radius. */
  private static final float BALL_SHARE = 0.5f;

  /** How near the centre may come to A, as such a share; under 1, so real points act first. */
  private static final float CLEARANCE_SHARE = 0.9f;

  /**
   * A body that closes by more than this many of its radii in a step would be sent spinning faster
   * than a step can follow. It gets the new point alone, and stops dead where it touches.
   */
  private static final float DEAD_STOP_RADII = 2;

  private final Bodies bodies;
  private final Sweeper ball = new Sweeper();
  private final Vec3 centre = new Vec3();
  private final Vec3 scratch = new Vec3();

  CentreGuard(Bodies bodies) {
    this.bodies = bodies;
  }

  /** Guards body B in the manifolds just found, if it needs that, and says so. */
  boolean guard(Encounter encounter, int manifolds) {
    Sweeper found = encounter.sweeper;
    Vec3 travel = encounter.travel;
    int bodyB = encounter.bodyB;
    Shape a = encounter.a().shape;
    Shape b = encounter.b().shape;
    // A sphere's only point is under its centre already, and a compound's centre may be in none of
    // its colliders.
    if (b.reach() == 0
        || travel.lengthSquared() <= b.innerRadius() * b.innerRadius()
        || bodies.form(bodyB) instanceof Compound) {
      return false;
    }
    Manifold steepest = found.narrowPhase.manifold(0);
    for (int i = 1; i < manifolds; i++) {
      Manifold other = found.narrowPhase.manifold(i);
      steepest = other.normal.dot(travel) < steepest.normal.dot(travel) ? other : steepest;
    }

    float closing = -steepest.normal.dot(travel);
    boolean deadStop = closing > DEAD_STOP_RADII * (b.reach() + b.roundness());
    if (closing <= b.innerRadius() || (!deadStop && steepest.count == Manifold.MAX_POINTS)) {
      return false;
    }
    long field = RigidBodyData.localCenter$offset();
    centre.set(
        bodies.get(bodyB, field),
        bodies.get(bodyB, field + Float.BYTES),
        bodies.get(bodyB, field + 2 * Float.BYTES));
    Pose offset = encounter.b().offset;
    if (offset != null) {
      offset.inverseTransform(centre, centre);
    }
    if (!centreHits(a, b, found.pose, travel)) {
      return false;
    }
    addPoint(steepest, found.pose, a, b, deadStop);
    return true;
  }

  /** A rod whose end clips a post must be left to spin past it. */
  private boolean centreHits(Shape a, Shape b, Pose pose, Vec3 travel) {
    pose.transform(centre, ball.pose.position);
    float radius = BALL_SHARE * b.innerRadius();
    ball.margin = Tuning.CONTACT_MARGIN + radius;
    ball.inflation = radius;
    ball.hint = 0;
    return ball.collide(a, POINT, travel.length()) > 0
        || ball.sweep(a, POINT, travel, radius / 2) > 0;
  }

  private void addPoint(Manifold manifold, Pose pose, Shape a, Shape b, boolean alone) {
    Vec3 normal = manifold.normal;
    float plane = normal.dot(manifold.anchorA[0]);
    pose.inverseRotate(normal, scratch);
    float depth = CLEARANCE_SHARE * b.innerRadius() - b.roundness();
    if (alone) {
      for (int k = 0; k < manifold.count; k++) {
        depth = Scalars.max(depth, scratch.dot(centre) - scratch.dot(manifold.anchorB[k]));
      }
      manifold.count = 0;
    }
    Vec3 onA = manifold.anchorA[manifold.count];
    Vec3 onB = manifold.anchorB[manifold.count];
    Vec3.addScaled(centre, scratch, -depth, onB);
    pose.transform(onB, onA);
    float height = normal.dot(onA) - plane;
    Vec3.addScaled(onA, normal, -height, onA);
    manifold.separation[manifold.count++] = height - a.roundness() - b.roundness();
  }
}
