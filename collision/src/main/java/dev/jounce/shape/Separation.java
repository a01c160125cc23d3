package dev.jounce.shape;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.query.ShapeQueries;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Measures the distance or the penetration between two shapes, without a world. An instance holds
 * the latest answer, allocates nothing, and serves one thread at a time.
 *
 * <p>Against a mesh or a height field, the answer is that of the nearest or deepest single
 * triangle, from either side.
 */
public final class Separation {
  private static final double MAX_OFFSET = 1e12;

  private final ShapeQueries queries = new ShapeQueries();
  private final Pose frame = new Pose();
  private final Pose inverse = new Pose();
  private final Vec3 scratch = new Vec3();
  private final Quaternionf unitA = new Quaternionf();
  private final Quaternionf unitB = new Quaternionf();
  private final Vector3d pointA = new Vector3d();
  private final Vector3d pointB = new Vector3d();
  private final Vector3f normal = new Vector3f(0, 1, 0);
  private float distance;
  private int part;

  /** Creates an instance that has measured nothing yet. */
  public Separation() {}

  /**
   * Measures two shapes, of which at least one is {@linkplain Shape#isConvex() convex}. Positions
   * are in metres and within 10¹² m of each other; rotations need not be of unit length.
   *
   * @return {@link #distance()}
   */
  public float measure(
      Shape a,
      Vector3dc positionA,
      Quaternionfc rotationA,
      Shape b,
      Vector3dc positionB,
      Quaternionfc rotationB) {
    Arguments.present("a", a);
    Arguments.present("b", b);
    Arguments.present("positionA", positionA);
    Arguments.present("positionB", positionB);
    if (!a.isConvex() && !b.isConvex()) {
      throw new IllegalArgumentException("a or b must be convex, but they are " + a + " and " + b);
    }
    Arguments.rotation("rotationA", rotationA, unitA);
    Arguments.rotation("rotationB", rotationB, unitB);
    if (!(positionA.distance(positionB) <= MAX_OFFSET)) {
      throw new IllegalArgumentException(
          "positionA and positionB must be finite and within %s m of each other, but are %s and %s"
              .formatted(MAX_OFFSET, positionA, positionB));
    }
    // The larger shape is the frame, in which its faces are exact.
    if (!b.isConvex() || (a.isConvex() && b.reach() > a.reach())) {
      measureInFrame(b, positionB, unitB, a, positionA, unitA, pointB, pointA);
      normal.negate();
    } else {
      measureInFrame(a, positionA, unitA, b, positionB, unitB, pointA, pointB);
    }
    RuntimeException failure = queries.takeFailure();
    if (failure != null) {
      throw failure;
    }
    return distance;
  }

  private void measureInFrame(
      Shape own,
      Vector3dc origin,
      Quaternionfc q,
      Shape other,
      Vector3dc position,
      Quaternionfc r,
      Vector3d onOwn,
      Vector3d onOther) {
    frame.set(0, 0, 0, q.x(), q.y(), q.z(), q.w());
    inverse.setInverse(frame);
    Vector3d offset = position.sub(origin, onOther);
    Pose pose = queries.probe.pose;
    pose.set((float) offset.x, (float) offset.y, (float) offset.z, r.x(), r.y(), r.z(), r.w());
    pose.setProduct(inverse, pose);
    queries.probe.setShape(other);
    boolean found = queries.separation(own, Float.MAX_VALUE);
    distance = found ? queries.hit.distance : Float.POSITIVE_INFINITY;
    part = queries.hit.part;
    frame.rotate(queries.hit.normal, scratch);
    normal.set(scratch.x, scratch.y, scratch.z);
    frame.rotate(queries.hit.point, scratch);
    origin.add(scratch.x, scratch.y, scratch.z, onOwn);
    onOwn.add(distance * normal.x, distance * normal.y, distance * normal.z, onOther);
  }

  /**
   * Returns the metres between the surfaces. Where they overlap it is negative: moving B by its
   * magnitude along the normal is the shortest way out. A field that is all holes is infinitely far
   * away.
   */
  public float distance() {
    return distance;
  }

  /** Writes the unit direction from A to B, and returns {@code dest}. */
  public Vector3f normal(Vector3f dest) {
    return Arguments.present("dest", dest).set(normal);
  }

  /** Writes A's nearest or deepest point, and returns {@code dest}. */
  public Vector3d pointA(Vector3d dest) {
    return Arguments.present("dest", dest).set(pointA);
  }

  /** Writes B's nearest or deepest point, and returns {@code dest}. */
  public Vector3d pointB(Vector3d dest) {
    return Arguments.present("dest", dest).set(pointB);
  }

  /** Returns the number of the triangle, if either shape has triangles, and otherwise 0. */
  public int part() {
    return part;
  }
}
