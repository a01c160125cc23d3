package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;
import java.util.Arrays;

/** Candidate contact points, and their reduction to a manifold. */
final class Patch {
  /** Depths that differ by less than this share of the spacing count as equal. */
  private static final float DEPTH_TIE = 0.005f;

  /** Breaks ties towards a corner of the patch, and the same corner from step to step. */
  private static final Vec3 TIE_BREAK = new Vec3(0.83f, 0.47f, 0.31f);

  int count;

  private final Contacts contacts;
  private final Vec3 first = new Vec3();
  private final Vec3 second = new Vec3();
  private final Vec3 third = new Vec3();
  private final Vec3 edge = new Vec3();
  private final Vec3 point = new Vec3();
  private final Vec3 outward = new Vec3();
  private final int[] chosen = new int[Manifold.MAX_POINTS];

  /** On B's core, in A's frame. */
  private float[] points = new float[3 * 32];

  /** From A's core, along the normal. */
  private float[] distances = new float[32];

  Patch(Contacts contacts) {
    this.contacts = contacts;
  }

  void clear() {
    count = 0;
  }

  /** Adds a point on B's core if it is near enough to be a contact. */
  void add(Vec3 onB, float distance) {
    if (count == distances.length) {
      points = Arrays.copyOf(points, 6 * count);
      distances = Arrays.copyOf(distances, 2 * count);
    }
    onB.store(points, count);
    distances[count] = distance;
    count += signBit(distance - contacts.limit);
  }

  /** Adds the point that is known to be deepest, unless one from {@code from} on is as deep. */
  void ensureDepth(int from, Vec3 onB, float distance) {
    if (leastDistance(from) > distance + DEPTH_TIE * contacts.spacing()) {
      add(onB, distance);
    }
  }

  void addFrom(Patch other, int index) {
    point.load(other.points, index);
    add(point, other.distances[index]);
  }

  float distance(int index) {
    return distances[index];
  }

  /** Returns the least distance of the points from {@code from} on, or infinity. */
  float leastDistance(int from) {
    int least = rank(Float.POSITIVE_INFINITY);
    for (int i = from; i < count; i++) {
      least = Math.min(least, rank(distances[i]));
    }
    return ofRank(least);
  }

  /** Answers with the deepest point and up to three more that span the most area. */
  Manifold emit(Vec3 normal, Shape b, Pose bInA) {
    chosen[0] = 0;
    int kept = count == 1 ? 1 : choose(normal);
    Manifold manifold = contacts.open(normal);
    for (int i = 0; i < kept; i++) {
      point.load(points, chosen[i]);
      contacts.add(manifold, point, distances[chosen[i]], b, bInA);
    }
    return manifold;
  }

  private int choose(Vec3 normal) {
    float spacing = contacts.spacing();
    chosen[0] = deepest(DEPTH_TIE * spacing);
    first.load(points, chosen[0]);
    edge.set(0, 0, 0);
    if (chooseFarthestFromEdge(1, normal) < spacing * spacing) {
      return 1;
    }
    second.load(points, chosen[1]);
    subtract(second, first, edge);
    if (count == 2 || chooseFarthestFromEdge(2, normal) < spacing * spacing) {
      return 2;
    }
    third.load(points, chosen[2]);
    return count > 3 && chooseFourth(normal, spacing) ? 4 : 3;
  }

  private int deepest(float tie) {
    float deep = leastDistance(0) + tie;
    long best = Long.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      int tooHigh = -signBit(deep - distances[i]);
      int score = (rank(TIE_BREAK.dot(points, i)) & ~tooHigh) | (tooHigh << 31);
      best = better(best, score, i);
    }
    return (int) best;
  }

  /** Returns the squared distance, across the normal, from the edge that leaves the first point. */
  private float chooseFarthestFromEdge(int slot, Vec3 normal) {
    float halfInverse = 0.5f / (edge.lengthSquared() + 1e-30f);
    long best = 0;
    for (int i = 0; i < count; i++) {
      point.load(points, i);
      subtract(point, first, point);
      float along = 2 * halfInverse * point.dot(edge);
      addScaled(point, edge, -0.5f - clampMagnitude(along - 0.5f, 0.5f), point);
      float height = point.dot(normal);
      best = better(best, Float.floatToRawIntBits(point.lengthSquared() - height * height), i);
    }
    chosen[slot] = (int) best;
    return Float.intBitsToFloat((int) (best >> 32));
  }

  /** Chooses the point that adds most area to the triangle, and says whether that is enough. */
  private boolean chooseFourth(Vec3 normal, float spacing) {
    subtract(third, first, point);
    cross(edge, point, point);
    float winding = Math.copySign(1, point.dot(normal));
    float needed = spacing * edge.length() / 2;
    long best = farthestOutside(first, second, normal, winding, 0);
    best = farthestOutside(second, third, normal, winding, best);
    best = farthestOutside(third, first, normal, winding, best);
    chosen[3] = (int) best;
    return Float.intBitsToFloat((int) (best >> 32)) > Math.min(needed, spacing * spacing * 4);
  }

  private long farthestOutside(Vec3 from, Vec3 to, Vec3 normal, float winding, long soFar) {
    subtract(to, from, outward);
    cross(outward, normal, outward);
    scale(outward, winding, outward);
    float offset = outward.dot(from);
    long best = soFar;
    for (int i = 0; i < count; i++) {
      best = better(best, Float.floatToRawIntBits(outward.dot(points, i) - offset), i);
    }
    return best;
  }

  /** Keeps the greater score and its index in one word, without a branch. */
  private static long better(long best, int score, int index) {
    long key = ((long) score << 32) | index;
    long wins = ((best >> 32) - score) >> 63;
    return best ^ ((best ^ key) & wins);
  }
}
