package dev.jounce;

import static dev.jounce.WorldFixture.STEP;
import static dev.jounce.WorldFixture.assertBelow;
import static dev.jounce.WorldFixture.orientation;
import static dev.jounce.WorldFixture.position;
import static dev.jounce.WorldFixture.spin;
import static dev.jounce.WorldFixture.velocity;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.shape.Sphere;
import dev.jounce.solver.Tuning;
import dev.jounce.solver.graph.Colors;
import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** What must be true of any world, checked through the users' API. */
final class Invariants {
  /** A recycled manifold may be this much out of date. */
  private static final double WIDEST_GAP = Tuning.CONTACT_MARGIN + Tuning.RECYCLE_DISTANCE + 1e-3;

  private record Pair(int low, int high) {
    static Pair of(RigidBody a, RigidBody b) {
      return new Pair(Math.min(a.id(), b.id()), Math.max(a.id(), b.id()));
    }
  }

  private record Ball(
      Collider collider, RigidBody body, Vector3d centre, Vector3d velocity, float radius) {
    static Ball of(Collider collider) {
      RigidBody body = collider.body();
      Vector3d centre =
          body.toWorld(new Vector3d(collider.localPosition(new Vector3f())), new Vector3d());
      return new Ball(
          collider, body, centre, WorldFixture.velocity(body), collider.shape().roundness());
    }
  }

  private final World world;

  private final RawData raw;
  private final Set<Set<Collider>> touching = new HashSet<>();
  private final Set<Pair> shielded = new HashSet<>();
  private final Set<List<Integer>> colorsOfBodies = new HashSet<>();

  Invariants(World world) {
    this.world = world;
    raw = world.rawData();
  }

  /** Runs a step. Its contacts must be those of where the spheres were before it. */
  void checkStep(Runnable step, EventLedger ledger) {
    BodySpan bodies = raw.bodies();
    List<Ball> balls =
        IntStream.range(0, bodies.size())
            .mapToObj(bodies::body)
            .flatMap(body -> body.colliders().stream())
            .filter(collider -> collider.shape() instanceof Sphere)
            .map(Ball::of)
            .toList();
    step.run();
    ledger.take(world.events());
    ledger.checkAgainst(world);
    checkRecords();
    for (int i = 0; i < balls.size(); i++) {
      for (int j = 0; j < i; j++) {
        checkSpheres(balls.get(i), balls.get(j));
        checkSensor(balls.get(i), balls.get(j), ledger);
        checkSensor(balls.get(j), balls.get(i), ledger);
      }
    }
  }

  void checkRecords() {
    touching.clear();
    shielded.clear();
    colorsOfBodies.clear();
    checkBodies();
    checkJoints();
    checkContacts();
  }

  private void checkBodies() {
    BodySpan bodies = raw.bodies();
    int awake = raw.activeBodies().size();
    for (int i = 0; i < bodies.size(); i++) {
      RigidBody body = bodies.body(i);
      assertEquals(bodies.id(i), body.id());
      assertEquals(i < awake, body.isAwake());
      assertFalse(body.isAwake() && body.motionType() == MotionType.STATIC);
      assertTrue(position(body).isFinite());
      assertEquals(1, orientation(body).lengthSquared(), 1e-4);
      double motion = velocity(body).length() + spin(body).length();
      assertTrue(body.isAwake() ? Double.isFinite(motion) : motion == 0);
    }
  }

  private void checkJoints() {
    ConstraintSpan joints = raw.constraints();
    int active = raw.activeConstraints().size();
    for (int i = 0; i < joints.size(); i++) {
      MemorySegment data = joints.constraint(i).handle().data();
      assertTrue(joints.constraint(i).force(new Vector3f()).isFinite());
      assertTrue(Double.isFinite(joints.constraint(i).position()));
      RigidBody a = joints.bodyA(i);
      boolean idle =
          !joints.constraint(i).isEnabled()
              || !(isDynamic(joints.bodyB(i)) || (a != null && isDynamic(a)));
      assertEquals(idle, ConstraintData.color(data) < 0);
      if (idle) {
        assertFalse(i < active);
        continue;
      }
      checkEdge(a, joints.bodyB(i), i < active, ConstraintData.color(data));
      assertTrue(joints.substepImpulse(i, new Vector3f()).isFinite());
      if (a != null && !joints.constraint(i).collides()) {
        shielded.add(Pair.of(joints.bodyA(i), joints.bodyB(i)));
      }
    }
  }

