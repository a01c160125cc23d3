package dev.jounce.samples.traffic;

import dev.jounce.samples.traffic.RoadSection.Curve;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;

/** A {@link RoadSection} as jobs use it: measured, checked and given its place among all lanes. */
public final class Road {
  public static final float LANE_WIDTH = 6;

  /** Leaves a stretch where cars can see far enough back to change lanes. */
  private static final float SHORTEST = 64;

  /** Keeps a slot shorter than the spacing, so that it never holds two cars. */
  private static final float LONGEST = 140;

  final int lanes;
  final int next;
  final int ramp;
  final boolean spawns;
  final int firstLane;
  final float length;
  private final float ax, ay, az, bx, by, bz, cx, cy, cz, dx, dy, dz;

  private Road(RoadSection section, int firstLane, int segments) {
    this.firstLane = firstLane;
    lanes = section.lanes();
    next = section.next();
    ramp = section.ramp();
    spawns = section.spawns();
    Curve curve = section.curve();
    // The coefficients of a + bt + ct² + dt³.
    ax = curve.a().x();
    ay = curve.a().y();
    az = curve.a().z();
    bx = 3 * (curve.b().x() - ax);
    by = 3 * (curve.b().y() - ay);
    bz = 3 * (curve.b().z() - az);
    cx = 3 * (curve.c().x() - curve.b().x()) - bx;
    cy = 3 * (curve.c().y() - curve.b().y()) - by;
    cz = 3 * (curve.c().z() - curve.b().z()) - bz;
    dx = curve.d().x() - ax - bx - cx;
    dy = curve.d().y() - ay - by - cy;
    dz = curve.d().z() - az - bz - cz;
    length = measure(segments);
  }

  /** The roads by index. It throws if the sections break a rule of {@link RoadSection}. */
  static Road[] allOf(List<RoadSection> sections, int segments) {
    List<RoadSection> sorted =
        sections.stream().sorted(Comparator.comparingInt(RoadSection::index)).toList();
    var roads = new Road[sorted.size()];
    int lanes = 0;
    for (int i = 0; i < roads.length; i++) {
      RoadSection section = sorted.get(i);
      require(section.index() == i, i, "is missing, or an index is used twice");
      require(section.lanes() >= 1 && section.lanes() <= 16, i, "must have 1 to 16 lanes");
      roads[i] = new Road(section, lanes, segments);
      require(
          roads[i].length >= SHORTEST && roads[i].length <= LONGEST, i, "must be 64 to 140 m long");
      lanes += section.lanes();
    }
    var entered = new BitSet();
    for (int i = 0; i < roads.length; i++) {
      checkLink(roads, i, roads[i].next, roads[i].lanes, entered);
      checkLink(roads, i, roads[i].ramp, 1, entered);
    }
    return roads;
  }

  public int lanes() {
    return lanes;
  }

  /** In metres, along lane 0. */
  public float length() {
    return length;
  }

  /** Finds the point at a distance along the road and a place across its lanes, and its heading. */
  public void locate(float distance, float lanePosition, Vector3f position, Vector3f direction) {
    float t = distance / length;
    float x = bx + t * (2 * cx + 3 * t * dx);
    float y = by + t * (2 * cy + 3 * t * dy);
    float z = bz + t * (2 * cz + 3 * t * dz);
    float scale = 1 / (float) Math.sqrt(x * x + y * y + z * z + Float.MIN_NORMAL);
    direction.set(x * scale, y * scale, z * scale);
    float left = lanePosition * LANE_WIDTH * scale;
    offset(t, position).add(ax + left * z, ay, az - left * x);
  }

  private Vector3f offset(float t, Vector3f dest) {
    return dest.set(
        t * (bx + t * (cx + t * dx)), t * (by + t * (cy + t * dy)), t * (bz + t * (cz + t * dz)));
  }

  private float measure(int segments) {
    var last = new Vector3f();
    var point = new Vector3f();
    float sum = 0;
    for (int i = 1; i <= segments; i++) {
      sum += offset((float) i / segments, point).distance(last);
      last.set(point);
    }
    return sum;
  }

  private static void checkLink(Road[] roads, int from, int to, int lanes, BitSet entered) {
    if (to != RoadSection.NONE) {
      require(to >= 0 && to < roads.length, from, "leads to a section that does not exist");
      require(roads[to].lanes >= lanes, from, "leads to a section with fewer lanes");
      require(!entered.get(to), to, "is entered from two places, but roads cannot merge");
      entered.set(to);
    }
  }

  private static void require(boolean holds, int section, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("road section " + section + " " + fault);
    }
  }
}
