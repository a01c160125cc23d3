package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;
import static java.lang.Math.abs;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;

/**
 * Finds where the facing sides of two boxes overlap, seen along the normal.
 *
 * <p>In the frame of the box whose side is squarer to the normal, that side is a rectangle in the
 * plane (u, v) and the other's is a parallelogram. The overlap's corners are the ends of the
 * parallelogram's edges within the rectangle, and the rectangle's corners within the parallelogram.
 */
final class BoxClipper {
  private final Contacts contacts;
  private final Patch patch;
  private final Vec3 normalInB = new Vec3();
  private final Pose aInB = new Pose();
  private final Vec3 point = new Vec3();

  // Vectors are stored as x, y, z, x, y, so that the two axes after any axis follow it.
  private final float[] normal = new float[6];
  private final float[] half = new float[6];
  private final float[] center = new float[6];
  private final float[] halfAxes = new float[3 * 6];
  private final float[] facing = new float[3];

  /** The points found, as u, v and distance. */
  private final float[] found = new float[3 * 13];

  private int foundEnd;
  private float halfU;
  private float halfV;

  BoxClipper(Contacts contacts, Patch patch) {
    this.contacts = contacts;
    this.patch = patch;
  }

  /** Fills the patch. */
  void clip(Box a, Box b, Pose bInA, Vec3 axis) {
    bInA.inverseRotate(-axis.x, -axis.y, -axis.z, normalInB);
    int sideA = largest(axis);
    int sideB = largest(normalInB);
    boolean ontoA = Float.intBitsToFloat(sideA) >= Float.intBitsToFloat(sideB) - 1e-4f;
    int w = (ontoA ? sideA : sideB) & 3;
    if (ontoA) {
      load(a, b, bInA, axis, normalInB);
    } else {
      aInB.setInverse(bInA);
      load(b, a, aInB, normalInB, axis);
    }
    intersect(w, (ontoA ? sideB : sideA) & 3);
    patch.clear();
    float[] p = center;
    p[w] = Math.copySign(half[w], normal[w]);
    for (int i = 0; i < foundEnd; i += 3) {
      p[(w + 1) % 3] = found[i];
      p[(w + 2) % 3] = found[i + 1];
      point.load(p, 0);
      if (ontoA) {
        addScaled(point, axis, found[i + 2], point);
      } else {
        bInA.transform(point, point);
      }
      patch.add(point, found[i + 2]);
    }
  }

  /** Returns the bits of the largest magnitude, with the number of its axis in the lowest two. */
  private static int largest(Vec3 v) {
    int mask = Integer.MAX_VALUE & ~3;
    return Math.max(
        Float.floatToRawIntBits(v.x) & mask,
        Math.max(
            (Float.floatToRawIntBits(v.y) & mask) | 1, (Float.floatToRawIntBits(v.z) & mask) | 2));
  }

  private void load(Box own, Box other, Pose p, Vec3 outward, Vec3 otherOutward) {
    put(normal, 0, outward.x, outward.y, outward.z);
    put(half, 0, own.halfX(), own.halfY(), own.halfZ());
    put(center, 0, p.position.x, p.position.y, p.position.z);
    put(halfAxes, 0, other.halfX() * p.m00, other.halfX() * p.m10, other.halfX() * p.m20);
    put(halfAxes, 6, other.halfY() * p.m01, other.halfY() * p.m11, other.halfY() * p.m21);
    put(halfAxes, 12, other.halfZ() * p.m02, other.halfZ() * p.m12, other.halfZ() * p.m22);
    otherOutward.store(facing, 0);
  }

  private static void put(float[] array, int at, float x, float y, float z) {
    array[at + 4] = y;
    array[at + 3] = x;
    array[at + 2] = z;
    array[at + 1] = y;
    array[at] = x;
  }

