package dev.jounce.samples.traffic;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A component for a stretch of one-way road, from 64 to 140 m long. The curve is a cubic Bézier
 * along lane 0, and further lanes lie to its left. Space its points evenly, since cars take its
 * parameter for distance. Roads fork but never merge.
 *
 * @param index numbers the world's sections from 0, without gaps
 * @param lanes from 1 to 16
 * @param next the section that follows, with at least as many lanes, or {@link #NONE} at a dead end
 * @param ramp a section that some cars in lane 0 take instead, or {@link #NONE}
 * @param spawns whether cars enter traffic at its middle
 */
public record RoadSection(int index, int lanes, int next, int ramp, boolean spawns, Curve curve) {
  public static final int NONE = -1;

  /** In metres. */
  public record Point(float x, float y, float z) {
    public static Point of(Vector3fc point) {
      return new Point(point.x(), point.y(), point.z());
    }
  }

  /** It runs from {@code a} to {@code d}. */
  public record Curve(Point a, Point b, Point c, Point d) {
    /** The curve between two points that has these derivatives there. */
    public static Curve between(
        Vector3fc start, Vector3fc leaving, Vector3fc end, Vector3fc arriving) {
      return new Curve(
          Point.of(start),
          Point.of(new Vector3f(start).fma(1 / 3f, leaving)),
          Point.of(new Vector3f(end).fma(-1 / 3f, arriving)),
          Point.of(end));
    }
  }
}
