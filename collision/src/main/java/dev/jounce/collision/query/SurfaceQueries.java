package dev.jounce.collision.query;

import static dev.jounce.collision.math.Scalars.positivePart;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.collision.tree.TreeWalk;

/** Leads questions to the triangles of a mesh or a height field that could answer them. */
final class SurfaceQueries {
  /** Up to about this many triangles are quicker to take as they come than nearest first. */
  private static final int FEW_TO_OVERLAP = 200;

  private static final int FEW_TO_MEASURE = 12;

  private final Probe probe;
  private final TriangleRay ray;
  private final TriangleCast cast;
  private final TriangleGap gap;
  private final TreeWalk walk = new TreeWalk();
  private final TreeSearch found = new TreeSearch();
  private final Aabb box = new Aabb();
  private final Vec3 start = new Vec3();
  private final Vec3 direction = new Vec3();

  SurfaceQueries(Probe probe, Hit hit, Gjk gjk) {
    this.probe = probe;
    ray = new TriangleRay(probe, hit);
    cast = new TriangleCast(probe, hit, gjk);
    gap = new TriangleGap(probe, hit, gjk);
  }

  /** Finds the first triangle in the way or, with {@code any}, the first that turns up. */
  boolean cast(Surface surface, float limit, boolean any) {
    if (probe.isPoint()) {
      ray.begin(limit, any);
      searchAlong(surface, ray);
      return end(surface, ray);
    }
    cast.begin(limit, any);
    cast.aim();
    searchAlong(surface, cast);
    cast.finish(surface);
    return end(surface, cast);
  }

  boolean overlaps(Surface surface) {
    searchAround(surface, 0, true);
    return gap.end();
  }

  boolean separation(Surface surface, float limit) {
    searchAround(surface, limit, false);
    return end(surface, gap);
  }

  boolean separation(float[] triangle, float limit) {
    gap.begin(limit, false);
    gap.facet.load(triangle);
    gap.measure(0);
    return gap.end();
  }

  private void searchAlong(Surface surface, TriangleQuestion question) {
    probe.bounds(box);
    start.set(question.facet.origin);
    if (holdsFew(surface, box.girth() + question.reach, FEW_TO_MEASURE)) {
      box.sweep(probe.direction, question.reach);
      testAll(surface, question);
      return;
    }
    surface.unscale(box);
    surface.unscale(start);
    direction.set(probe.direction);
    surface.unscale(direction);
    walk.aimAlong(box, start, direction, Float.POSITIVE_INFINITY);
    walk.start(surface.triangles.tree(), question.reach);
    while (!question.isSettled() && findNext(surface, question.reach)) {
      question.test(surface, found);
    }
  }

  private void searchAround(Surface surface, float limit, boolean overlap) {
    gap.begin(limit, overlap);
    gap.aim(overlap);
    probe.bounds(box);
    float range = positivePart(limit);
    if (holdsFew(surface, box.girth() + 6 * range, overlap ? FEW_TO_OVERLAP : FEW_TO_MEASURE)) {
      box.expand(range);
      testAll(surface, gap);
      return;
    }
    box.translate(gap.facet.origin);
    box.roundOutwards();
    box.expand(-probe.radius);
    surface.unscale(box);
    walk.aimAround(box, surface.scale.x, surface.scale.y, surface.scale.z);
    walk.start(surface.triangles.tree(), gap.squaredRange());
    while (!gap.isSettled() && findNext(surface, gap.squaredRange())) {
      gap.test(surface, found);
    }
  }

  /** Whether a box of some girth is likely to hold few of a surface's triangles. */
  private static boolean holdsFew(Surface surface, float girth, int few) {
    float whole = surface.bounds.girth();
    return girth * girth * surface.triangles.count() < few * whole * whole;
  }

  /** Tries the triangles in the box, which is about the probe's origin. */
  private void testAll(Surface surface, TriangleQuestion question) {
    box.translate(question.facet.origin);
    box.roundOutwards();
    surface.find(box, found);
    question.test(surface, found);
  }

  private boolean findNext(Surface surface, float limit) {
    int item = walk.next(surface.triangles.tree(), limit);
    if (item == TreeWalk.DONE) {
      return false;
    }
    surface.triangles.open(item, walk, limit, box, found);
    return true;
  }

  private static boolean end(Surface surface, TriangleQuestion question) {
    if (question.best != TriangleQuestion.NONE) {
      question.hit.part = surface.triangles.part(question.best);
      question.hit.material = surface.material(question.best);
    }
    return question.end();
  }
}
