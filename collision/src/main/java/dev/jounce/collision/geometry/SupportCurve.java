package dev.jounce.collision.geometry;

import static dev.jounce.collision.math.Vec3.add;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.function.BiConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A convex core that is known only by its farthest point in each direction, at a scale. */
public final class SupportCurve extends Curve {
  /** Covers the gaps between the samples from which the reach is measured. */
  private static final float REACH_ALLOWANCE = 1.02f;

  /** The slope by which directions are tilted to feel for the rim of a flat part. */
  private static final float TILT = 0.05f;

  private static final int TILTS = 8;

  /** The shape's bounds, a little too large. */
  public final Aabb bounds = new Aabb();

  private final SupportSampler sampler;

  /** A curved surface moves its support point less than this when the direction is tilted. */
  private final float flatSpan;

  /**
   * Samples a function, which takes a unit direction and writes the farthest point.
   *
   * @throws IllegalArgumentException if its points are not finite or enclose no volume
   */
  public SupportCurve(BiConsumer<Vector3fc, Vector3f> function, Vec3 scale, float maxSize) {
    this(new SupportSampler(function, scale, maxSize));
  }

  private SupportCurve(SupportSampler sampler) {
    super(sampler.facets());
    this.sampler = sampler;
    bounds.set(sampler.bounds);
    bounds.expand(1e-3f * facets.innerRadius());
    bounds.roundOutwards();
    flatSpan = Math.min(4 * TILT * facets.reach(), facets.innerRadius() / 2);
  }

  /** Integrates over the shape, to about one part in ten thousand. */
  public Moments moments() {
    return sampler.integrate(facets.center);
  }

  /** A function that throws or leaves its own bounds is answered for by the facets. */
  @Override
  void support(Vec3 direction, SampledCore view, Vec3 out) {
    try {
      Vector3f p = sampler.ask(direction.x, direction.y, direction.z, view.asked, view.answer);
      if (bounds.contains(p.x, p.y, p.z)) {
        out.set(p.x, p.y, p.z);
        return;
      }
      if (!view.hasFailed()) {
        view.fail(
            new IllegalStateException(
                "a support function must keep to its shape, but gave (%s, %s, %s) for %s"
                    .formatted(p.x, p.y, p.z, direction)));
      }
    } catch (RuntimeException fault) {
      view.fail(fault);
    } catch (Throwable fault) {
      view.fail(new IllegalStateException("a support function failed", fault));
    }
    out.load(facets.vertices, facets.support(direction, 0));
  }

  @Override
  int face(Vec3 direction, Vec3 toward, SampledCore view, Vec3 normal) {
    int count = outline(direction, view);
    float[] points = view.vertices;
    normal.set(0, 0, 0);
    view.middle.load(points, 0);
    for (int i = 1; i < count; i++) {
      view.aim.load(points, i - 1);
      subtract(view.aim, view.middle, view.aim);
      view.tangent.load(points, i);
      subtract(view.tangent, view.middle, view.tangent);
      cross(view.aim, view.tangent, view.aim);
      add(normal, view.aim, normal);
    }
    if (normal.dot(direction) > flatSpan * flatSpan / 4) {
      normal.normalize();
      return count;
    }
    normal.set(direction);
    if (count > 1) {
      keepEnds(count, view);
      view.aim.normalize();
      addScaled(normal, view.aim, -view.aim.dot(normal), normal);
      normal.normalize();
    }
    return Math.min(count, 2);
  }

  /** Keeps the two points that are farthest apart, and aims the view from one to the other. */
  private static void keepEnds(int count, SampledCore view) {
    float[] points = view.vertices;
    view.aim.load(points, 1);
    subtract(view.aim, view.middle, view.aim);
    view.point.load(points, Points.farthest(points, 0, count, view.aim));
    scale(view.aim, -1, view.aim);
    view.middle.load(points, Points.farthest(points, 0, count, view.aim));
    view.point.store(points, 0);
    view.middle.store(points, 1);
    subtract(view.point, view.middle, view.aim);
  }

  @Override
  int candidates(Vec3 direction, SampledCore view) {
    int count = outline(direction, view);
    if (count > 1) {
      store(direction, view, count++);
    }
    return count;
  }

  /** Writes the distinct points that tilted directions reach, or just the support point. */
  private int outline(Vec3 direction, SampledCore view) {
    float[] points = view.vertices;
    Vec3 aim = view.aim;
    Vec3 middle = view.middle;
    middle.set(0, 0, 0);
    Vec3.perpendicular(direction, view.tangent);
    for (int i = 0; i < TILTS; i++) {
      int step = i * Frustum.CIRCLE.length / TILTS;
      cross(direction, view.tangent, aim);
      scale(aim, Frustum.CIRCLE[step + 1], aim);
      addScaled(aim, view.tangent, Frustum.CIRCLE[step], aim);
      storeTilted(direction, view, i);
      addScaled(middle, view.point, 1f / TILTS, middle);
    }
    int count = 0;
    for (int i = 0; i < TILTS; i++) {
      aim.load(points, i);
      subtract(aim, middle, aim);
      addScaled(aim, direction, -aim.dot(direction), aim);
      if (aim.length() > flatSpan) {
        // A tilt straight towards the point keeps the ends of a straight side from rolling aside.
        aim.normalize();
        storeTilted(direction, view, count);
        count += count == 0 || (isAway(view, count - 1) && isAway(view, 0)) ? 1 : 0;
      }
    }
    if (count < 2) {
      store(direction, view, count);
      count += count == 0 || isAway(view, 0) ? 1 : 0;
    }
    return count;
  }

  private boolean isAway(SampledCore view, int vertex) {
    view.aim.load(view.vertices, vertex);
    subtract(view.aim, view.point, view.aim);
    return view.aim.length() > flatSpan / 4;
  }

  private void storeTilted(Vec3 direction, SampledCore view, int vertex) {
    addScaled(direction, view.aim, TILT, view.aim);
    view.aim.normalize();
    store(view.aim, view, vertex);
  }

  private void store(Vec3 direction, SampledCore view, int vertex) {
    support(direction, view, view.point);
    view.point.store(view.vertices, vertex);
  }

  @Override
  public float reach() {
    return REACH_ALLOWANCE * facets.reach();
  }
}
