package dev.jounce.shape;

import dev.jounce.collision.geometry.Geometry;
import dev.jounce.collision.geometry.GeometryHolder;

/**
 * The form of a body, in its own frame and in metres. Shapes are immutable, so one may serve any
 * number of bodies, worlds and threads.
 *
 * <p>A shape is a <em>core</em> (a point, a segment, a polyhedron or triangles) with a ball of
 * radius {@link #roundness()} swept over it.
 */
@SuppressWarnings("exports") // The superclass has no public member; it hides the geometry.
public abstract sealed class Shape extends GeometryHolder
    permits Sphere, Box, Capsule, ConvexHull, TriangleMesh {
  /** The least radius or half extent, in metres. */
  public static final float MIN_SIZE = 1e-4f;

  /** The greatest radius, half extent or magnitude of a coordinate, in metres. */
  public static final float MAX_SIZE = 1e6f;

  private final float roundness;
  private final float reach;
  private final float innerRadius;

  Shape(Geometry geometry, float roundness) {
    super(geometry);
    this.roundness = roundness;
    this.reach = geometry.reach();
    this.innerRadius = geometry.innerRadius() + roundness;
  }

  /** Returns the radius swept round the core: that of a sphere or a capsule, otherwise 0. */
  public final float roundness() {
    return roundness;
  }

  /** Returns the greatest distance from the shape's origin to its core. */
  public final float reach() {
    return reach;
  }

  /** Returns the radius of a ball about the centre of mass that fits inside; 0 for a mesh. */
  public final float innerRadius() {
    return innerRadius;
  }

  /**
   * Returns the volume, the centre of mass and the inertia at a density of 1 kg/m³.
   *
   * @throws UnsupportedOperationException for a mesh, which encloses no volume
   */
  public abstract MassProperties massProperties();
}
