package dev.jounce.engine.body;

import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.signBit;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.solver.Tuning;

/** Works out bodies' padded boxes for the broad phase, for one worker. */
final class BoxFitter {
  /** The latest answer. */
  final Aabb box = new Aabb();

  /** After {@link #refit}, how far the body may move, in any way, before its box needs a look. */
  float room;

  private final Bodies bodies;
  private final Placements placements;
  private final BroadPhase broadPhase;
  private final Pose pose = new Pose();
  private final Pose scratch = new Pose();
  private final Aabb needed = new Aabb();

  BoxFitter(Bodies bodies, Placements placements, BroadPhase broadPhase) {
    this.bodies = bodies;
    this.placements = placements;
    this.broadPhase = broadPhase;
  }

  /** A cheap bound on a vector's length. */
  static float span(float x, float y, float z) {
    return Math.abs(x) + Math.abs(y) + Math.abs(z);
  }

  /** Makes a box for a body that will travel so far in a step. */
  Aabb fit(int id, Vec3 travel) {
    findNeeded(id);
    fatten(id, travel, padding(id));
    return box;
  }

  /**
   * Makes a new box, and says so, if the body is about to leave its own or that is far too large.
   */
  boolean refit(int id, Vec3 travel) {
    findNeeded(id);
    broadPhase.box(id, box);
    double[] origins = placements.origins;
    float lowX = (float) (origins[3 * id] - box.minX) + needed.minX;
    float lowY = (float) (origins[3 * id + 1] - box.minY) + needed.minY;
    float lowZ = (float) (origins[3 * id + 2] - box.minZ) + needed.minZ;
    float highX = (float) (box.maxX - origins[3 * id]) - needed.maxX;
    float highY = (float) (box.maxY - origins[3 * id + 1]) - needed.maxY;
    float highZ = (float) (box.maxZ - origins[3 * id + 2]) - needed.maxZ;
    float least =
        Scalars.ofRank(
            Math.min(lesser(lowX, highX), Math.min(lesser(lowY, highY), lesser(lowZ, highZ))));
    float reach = span(travel.x, travel.y, travel.z) * stepsAhead(id, travel);
    float padding = padding(id);
    float excess = lowX + lowY + lowZ + highX + highY + highZ - 9 * padding;
    int leaves =
        leavesBox(lowX, highX, travel.x)
            | leavesBox(lowY, highY, travel.y)
            | leavesBox(lowZ, highZ, travel.z);
    if ((leaves | signBit(least) | signBit(2 * reach - excess)) != 0) {
      fatten(id, travel, padding);
      room = reach < padding ? padding : 0;
      return true;
    }
    room = excess < 0 ? least : 0;
    return false;
  }

  /** The body's bounds about its origin, with its half of the contact margin. */
  private void findNeeded(int id) {
    float[] q = placements.rotations;
    pose.set(0, 0, 0, q[4 * id], q[4 * id + 1], q[4 * id + 2], q[4 * id + 3]);
    bodies.form(id).bounds(pose, scratch, needed);
    needed.expand(Tuning.CONTACT_MARGIN / 2);
  }

  private float padding(int id) {
    float radius = bodies.isStatic(id) ? 0 : bodies.form(id).radius;
    float least = Scalars.min(Tuning.SMALL_BOUNDS_SHARE * radius, Tuning.SMALL_BOUNDS_PADDING);
    // A long or hollow body, such as a moving mesh, would gain pairs from more.
    return Math.clamp(Tuning.BOUNDS_PADDING * radius, least, Tuning.MAX_BOUNDS_PADDING);
  }

  private float stepsAhead(int id, Vec3 travel) {
    float way = span(travel.x, travel.y, travel.z);
    float longest = Scalars.max(Tuning.LONGEST_STRETCH, bodies.form(id).radius);
    return way * Tuning.BOUNDS_STEPS <= longest
        ? Tuning.BOUNDS_STEPS
        : Scalars.max(longest / way, Tuning.FEWEST_BOUNDS_STEPS);
  }

  private void fatten(int id, Vec3 travel, float padding) {
    double[] origins = placements.origins;
    float steps = stepsAhead(id, travel);
    float x = travel.x * steps;
    float y = travel.y * steps;
    float z = travel.z * steps;
    box.set(
        below(origins[3 * id] + (needed.minX - padding - positivePart(-x))),
        below(origins[3 * id + 1] + (needed.minY - padding - positivePart(-y))),
        below(origins[3 * id + 2] + (needed.minZ - padding - positivePart(-z))),
        -below(-origins[3 * id] - (needed.maxX + padding + positivePart(x))),
        -below(-origins[3 * id + 1] - (needed.maxY + padding + positivePart(y))),
        -below(-origins[3 * id + 2] - (needed.maxZ + padding + positivePart(z))));
  }

  /** Returns 1 or 0. */
  private static int leavesBox(float roomBelow, float roomAbove, float travel) {
    return signBit(roomBelow + travel) | signBit(roomAbove - travel);
  }

  private static int lesser(float a, float b) {
    return Math.min(Scalars.rank(a), Scalars.rank(b));
  }

  /** A float that is not above {@code value}, found without a branch. */
  private static float below(double value) {
    return (float) (value - Math.abs(value) * 0x1p-23);
  }
}
