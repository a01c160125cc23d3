package dev.jounce.shape;

import dev.jounce.collision.geometry.HullBuilder;
import dev.jounce.collision.geometry.Moments;
import dev.jounce.collision.geometry.Polytope;

/**
 * The smallest convex solid that holds a cloud of points. The points keep their coordinates, so the
 * centre of mass need not be the origin.
 *
 * <p>Detail finer than about 1/10,000 of the cloud's size is dropped, and faces that are coplanar
 * to that tolerance become one. Of a hull with more than {@link #MAX_VERTICES} corners, the most
 * prominent are kept.
 */
public final class ConvexHull extends Shape {
  /** The most points that a cloud may have. */
  public static final int MAX_POINTS = 10_000_000;

  /** The most vertices that a hull keeps. */
  public static final int MAX_VERTICES = Polytope.MAX_VERTICES;

  /**
   * Builds a hull. The array is not kept.
   *
   * @param points x, y and z of 4 to {@link #MAX_POINTS} points, in metres and within {@link
   *     #MAX_SIZE} of 0; repeated and inner points are allowed
   * @throws IllegalArgumentException also if the points coincide or lie on one line or plane
   */
  public ConvexHull(float... points) {
    super(HullBuilder.build(Arguments.points("points", points, 4, MAX_POINTS)), 0);
  }

  private ConvexHull(Polytope core) {
    super(core, 0);
  }

  /** Returns a new array with x, y and z of each of the hull's vertices. */
  public float[] points() {
    return Polytope.of(this).vertices.clone();
  }

  @Override
  Shape stretch(float x, float y, float z) {
    Polytope core = Polytope.of(this).scaled(x, y, z);
    if (core.innerRadius() < Math.min(MIN_SIZE, innerRadius()) / 4) {
      throw new IllegalArgumentException(
          "x, y and z must leave the hull a thickness of " + MIN_SIZE + " m, but flatten it");
    }
    return new ConvexHull(core);
  }

  @Override
  public MassProperties massProperties() {
    return MassProperties.of(Moments.of(Polytope.of(this)));
  }

  @Override
  public String toString() {
    return "ConvexHull[" + Polytope.of(this).vertexCount + " vertices]";
  }
}
