package dev.jounce.collision.query;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.query.SurfaceQueries.Question;
import dev.jounce.shape.Shape;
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
      Question question = probe.isPoint() ? Question.RAY : Question.CAST;
      return surfaces.search(question, Surface.of(shape), limit, any);
    }
    clearPart();
    return probe.isPoint() ? solids.ray(shape, limit) : solids.cast(shape, limit);
  }

  /** Whether the probe overlaps or touches a shape. The hit has only the part and the material. */
  public boolean overlaps(Shape shape) {
    if (Surface.describes(shape)) {
      return surfaces.search(Question.OVERLAP, Surface.of(shape), 0, true);
    }
    clearPart();
    return solids.overlaps(shape);
  }

  /**
   * Measures the gap between a shape and the probe, and says whether it is at most a finite limit.
   * Of triangles, the one with the least gap counts.
   */
  public boolean separation(Shape shape, float limit) {
    if (Surface.describes(shape)) {
      return surfaces.search(Question.GAP, Surface.of(shape), limit, false);
    }
    clearPart();
    return solids.separation(shape, limit);
  }

  /** Returns and forgets the first fault of a user's support function, if there was one. */
  public @Nullable RuntimeException takeFailure() {
    RuntimeException ofShape = solids.view.takeFailure();
    RuntimeException ofProbe = probe.view.takeFailure();
    return ofShape != null ? ofShape : ofProbe;
  }

  private void clearPart() {
    hit.part = 0;
    hit.material = 0;
  }
}
