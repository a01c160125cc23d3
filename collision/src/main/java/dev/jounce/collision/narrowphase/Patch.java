package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Scalars.ofRank;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.rank;
import static dev.jounce.collision.math.Scalars.signBit;
import static dev.jounce.collision.math.Vec3.cross;
import static dev.jounce.collision.math.Vec3.subtract;
import static java.lang.Math.abs;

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
  private final Vec3 point = new Vec3();
  private final int[] chosen = new int[Manifold.MAX_POINTS];
  private int indexMask;

  /** The first point chosen. The next two are measured from it. */
  private final Vec3 first = new Vec3();

  private final Vec3 second = new Vec3();
  private final Vec3 third = new Vec3();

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

  /** Raises the points from {@code from} on that a face which is not quite flat put too deep. */
  void limitDepth(int from, float distance) {
    for (int i = from; i < count; i++) {
      distances[i] = Math.max(distances[i], distance);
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
    boolean keepAll = count <= Manifold.MAX_POINTS && !hasNearDuplicates(normal);
    int kept = keepAll ? count : choose(normal);
    Manifold manifold = contacts.open(normal);
    for (int i = 0; i < kept; i++) {
      int index = keepAll ? i : chosen[i];
      point.load(points, index);
      contacts.add(manifold, point, distances[index], b, bInA);
    }
    return manifold;
  }

  private boolean hasNearDuplicates(Vec3 normal) {
    float spacing = contacts.spacing();
    int near = 0;
    for (int i = 1; i < count; i++) {
      for (int j = 0; j < i; j++) {
        float x = points[3 * i] - points[3 * j];
        float y = points[3 * i + 1] - points[3 * j + 1];
        float z = points[3 * i + 2] - points[3 * j + 2];
        near |= signBit(acrossSquared(x, y, z, normal) - spacing * spacing);
      }
    }
    return near != 0;
  }

  private static float acrossSquared(float x, float y, float z, Vec3 normal) {
    float height = x * normal.x + y * normal.y + z * normal.z;
    return x * x + y * y + z * z - height * height;
  }

  /** Each choice maximises a score whose low bits hold the point's number, so none branches. */
  private int choose(Vec3 normal) {
    float spacing = contacts.spacing();
    indexMask = 2 * Integer.highestOneBit(count) - 1;
    chooseDeepest(DEPTH_TIE * spacing);
    first.load(points, chosen[0]);
    second.set(0, 0, 0);
    if (chooseFarthestFromFirstEdge(1, normal) < spacing * spacing) {
      return 1;
    }
    second.load(points, chosen[1]);
    subtract(second, first, second);
    if (chooseFarthestFromFirstEdge(2, normal) < spacing * spacing) {
      return 2;
    }
    third.load(points, chosen[2]);
    subtract(third, first, third);
    float gain = chooseMostAreaAdded(3, normal);
    return gain > spacing * Math.min(second.length(), 4 * spacing) ? 4 : 3;
  }

  private void chooseDeepest(float tie) {
    float deep = leastDistance(0) + tie;
    float origin = TIE_BREAK.dot(points, 0);
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      int tooHigh = -signBit(deep - distances[i]);
      int score = (rank(TIE_BREAK.dot(points, i) - origin) & ~indexMask) | i;
      best = Math.max(best, (score & ~tooHigh) | (tooHigh << 31));
    }
    chosen[0] = best & indexMask;
  }

  /** Returns the squared distance across the normal. */
  private float chooseFarthestFromFirstEdge(int slot, Vec3 normal) {
    Vec3 edge = second;
    float inverse = 1 / (edge.lengthSquared() + 1e-30f);
    int best = 0;
    for (int i = 0; i < count; i++) {
      float x = points[3 * i] - first.x;
      float y = points[3 * i + 1] - first.y;
      float z = points[3 * i + 2] - first.z;
      float t =
          0.5f + clampMagnitude((x * edge.x + y * edge.y + z * edge.z) * inverse - 0.5f, 0.5f);
      best = better(best, acrossSquared(x - t * edge.x, y - t * edge.y, z - t * edge.z, normal), i);
    }
    return settle(slot, best);
  }

  /** Returns twice the area that the point adds to the triangle. */
  private float chooseMostAreaAdded(int slot, Vec3 normal) {
    cross(second, normal, second);
    float area = -second.dot(third);
    float winding = Math.copySign(1, area);
    cross(normal, third, third);
    int best = 0;
    for (int i = 0; i < count; i++) {
      float x = (points[3 * i] - first.x) * winding;
      float y = (points[3 * i + 1] - first.y) * winding;
      float z = (points[3 * i + 2] - first.z) * winding;
      float pastFirst = x * second.x + y * second.y + z * second.z;
      float pastLast = x * third.x + y * third.y + z * third.z;
      float pastMiddle = -pastFirst - pastLast - abs(area);
      best =
          better(
              best, positivePart(pastFirst) + positivePart(pastLast) + positivePart(pastMiddle), i);
    }
    return settle(slot, best);
  }

  /** Negative scores lose to the initial 0, and the others order as their bits do. */
  private int better(int best, float score, int index) {
    return Math.max(best, (Float.floatToRawIntBits(score) & ~indexMask) | index);
  }

  private float settle(int slot, int best) {
    chosen[slot] = best & indexMask;
    return Float.intBitsToFloat(best & ~indexMask);
  }
}