  /** Takes the side on axis w of the own box, and the side on axis {@code side} of the other. */
  private void intersect(int w, int side) {
    float stretch = 1 / normal[w];
    float nu = normal[w + 1];
    float nv = normal[w + 2];
    float sign = Math.copySign(1, facing[side]);
    int out = 6 * side + w;
    int e = 6 * ((side + 1) % 3) + w;
    int f = 6 * ((side + 2) % 3) + w;
    // The parallelogram is c ± e ± f. Its third coordinate, d, is the distance along the normal.
    float cd = (center[w] + sign * halfAxes[out] - Math.copySign(half[w], stretch)) * stretch;
    float cu = center[w + 1] + sign * halfAxes[out + 1] - nu * cd;
    float cv = center[w + 2] + sign * halfAxes[out + 2] - nv * cd;
    float ed = halfAxes[e] * stretch;
    float eu = halfAxes[e + 1] - nu * ed;
    float ev = halfAxes[e + 2] - nv * ed;
    float fd = halfAxes[f] * stretch;
    float fu = halfAxes[f + 1] - nu * fd;
    float fv = halfAxes[f + 2] - nv * fd;
    // Widening the rectangle a little keeps the edges of flush boxes whole.
    float slack = 1e-4f * contacts.size + 2e-7f * (abs(cu) + abs(cv));
    halfU = half[w + 1] + slack;
    halfV = half[w + 2] + slack;
    foundEnd = 0;
    addEdge(cu + fu, cv + fv, cd + fd, eu, ev, ed);
    addEdge(cu + eu, cv + ev, cd + ed, -fu, -fv, -fd);
    addEdge(cu - fu, cv - fv, cd - fd, -eu, -ev, -ed);
    addEdge(cu - eu, cv - ev, cd - ed, fu, fv, fd);
    if (abs(cu) + abs(eu) + abs(fu) < halfU || abs(cv) + abs(ev) + abs(fv) < halfV) {
      return;
    }
    float inverseArea = 1 / (eu * fv - ev * fu);
    for (int corner = 0; corner < 4; corner++) {
      float u = (corner & 1) == 0 ? halfU : -halfU;
      float v = (corner & 2) == 0 ? halfV : -halfV;
      float alongE = ((u - cu) * fv - (v - cv) * fu) * inverseArea;
      float alongF = ((v - cv) * eu - (u - cu) * ev) * inverseArea;
      add(
          u,
          v,
          cd + alongE * ed + alongF * fd,
          signBit(abs(alongE) - 1) & signBit(abs(alongF) - 1));
    }
  }

  /** Adds the ends of an edge within the rectangle, but leaves its last corner to the next edge. */
  private void addEdge(float u, float v, float d, float du, float dv, float dd) {
    if (d - abs(dd) >= contacts.limit) {
      return;
    }
    float inverseU = 1 / (du + Math.copySign(1e-18f, du));
    float inverseV = 1 / (dv + Math.copySign(1e-18f, dv));
    float forwardU = Math.copySign(halfU, du);
    float forwardV = Math.copySign(halfV, dv);
    int enters = Math.max(rank((-forwardU - u) * inverseU), rank((-forwardV - v) * inverseV));
    int leaves = Math.min(rank((forwardU - u) * inverseU), rank((forwardV - v) * inverseV));
    float from = ofRank(Math.max(enters, rank(-1)));
    float to = ofRank(Math.min(leaves, rank(1)));
    int meets = signBit(from - to);
    add(u + from * du, v + from * dv, d + from * dd, meets);
    add(u + to * du, v + to * dv, d + to * dd, meets & signBit(to - 1));
  }

  /** Writes a point, and keeps it if {@code wanted} is 1 and it is near enough. */
  private void add(float u, float v, float distance, int wanted) {
    found[foundEnd + 2] = distance;
    found[foundEnd + 1] = v;
    found[foundEnd] = u;
    foundEnd += 3 * (wanted & signBit(distance - contacts.limit));
  }
}
