package dev.jounce.collision.query;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Vec3.addScaled;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import dev.jounce.collision.geometry.Frustum;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Topology;
import dev.jounce.collision.math.Vec3;

/**
 * Finds where the line of a probe's centre enters a solid, in closed form. Each method says whether
 * it does within a limit, and leaves the distance and the normal in the hit. A start inside gives a
 * distance of 0, and no normal.
 */
final class RayClipper {
  private final Vec3 origin;
  private final Vec3 direction;
  private final Hit hit;

  /** The stretch of the ray that is inside all the surfaces so far. */
  private double enter;

  private double leave;

  RayClipper(Probe probe, Hit hit) {
    origin = probe.pose.position;
    direction = probe.direction;
    this.hit = hit;
  }

  boolean box(float halfX, float halfY, float halfZ, float limit) {
    float rateX = 1 / (Math.abs(direction.x) + 1e-25f);
    float rateY = 1 / (Math.abs(direction.y) + 1e-25f);
    float rateZ = 1 / (Math.abs(direction.z) + 1e-25f);
    float signX = Math.copySign(1, direction.x);
    float signY = Math.copySign(1, direction.y);
    float signZ = Math.copySign(1, direction.z);
    float x = (-halfX - signX * origin.x) * rateX;
    float y = (-halfY - signY * origin.y) * rateY;
    float z = (-halfZ - signZ * origin.z) * rateZ;
    // Floats order as their bits do, but for two negative ones, whose order does not matter here.
    int first = Math.max(Math.max(bits(x), bits(y)), Math.max(bits(z), 0));
    int last =
        Math.min(
            Math.min(
                bits((halfX - signX * origin.x) * rateX), bits((halfY - signY * origin.y) * rateY)),
            Math.min(bits((halfZ - signZ * origin.z) * rateZ), bits(limit + 0f)));
    if (first > last) {
      return false;
    }
    hit.distance = intBitsToFloat(first);
    int notX = (Math.max(bits(x), -1) - first) >> 31;
    int notY = (Math.max(bits(y), -1) - first) >> 31;
    hit.normal.set(
        masked(-signX, ~notX), masked(-signY, notX & ~notY), masked(-signZ, notX & notY));
    return true;
  }

  private static int bits(float value) {
    return floatToRawIntBits(value);
  }

  private static float masked(float value, int mask) {
    return intBitsToFloat(bits(value) & mask);
  }

  /** Clips to a capsule along Y, or a sphere if it has no length. */
  boolean capsule(float radius, float halfHeight, float limit) {
    double y = 0;
    if (halfHeight > 0) {
      begin(limit);
      if (!insideCone(radius, 0)) {
        return false;
      }
      double along = origin.y + enter * direction.y;
      y = clampMagnitude((float) along, halfHeight);
      if (Math.abs(along) <= halfHeight) {
        return finishRound(y);
      }
    }
    // Past the end of the tube, the first of the capsule that the ray can meet is the near cap.
    begin(limit);
    double x = origin.x;
    double z = origin.z;
    double up = origin.y - y;
    double speed =
        (double) direction.x * direction.x
            + (double) direction.y * direction.y
            + (double) direction.z * direction.z;
    return inside(
            speed,
            x * direction.x + up * direction.y + z * direction.z,
            x * x + up * up + z * z - (double) radius * radius)
        && finishRound(y);
  }

  private boolean finishRound(double axisY) {
    hit.distance = (float) enter;
    if (enter > 0) {
      hit.normal.set(
          (float) (origin.x + enter * direction.x),
          (float) (origin.y + enter * direction.y - axisY),
          (float) (origin.z + enter * direction.z));
      hit.normal.normalize();
    }
    return true;
  }

  boolean frustum(Frustum shape, float limit) {
    begin(limit);
    double h = shape.halfHeight;
    if (!below(origin.y - h, direction.y) || !below(-origin.y - h, -direction.y)) {
      return false;
    }
    double atCap = enter;
    double taper = (shape.topRadius - shape.radius) / (2 * h);
    if (!insideCone((shape.topRadius + shape.radius) / 2.0, taper)) {
      return false;
    }
    hit.distance = (float) enter;
    double x = origin.x + enter * direction.x;
    double z = origin.z + enter * direction.z;
    double across = Math.sqrt(x * x + z * z);
    if (enter == atCap || across == 0) {
      hit.normal.set(0, -Math.copySign(1, direction.y), 0);
    } else {
      hit.normal.set(
          (float) (shape.sideOut * x / across), shape.sideUp, (float) (shape.sideOut * z / across));
    }
    return true;
  }

  boolean polyhedron(Polytope core, float limit) {
    begin(limit);
    Topology topology = core.topology;
    float[] normals = topology.faceNormals;
    int entered = 0;
    for (int face = 0; face < topology.faceCount(); face++) {
      double before = enter;
      if (!below(
          origin.dot(normals, face) - core.faceOffsets[face], direction.dot(normals, face))) {
        return false;
      }
      entered = enter > before ? face : entered;
    }
    hit.distance = (float) enter;
    hit.normal.load(normals, entered);
    return true;
  }

  /** Writes the point of the line at the hit's distance. */
  void place() {
    addScaled(origin, direction, hit.distance, hit.point);
  }

  private void begin(float limit) {
    enter = 0;
    leave = limit;
  }

  /** Keeps the stretch where {@code height + t * rate <= 0}, and says whether any is left. */
  private boolean below(double height, double rate) {
    if (height + enter * rate > 0) {
      if (height + leave * rate > 0) {
        return false;
      }
      enter = -height / rate;
    } else if (height + leave * rate > 0) {
      leave = -height / rate;
    }
    return true;
  }

  /** Clips to the points within {@code radius + taper * y} of the axis, where that is positive. */
  private boolean insideCone(double radius, double taper) {
    double x = origin.x;
    double z = origin.z;
    double dx = direction.x;
    double dz = direction.z;
    double r = radius + taper * origin.y;
    double dr = taper * direction.y;
    return inside(dx * dx + dz * dz - dr * dr, x * dx + z * dz - r * dr, x * x + z * z - r * r);
  }

  /** Moves the entry up to where {@code at² + 2bt + c} first is not positive, if it gets there. */
  private boolean inside(double a, double b, double c) {
    double slope = a * enter + b;
    double value = (slope + b) * enter + c;
    if (value <= 0) {
      return true;
    }
    // This form of the root holds for either sign of a, and for zero.
    double divisor = Math.sqrt(slope * slope - a * value) - slope;
    enter += value / divisor;
    return divisor > 0 && enter <= leave;
  }
}
