package dev.jounce.shape;

import dev.jounce.collision.geometry.Curve;
import dev.jounce.collision.geometry.Geometry;
import dev.jounce.collision.geometry.GeometryHolder;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.geometry.Tessellation;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.narrowphase.ShapeBounds;

/**
 * The form of a body, in its own frame and in metres. Shapes are immutable, so one may serve any
 * number of bodies, worlds and threads.
 *
 * <p>A shape is a <em>core</em> (a point, a segment, a convex solid or triangles) with a ball of
 * radius {@link #roundness()} swept over it.
 */
@SuppressWarnings("exports") // The superclass has no member for users; it hides the geometry.
public abstract sealed class Shape extends GeometryHolder
    permits Sphere,
        Box,
        Capsule,
        RoundSolid,
        ConvexHull,
        SupportShape,
        ScaledShape,
        Plane,
        TriangleMesh,
        HeightField {
  /** The least radius or half extent, in metres. */
  public static final float MIN_SIZE = 1e-4f;

  /** The greatest radius, half extent or magnitude of a coordinate, in metres. */
  public static final float MAX_SIZE = 1e6f;

  /** The least magnitude of a scale factor. The greatest is its reciprocal. */
  public static final float MIN_SCALE = 1e-4f;

  /** Material numbers are below this. */
  public static final int MAX_MATERIALS = 1 << 16;

  private final boolean convex;
  private final boolean curved;
  private final float roundness;
  private final float reach;
  private final float innerRadius;

  Shape(Geometry geometry, float roundness) {
    super(geometry);
    this.convex = !(geometry instanceof Surface || this instanceof Plane);
    this.curved = geometry instanceof Curve;
    this.roundness = roundness;
    this.reach = geometry.reach();
    this.innerRadius = geometry.innerRadius() + roundness;
  }

  /** Returns the radius swept round the core: that of a sphere or a capsule, otherwise 0. */
  public final float roundness() {
    return roundness;
  }

  /** Returns a distance from the shape's origin that no point of its core exceeds. */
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
   * @throws UnsupportedOperationException for a shape that is not {@linkplain #isConvex() convex}
   */
  public abstract MassProperties massProperties();

  /**
   * Whether this is a finite convex solid. Meshes, height fields and planes are not: they have no
   * mass, do not collide with each other, and cannot be cast.
   */
  public final boolean isConvex() {
    return convex;
  }

  /**
   * Whether the core is curved, so that contact points travel over it as the shape rolls. The cores
   * of spheres and capsules are not.
   */
  public final boolean isCurved() {
    return curved;
  }

  /** Returns one more than the greatest material number of a triangle; 1 for other shapes. */
  public final int materialCount() {
    return geometryOf(this) instanceof Surface surface ? surface.materials().count() : 1;
  }

  /**
   * Returns this shape stretched about its origin. The result is of the same class where that can
   * describe it, and otherwise a {@link ScaledShape}. Meshes and height fields share their data.
   *
   * @param x the factor along X, with a magnitude from {@link #MIN_SCALE} to its reciprocal; a
   *     negative one mirrors the shape, and triangles keep facing outwards
   * @param y likewise
   * @param z likewise
   * @throws IllegalArgumentException also if the result would be too large or too small
   */
  public final Shape scaled(float x, float y, float z) {
    Aabb box = new Aabb();
    if (!(this instanceof Plane)) {
      ShapeBounds.compute(this, new Pose(), box);
    }
    Arguments.factor("x", x, Math.max(-box.minX, box.maxX));
    Arguments.factor("y", y, Math.max(-box.minY, box.maxY));
    Arguments.factor("z", z, Math.max(-box.minZ, box.maxZ));
    return x == 1 && y == 1 && z == 1 ? this : stretch(x, y, z);
  }

  Shape stretch(float x, float y, float z) {
    return new ScaledShape(this, x, y, z);
  }

  /**
   * Returns a new array with the surface as triangles, for drawing: x, y and z of three corners
   * each, counter-clockwise seen from outside. Curved parts get facets.
   */
  public final float[] triangles() {
    return Tessellation.triangles(this, roundness);
  }

  /** Returns a new array with the shape as lines, for drawing: x, y and z of two ends each. */
  public final float[] outline() {
    return Tessellation.outline(this, roundness);
  }

  final UnsupportedOperationException massless() {
    return new UnsupportedOperationException(
        this + " has no mass; use it on a body that is not dynamic");
  }
}