  private void checkContacts() {
    ContactSpan contacts = raw.contacts();
    int active = raw.activeContacts().size();
    for (int i = 0; i < contacts.size(); i++) {
      Arbiter contact = contacts.arbiter(i);
      RigidBody a = contact.bodyA();
      Pair pair = Pair.of(a, contact.bodyB());
      checkEdge(a, contact.bodyB(), i < active, ContactData.color(contact.handle().data()));
      Collider first = contact.colliderA();
      assertTrue(
          touching.add(Set.of(first, contact.colliderB()))
              || !first.shape().isConvex()
              || first.hasContactGenerator()
              || contact.colliderB().hasContactGenerator(),
          "a second contact");
      assertTrue(
          meet(first, contact.colliderB()) && !first.isSensor() && !contact.colliderB().isSensor(),
          "a contact that is filtered out");
      assertFalse(shielded.contains(pair), "a contact that a joint forbids");
      assertEquals(1, contact.normal(new Vector3f()).length(), 1e-3);
      assertTrue(contact.pointCount() >= 1 && contact.pointCount() <= 4);
      for (int point = 0; point < contact.pointCount(); point++) {
        assertTrue(contact.pointOnB(point, new Vector3d()).isFinite());
        assertTrue(Float.isFinite(contact.normalImpulse(point)));
      }
    }
  }

  private void checkEdge(RigidBody a, RigidBody b, boolean active, int color) {
    assertEquals(MotionType.DYNAMIC, b.motionType());
    assertEquals(b.isAwake(), active, "a record is active while its dynamic bodies are awake");
    takeColor(b, color);
    if (a != null && isDynamic(a)) {
      assertEquals(a.isAwake(), active, "an island sleeps as one");
      takeColor(a, color);
    } else {
      assertTrue(active || a == null || !a.isAwake(), "a sleeper on an awake kinematic body");
    }
  }

  private void takeColor(RigidBody body, int color) {
    assertTrue(
        color == Colors.OVERFLOW || colorsOfBodies.add(List.of(body.id(), color)),
        "a body has two records of one colour");
  }

  private boolean meet(Collider a, Collider b) {
    return !a.body().equals(b.body())
        && a.filter().meets(b.filter())
        && !world.isIgnored(a.body(), b.body());
  }

  private void checkSensor(Ball sensor, Ball visitor, EventLedger ledger) {
    boolean may =
        sensor.collider.isSensor()
            && !visitor.collider.isSensor()
            && visitor.body.motionType() != MotionType.STATIC
            && meet(sensor.collider, visitor.collider);
    double gap = sensor.centre.distance(visitor.centre) - sensor.radius - visitor.radius;
    if (ledger.isInside(sensor.collider, visitor.collider)) {
      assertTrue(
          may && (gap < 0.005 || ledger.hasJustEntered(sensor.collider, visitor.collider)),
          () -> "inside a sensor at a gap of " + gap);
    } else {
      assertFalse(may && gap < -0.005, () -> "unnoticed by a sensor at a gap of " + gap);
    }
  }

  private void checkSpheres(Ball a, Ball b) {
    if (a.collider.isSensor() || b.collider.isSensor() || !meet(a.collider, b.collider)) {
      return;
    }
    Pair pair = Pair.of(a.body, b.body);
    double gap = a.centre.distance(b.centre) - a.radius - b.radius;
    if (touching.contains(Set.of(a.collider, b.collider))) {
      double travel = a.velocity.distance(b.velocity) * STEP;
      // A target gives a kinematic body its velocity within the step.
      travel +=
          a.body.motionType() == MotionType.KINEMATIC || b.body.motionType() == MotionType.KINEMATIC
              ? 0.2
              : 0;
      assertBelow(WIDEST_GAP + travel, gap, "the gap of a contact");
    } else if (gap < 0
        && !shielded.contains(pair)
        && !(gap > -Tuning.CONTACT_MARGIN && mayBeHidden(a.body, b.body))) {
      assertFalse(
          isDynamic(a.body) || isDynamic(b.body),
          () -> a.body + " and " + b.body + " have no contact at a gap of " + gap);
    }
  }

  /**
   * A graze with an immovable body counts for nothing if a deeper contact with another covers it.
   */
  private boolean mayBeHidden(RigidBody a, RigidBody b) {
    RigidBody moving = isDynamic(a) ? a : b;
    RigidBody other = isDynamic(a) ? b : a;
    boolean touchesStatic = false;
    for (ArbiterCursor cursor = moving.arbiters(new ArbiterCursor()); cursor.next(); ) {
      touchesStatic |= !isDynamic(cursor.other().body());
    }
    return touchesStatic && !isDynamic(other);
  }

  private static boolean isDynamic(RigidBody body) {
    return body.motionType() == MotionType.DYNAMIC;
  }
}
