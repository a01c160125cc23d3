package dev.jounce.collision.query;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import org.jspecify.annotations.Nullable;

/**
 * Asks about one shape at a time, in that shape's frame. Each thread has its own instance: it sets
 * up the {@link #probe}, asks, and after a yes reads the {@link #hit}. Nothing is allocated once
 * the buffers have their size.
 */
public final class ShapeQueries {
  public final Probe probe = new Probe();
  public final Hit hit = new Hit();

  private final Gjk gjk = new Gjk(probe);
  private final SolidQueries solids = new SolidQueries(probe, hit, gjk);
  private final SurfaceQueries surfaces = new SurfaceQueries(probe, hit, gjk);

  private final Probe ball = new Probe();
  private final SolidQueries ballQueries = new SolidQueries(ball, hit, new Gjk(ball));

  /** Creates the scratch memory, with a point for a probe. */
  public ShapeQueries() {}

  /**
   * Moves the probe along its direction, and says whether it meets a shape within a finite limit. A
   * probe that starts inside a solid, or through a triangle, meets it at 0.
   *
   * @param any whether any triangle will do, rather than the first that is met
   */
  public boolean cast(Shape shape, float limit, boolean any) {
    if (Surface.describes(shape)) {
      return surfaces.cast(Surface.of(shape), limit, any);
    }
    clearPart();
    if (probe.isPoint()) {
      return solids.ray(shape, limit);
    }
    Shape own = probe.shape;
    return (own != null && changesPlaces(shape)) ? castBack(own, limit) : solids.cast(shape, limit);
  }

  /** Makes a sphere the probe, if the probe is not one: most closed forms are for a ball. */
  private boolean changesPlaces(Shape shape) {
    if (probe.isBall() || !(shape instanceof Sphere)) {
      return false;
    }
    ball.setBall(shape.roundness());
    Vec3 p = probe.pose.position;
    probe.pose.inverseRotate(-p.x, -p.y, -p.z, ball.pose.position);
    return true;
  }

  private boolean castBack(Shape own, float limit) {
    Vec3 d = probe.direction;
    probe.pose.inverseRotate(-d.x, -d.y, -d.z, ball.direction);
    if (!ballQueries.cast(own, limit)) {
      return false;
    }
    probe.pose.rotate(hit.normal, hit.normal);
    Vec3.scale(hit.normal, -1, hit.normal);
    Vec3.scale(hit.normal, ball.radius, hit.point);
    return true;
  }

  /** Whether the probe overlaps or touches a shape. It leaves no hit. */
  public boolean overlaps(Shape shape) {
    if (Surface.describes(shape)) {
      return surfaces.overlaps(Surface.of(shape));
    }
    Shape own = probe.shape;
    return (own != null && changesPlaces(shape))
        ? ballQueries.overlaps(own)
        : solids.overlaps(shape);
  }

  /**
   * Measures the gap between a shape and the probe, and says whether it is at most a finite limit.
   * Of triangles, the one with the least gap counts.
   */
  public boolean separation(Shape shape, float limit) {
    if (Surface.describes(shape)) {
      return surfaces.separation(Surface.of(shape), limit);
    }
    clearPart();
    return solids.separation(shape, limit);
  }

  /** Does the same for one two-sided triangle, given as x, y and z of each corner. */
  public boolean separation(float[] triangle, float limit) {
    clearPart();
    return surfaces.separation(triangle, limit);
  }

  /** Returns and forgets the first fault of a user's support function, if there was one. */
  public @Nullable RuntimeException takeFailure() {
    RuntimeException ofShape = solids.view.takeFailure();
    RuntimeException ofProbe = probe.view.takeFailure();
    RuntimeException ofSwapped = ballQueries.view.takeFailure();
    return ofShape != null ? ofShape : ofProbe != null ? ofProbe : ofSwapped;
  }

  private void clearPart() {
    hit.part = 0;
    hit.material = 0;
  }
}
