package dev.jounce.engine.contact;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The two bodies, and the two of their colliders, that one worker is looking at. */
public final class Encounter {
  /** Stands for the only collider of a body, whose id is looked up if anyone asks. */
  private static final int LONE = -1;

  public final int worker;
  public int bodyA;
  public int bodyB;

  /** Decides whose exception a step throws: that of the lowest encounter. */
  public long rank;

  /** Body B in body A's frame. */
  public final Pose bodyPose = new Pose();

  /** How far body B is to travel, in body A's frame. */
  public final Vec3 bodyTravel = new Vec3();

  public final Touches touches = new Touches();

  /** Its pose is collider B's in collider A's frame. */
  final Sweeper sweeper = new Sweeper();

  /** The travel in collider A's frame. */
  final Vec3 travel = new Vec3();

  private final Colliders colliders;
  private final Placements placements;
  private final Candidates candidates;
  private final Pose inverse = new Pose();
  private @Nullable Fixture a;
  private @Nullable Fixture b;
  private int colliderA;
  private int colliderB;

  public Encounter(int worker, Colliders colliders, Placements placements) {
    this.worker = worker;
    this.colliders = colliders;
    this.placements = placements;
    candidates = new Candidates(colliders);
  }

  public Fixture a() {
    return Objects.requireNonNull(a);
  }

  public Fixture b() {
    return Objects.requireNonNull(b);
  }

  public int colliderA() {
    return colliderA == LONE ? colliders.first(bodyA) : colliderA;
  }

  public int colliderB() {
    return colliderB == LONE ? colliders.first(bodyB) : colliderB;
  }

  /** Takes two bodies, and B's pose in A's frame as a position and a quaternion. */
  void meet(int first, int second, float[] pose) {
    bodyA = first;
    bodyB = second;
    bodyPose.set(pose[0], pose[1], pose[2], pose[3], pose[4], pose[5], pose[6]);
  }

  /**
   * Takes the travel from the bodies' motion: {@code TRAVEL} or {@code MOVED} of the placements.
   */
  void takeTravel(int which) {
    float[] motion = placements.motion;
    int ofA = bodyA * Placements.MOTION_STRIDE + which;
    int ofB = bodyB * Placements.MOTION_STRIDE + which;
    bodyTravel.set(
        motion[ofB] - motion[ofA],
        motion[ofB + 1] - motion[ofA + 1],
        motion[ofB + 2] - motion[ofA + 2]);
    placements.toLocal(bodyA, bodyTravel);
  }

  /** Returns how many pairs of colliders come within {@code margin} on the way. */
  int listCandidates(float margin) {
    return candidates.list(bodyA, bodyB, bodyPose, bodyTravel, margin);
  }

  /** Turns to one of the candidates, and says whether their filters let them meet. */
  boolean pick(int candidate) {
    colliderA = candidates.colliderA(candidate);
    colliderB = candidates.colliderB(candidate);
    a = colliders.fixture(colliderA);
    b = colliders.fixture(colliderB);
    sweeper.hint = 0;
    return a.spec.filter().meets(b.spec.filter());
  }

  /** Turns to the colliders of two bodies that have one each. */
  void pickLone(Fixture ofA, Fixture ofB) {
    colliderA = LONE;
    colliderB = LONE;
    // Storing a reference costs a write barrier, and neighbours often share their fixtures.
    if (!ofA.equals(a)) {
      a = ofA;
    }
    if (!ofB.equals(b)) {
      b = ofB;
    }
  }

  /** Says which colliders a callback is to be asked about. */
  void name(int first, int second) {
    colliderA = first;
    colliderB = second;
  }

  boolean areSolid() {
    return a().has(Form.SOLID) && b().has(Form.SOLID);
  }

  /** Works out the colliders' pose and travel from the bodies'. */
  void place() {
    sweeper.pose.set(b().place(bodyPose, sweeper.pose));
    travel.set(bodyTravel);
    Pose offset = a().offset;
    if (offset != null) {
      inverse.setInverse(offset);
      sweeper.pose.setProduct(inverse, sweeper.pose);
      inverse.rotate(travel, travel);
    }
  }

  /** Turns the colliders' pose and travel into those of A in B's frame. */
  void reverse() {
    inverse.setInverse(sweeper.pose);
    sweeper.pose.set(inverse);
    Vec3.scale(travel, -1, travel);
    inverse.rotate(travel, travel);
  }

  /** Moves the touches from the colliders' frames to the bodies'. */
  void moveTouchesToBodies() {
    Pose ofA = a().offset;
    Pose ofB = b().offset;
    for (int i = 0; (ofA != null || ofB != null) && i < touches.count(); i++) {
      Manifold manifold = touches.manifold(i);
      if (ofA != null) {
        ofA.rotate(manifold.normal, manifold.normal);
        transform(ofA, manifold.anchorA, manifold.count);
      }
      if (ofB != null) {
        transform(ofB, manifold.anchorB, manifold.count);
      }
    }
  }

  /** The surface of a touch, as the materials or a callback have it. */
  public ContactSurface surface(int touch) {
    ContactSurface surface = touches.surface(touch);
    if (!surface.known) {
      surface.combine(this, touches.manifold(touch).material);
    }
    return surface;
  }

  private static void transform(Pose pose, Vec3[] points, int count) {
    for (int k = 0; k < count; k++) {
      pose.transform(points[k], points[k]);
    }
  }
}
