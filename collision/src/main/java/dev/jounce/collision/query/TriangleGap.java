package dev.jounce.collision.query;

import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;

/** Finds the triangle with the least gap to a still probe, or any that it overlaps. */
final class TriangleGap extends TriangleQuestion {
  private final Gjk gjk;
  private final Vec3 middle = new Vec3();
  private final Aabb box = new Aabb();

  /** The bounds of the probe's core. */
  private final Aabb core = new Aabb();

  private boolean overlapOnly;

  TriangleGap(Probe probe, Hit hit, Gjk gjk) {
    super(probe, hit);
    this.gjk = gjk;
  }

  /** Takes the measure of the probe, once it is at the origin. An overlap leaves no hit. */
  void aim(boolean overlap) {
    overlapOnly = overlap;
    if (overlap) {
      probe.middle(middle);
    } else {
      probe.bounds(core);
      core.roundOutwards();
      core.expand(-probe.radius);
    }
  }

  /** The square of how far from the probe's core a triangle may be. */
  float squaredRange() {
    float range = Math.min(Math.max(reach + probe.radius, 0), 1e18f);
    return range * range;
  }

  @Override
  void test(Surface surface, TreeSearch found) {
    if (overlapOnly) {
      findOverlap(surface, found);
      return;
    }
    for (int i = 0; i < found.count(); i++) {
      facet.load(surface, found.item(i));
      box.encloseTriangle(facet.corners);
      if (box.squaredGap(core) <= 1.00001f * squaredRange()) {
        measure(found.item(i));
      }
    }
  }

  /** Measures the facet as it is loaded. */
  void measure(int triangle) {
    facet.turnToOrigin();
    if (facet.gapTo(probe, trial.point) <= Math.max(reach, 0)
        && gjk.separation(facet.core, 0, reach, facet.normal, trial)
        && trial.distance <= reach) {
      if (probe.isBall() && trial.distance + probe.radius < 1e-6f) {
        Vec3.scale(facet.normal, facet.side, trial.normal);
      }
      offer(triangle);
    }
  }

  /** Their planes settle most triangles, so the search for the others comes last. */
  private void findOverlap(Surface surface, TreeSearch found) {
    int count = found.count();
    found.clear();
    for (int i = 0; i < count; i++) {
      facet.load(surface, found.item(i));
      facet.turnToOrigin();
      float gap = facet.gapTo(probe, trial.point);
      if (gap <= 0) {
        if (isPierced(gap)) {
          best = found.item(i);
          return;
        }
        found.add(found.item(i));
      }
    }
    for (int i = 0; i < found.count() && best == NONE; i++) {
      facet.load(surface, found.item(i));
      facet.turnToOrigin();
      best = gjk.overlaps(facet.core, 0, facet.normal) ? found.item(i) : NONE;
    }
  }

  /** Whether the facet cuts the line from the probe's middle to its lowest point, in the trial. */
  private boolean isPierced(float gap) {
    float height = facet.normal.dot(middle) - facet.offset;
    subtract(trial.point, middle, trial.point);
    addScaled(middle, trial.point, height / (height - gap), trial.point);
    return height > 0 && facet.covers(trial.point);
  }
}
