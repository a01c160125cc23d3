package dev.jounce.collision.query;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Curve;
import dev.jounce.collision.geometry.Frustum;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.SampledCore;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;

/** Queries of convex shapes and planes: in closed form where there is one, or else by a search. */
final class SolidQueries {
  private static final Vec3 ORIGIN = new Vec3();
  private static final Vec3 UP = new Vec3(0, 1, 0);

  final SampledCore view = new SampledCore();

  private final Probe probe;
  private final Hit hit;
  private final Gjk gjk;
  private final RayClipper clipper;
  private final Vec3 guess = new Vec3();
  private final Aabb bounds = new Aabb();

  SolidQueries(Probe probe, Hit hit, Gjk gjk) {
    this.probe = probe;
    this.hit = hit;
    this.gjk = gjk;
    clipper = new RayClipper(probe, hit);
  }

  boolean ray(Shape shape, float limit) {
    boolean found;
    if (shape instanceof Box box) {
      found = clipper.box(box.halfX(), box.halfY(), box.halfZ(), limit);
    } else if (shape.roundness() > 0) {
      found = clipper.capsule(shape.roundness(), shape.reach(), limit);
    } else if (!shape.isCurved()) {
      found = clipper.polyhedron(Polytope.of(shape), limit);
    } else if (Curve.of(shape) instanceof Frustum frustum) {
      found = clipper.frustum(frustum, limit);
    } else {
      found = gjk.cast(view.view(shape), 0, limit, probe.pose.position, hit);
    }
    if (found) {
      clipper.place();
      if (hit.distance == 0) {
        scale(probe.direction, -1, hit.normal);
      }
    }
    return found;
  }

  boolean cast(Shape shape, float limit) {
    float r = probe.radius;
    if (shape instanceof Plane) {
      return castAtPlane(limit);
    }
    if (probe.isBall() && shape.roundness() > 0) {
      if (!clipper.capsule(shape.roundness() + r, shape.reach(), limit)) {
        return false;
      }
      if (hit.distance > 0) {
        return placeBall();
      }
    } else if (shape instanceof Box box) {
      probe.bounds(bounds);
      Vec3 p = probe.pose.position;
      // The box, grown by the probe's bounds, is a quick miss; for a ball its faces are exact.
      if (!clipper.box(
          box.halfX() + (probe.isBall() ? r : Math.max(bounds.maxX - p.x, p.x - bounds.minX)),
          box.halfY() + (probe.isBall() ? r : Math.max(bounds.maxY - p.y, p.y - bounds.minY)),
          box.halfZ() + (probe.isBall() ? r : Math.max(bounds.maxZ - p.z, p.z - bounds.minZ)),
          limit)) {
        return false;
      }
      if (probe.isBall() && hit.distance > 0 && placeBall() && isOnFace(box)) {
        return true;
      }
    }
    guessNormal(shape);
    return gjk.cast(view.view(shape), shape.roundness(), limit, guess, hit);
  }

  /** Guesses the normal of a cast by that of two balls of about the shapes' sizes. */
  private void guessNormal(Shape shape) {
    Vec3 p = probe.pose.position;
    float radii = (shape.reach() + shape.roundness() + shape.innerRadius()) / 2 + probe.meanRadius;
    float along = p.dot(probe.direction);
    float back = Scalars.sqrt(positivePart(radii * radii - p.lengthSquared() + along * along));
    addScaled(p, probe.direction, positivePart(-along - back), guess);
  }

  private boolean placeBall() {
    clipper.place();
    addScaled(hit.point, hit.normal, -probe.radius, hit.point);
    return true;
  }

  private boolean isOnFace(Box box) {
    return (hit.normal.x != 0 || abs(hit.point.x) <= box.halfX())
        && (hit.normal.y != 0 || abs(hit.point.y) <= box.halfY())
        && (hit.normal.z != 0 || abs(hit.point.z) <= box.halfZ());
  }

  private boolean castAtPlane(float limit) {
    measureFromPlane();
    float gap = hit.distance;
    float closing = -probe.direction.y;
    if (gap <= 0) {
      boolean blocked = gjk.blocks(hit, 0);
      hit.distance = 0;
      return blocked;
    }
    hit.distance = gap / closing;
    addScaled(hit.point, probe.direction, hit.distance, hit.point);
    hit.point.y = 0;
    return closing > 0 && hit.distance <= limit;
  }

  boolean overlaps(Shape shape) {
    if (shape instanceof Box a && probe.shape instanceof Box b) {
      return BoxOverlap.test(a, b, probe.pose);
    }
    if (measureDirectly(shape)) {
      return hit.distance <= 0;
    }
    Polytope core = view.view(shape);
    if (probe.shape instanceof Box box) {
      // The balls in and round the shape settle most cases.
      float outer = shape.reach() + shape.roundness();
      if (squaredGap(box, ORIGIN) > 1.001f * outer * outer) {
        return false;
      }
      if (squaredGap(box, core.center) < 0.999f * shape.innerRadius() * shape.innerRadius()) {
        return true;
      }
    }
    return gjk.overlaps(core, shape.roundness(), probe.pose.position);
  }

  /** Measures from a probe that is a box to a point. */
  private float squaredGap(Box box, Vec3 point) {
    probe.pose.inverseTransform(point, guess);
    guess.set(
        positivePart(abs(guess.x) - box.halfX()),
        positivePart(abs(guess.y) - box.halfY()),
        positivePart(abs(guess.z) - box.halfZ()));
    return guess.lengthSquared();
  }

  boolean separation(Shape shape, float limit) {
    if (measureDirectly(shape)) {
      if (shape instanceof Plane || finishBall(shape)) {
        return hit.distance <= limit;
      }
    }
    return gjk.separation(view.view(shape), shape.roundness(), limit, probe.pose.position, hit)
        && hit.distance <= limit;
  }

  /** Returns false if the gap has no closed form. For a ball it leaves the rest to be finished. */
  private boolean measureDirectly(Shape shape) {
    Vec3 p = probe.pose.position;
    if (shape instanceof Plane) {
      measureFromPlane();
      return true;
    }
    if (probe.isBall() && shape instanceof Box box) {
      hit.point.set(
          clampMagnitude(p.x, box.halfX()),
          clampMagnitude(p.y, box.halfY()),
          clampMagnitude(p.z, box.halfZ()));
    } else if (probe.isBall() && shape.roundness() > 0) {
      hit.point.set(0, clampMagnitude(p.y, shape.reach()), 0);
    } else {
      return false;
    }
    subtract(p, hit.point, hit.normal);
    hit.distance = hit.normal.length() - shape.roundness() - probe.radius;
    return true;
  }

  /** Returns false if the ball's centre is in the core, where the offset has no direction. */
  private boolean finishBall(Shape shape) {
    if (hit.normal.lengthSquared() < 1e-24f) {
      return false;
    }
    hit.normal.normalize();
    addScaled(hit.point, hit.normal, shape.roundness(), hit.point);
    return true;
  }

  private void measureFromPlane() {
    probe.lowest(UP, hit.point);
    hit.distance = hit.point.y - probe.radius;
    hit.point.y = 0;
    hit.normal.set(UP);
  }
}
