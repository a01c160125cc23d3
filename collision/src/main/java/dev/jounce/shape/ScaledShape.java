package dev.jounce.shape;

import dev.jounce.collision.geometry.Frustum;
import dev.jounce.collision.geometry.Geometry;
import dev.jounce.collision.geometry.SupportCurve;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Vec3;

/**
 * What {@link Shape#scaled} returns where no simpler shape will do: an ellipsoid, say, or a mesh
 * that shares the triangles of another.
 */
public final class ScaledShape extends Shape {
  private final Shape base;
  private final float scaleX;
  private final float scaleY;
  private final float scaleZ;

  ScaledShape(Shape base, float x, float y, float z) {
    super(build(base, x, y, z), 0);
    this.base = base;
    scaleX = x;
    scaleY = y;
    scaleZ = z;
  }

  private static Geometry build(Shape base, float x, float y, float z) {
    return geometryOf(base) instanceof Surface surface
        ? surface.scaled(x, y, z)
        : new SupportCurve(functionOf(base)::support, new Vec3(x, y, z), MAX_SIZE);
  }

  private static SupportFunction functionOf(Shape base) {
    if (base instanceof SupportShape own) {
      return own.function();
    }
    if (geometryOf(base) instanceof Frustum f) {
      return (d, out) -> {
        float across = (float) Math.sqrt(d.x() * d.x() + d.z() * d.z());
        boolean top = f.leansToTop(across, d.y());
        float stretch = (top ? f.topRadius : f.radius) / (across + 1e-18f);
        out.set(stretch * d.x(), top ? f.halfHeight : -f.halfHeight, stretch * d.z());
      };
    }
    return (d, out) ->
        out.set(d).mul(base.roundness()).add(0, Math.copySign(base.reach(), d.y()), 0);
  }

  /** Returns the shape that was scaled, which is never a {@code ScaledShape}. */
  public Shape base() {
    return base;
  }

  /** Returns the factor along X. */
  public float scaleX() {
    return scaleX;
  }

  /** Returns the factor along Y. */
  public float scaleY() {
    return scaleY;
  }

  /** Returns the factor along Z. */
  public float scaleZ() {
    return scaleZ;
  }

  @Override
  Shape stretch(float x, float y, float z) {
    return base.scaled(scaleX * x, scaleY * y, scaleZ * z);
  }

  @Override
  public MassProperties massProperties() {
    return base.massProperties().scaled(scaleX, scaleY, scaleZ);
  }

  @Override
  public String toString() {
    return base + " scaled by (" + scaleX + ", " + scaleY + ", " + scaleZ + ")";
  }
}
