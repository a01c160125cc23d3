package dev.jounce.samples.city;

import dev.jounce.samples.traffic.Road;
import dev.jounce.samples.traffic.RoadSection;
import dev.jounce.samples.traffic.RoadSection.Curve;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Lays two one-way skyways above each street of a square grid around the origin. Each direction has
 * its own height, so roads never cross. Ramps turn into the towers, and end there.
 */
final class Skyways {
  /** From one street to the next, in metres, and so about the length of a section. */
  static final float BLOCK = 128;

  private static final int LANES = 3;
  private static final float LOWEST = 48;
  private static final float LEVEL = 16;
  private static final float SWAY = 5;
  private static final float SWELL = 3;
  private static final float RAMP_SHARE = 0.15f;
  private static final int SECTIONS_PER_SPAWNER = 3;

  /** The derivative that makes a cubic follow a quarter circle of radius 1. */
  private static final float QUARTER_CIRCLE = 1.657f;

  private final List<RoadSection> sections = new ArrayList<>();
  private final int blocks;
  private final SplittableRandom random;

  private Skyways(int blocks, SplittableRandom random) {
    this.blocks = blocks;
    this.random = random;
  }

  static List<RoadSection> lay(int blocks, SplittableRandom random) {
    var skyways = new Skyways(blocks, random);
    var ahead = new Vector3f(0, 0, 1);
    for (int level = 0; level < 4; level++) {
      var left = new Vector3f(ahead.z, 0, -ahead.x);
      for (int street = 1; street < blocks; street++) {
        Vector3f start =
            new Vector3f(0, LOWEST + level * LEVEL, 0)
                .fma(-blocks * BLOCK / 2, ahead)
                .fma((street - blocks / 2f) * BLOCK - Road.LANE_WIDTH, left);
        skyways.layRoad(start, ahead, left);
      }
      ahead = left;
    }
    return skyways.sections;
  }

  private void layRoad(Vector3fc start, Vector3fc ahead, Vector3fc left) {
    // A point over each crossing, and one more at each end to give the ends their direction.
    var points = new Vector3f[blocks + 3];
    for (int i = 0; i < points.length; i++) {
      points[i] =
          new Vector3f(start)
              .fma((i - 1) * BLOCK, ahead)
              .fma(random.nextFloat(-SWAY, SWAY), left)
              .add(0, random.nextFloat(-SWELL, SWELL), 0);
    }
    for (int i = 1; i <= blocks; i++) {
      int index = sections.size();
      boolean last = i == blocks;
      boolean forks = !last && random.nextFloat() < RAMP_SHARE;
      Vector3f end = points[i + 1];
      Vector3f arriving = tangent(points, i + 1);
      sections.add(
          new RoadSection(
              index,
              LANES,
              last ? RoadSection.NONE : index + (forks ? 2 : 1),
              forks ? index + 1 : RoadSection.NONE,
              i % SECTIONS_PER_SPAWNER == 1,
              Curve.between(points[i], tangent(points, i), end, arriving)));
      if (forks) {
        float radius = BLOCK / 2;
        Curve turn =
            Curve.between(
                end,
                arriving.normalize(radius * QUARTER_CIRCLE),
                new Vector3f(end).fma(radius, ahead).fma(-radius, left),
                left.mul(-radius * QUARTER_CIRCLE, new Vector3f()));
        sections.add(
            new RoadSection(index + 1, 1, RoadSection.NONE, RoadSection.NONE, false, turn));
      }
    }
  }

  private static Vector3f tangent(Vector3f[] points, int i) {
    return points[i + 1].sub(points[i - 1], new Vector3f()).div(2);
  }
}
