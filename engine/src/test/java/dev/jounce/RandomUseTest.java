package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Random calls on a small, crowded world, whose invariants are checked after every step. */
class RandomUseTest {
  @Property(tries = 32, seed = "1", shrinking = ShrinkingMode.OFF)
  void invariantsHoldUnderRandomUse(@ForAll long seed) {
    Player player = new Player(new Random(seed));
    try {
      player.play();
    } finally {
      player.closeWorld();
    }
  }

  private static final class Player extends WorldFixture {
    private static final Shape MESH = grid(6, 6, 1);

    private final Random random;
    private final List<RigidBody> bodies = new ArrayList<>();
    private final List<Constraint> joints = new ArrayList<>();
    private final EventLedger ledger = new EventLedger();
    private final Invariants invariants = new Invariants(world);

    Player(Random random) {
      this.random = random;
    }

    void play() {
      // Without gravity there are many small islands, which sleep and wake beside each other.
      if (random.nextBoolean()) {
        weightless();
      }
      add(random.nextBoolean() ? floor() : BodyDef.fixed(grid(20, 20, 2)));
      Stream.generate(this::anyBody).limit(30).forEach(bodies::add);
      for (int round = 0; round < 60; round++) {
        for (int edits = random.nextInt(4); edits >= 0; edits--) {
          edit();
        }
        invariants.checkRecords();
        for (int steps = random.nextInt(4) == 0 ? 45 : 1; steps > 0; steps--) {
          invariants.checkStep(this::step, ledger);
        }
        assertEquals(bodies.size() + 1, world.rawData().bodies().size());
        assertEquals(joints.size(), world.rawData().constraints().size());
      }
    }

    private void edit() {
      RigidBody body = any(bodies);
      switch (random.nextInt(19)) {
        case 0 -> bodies.add(anyBody());
        case 1 -> {
          bodies.remove(body);
          world.remove(body);
          joints.removeIf(joint -> !joint.isValid());
          bodies.add(anyBody());
        }
        case 2 -> body.setPosition(anyPlace());
        case 3 -> body.setOrientation(anyVector(1).x, anyVector(1).y, 0, 1);
        case 4 -> body.wake();
        case 5 -> body.applyImpulse(anyVector(6), position(body).add(anyVector(0.2f)));
        case 6 -> body.setFriction(random.nextFloat());
        case 7 -> join(body, any(bodies));
        case 8 -> {
          if (!joints.isEmpty()) {
            world.remove(joints.remove(random.nextInt(joints.size())));
          }
        }
        case 9 -> body.addCollider(anyCollider());
        case 10 -> body.colliders().stream().limit(1).forEach(world::remove);
        case 11 -> body.setFilter(new Filter(1 + random.nextInt(3), 1 + random.nextInt(3)));
        case 12 -> body.colliders().stream().limit(1).forEach(each -> each.redefine(anyCollider()));
        case 13 -> {
          if (body.colliders().stream().allMatch(each -> each.shape().isConvex())) {
            body.setMotionType(any(List.of(MotionType.values())));
          }
        }
        case 14 -> {
          RigidBody other = any(bodies);
          if (!other.equals(body)) {
            world.setIgnored(body, other, random.nextInt(3) > 0);
          }
        }
        case 15 -> body.setLocks(any(List.of(Lock.values())), any(List.of(Lock.values())));
        case 16 -> {
          if (body.motionType() == MotionType.KINEMATIC) {
            body.moveTo(position(body).add(anyVector(0.1f)), orientation(body).rotateY(0.1f));
          }
        }
        case 17 -> joints.stream().limit(2).forEach(joint -> joint.setEnabled(!joint.isEnabled()));
        default -> drive(random.nextBoolean() ? body : null);
      }
    }

    /** Stops every kinematic body, and starts this one if it is one. */
    private void drive(RigidBody chosen) {
      for (RigidBody body : bodies) {
        if (body.motionType() == MotionType.KINEMATIC) {
          body.setLinearVelocity(anyVector(body.equals(chosen) ? 1 : 0));
        }
      }
    }

    private void join(RigidBody first, RigidBody second) {
      if (!first.equals(second)) {
        Vector3d middle = position(first).lerp(position(second), 0.5);
        RigidBody base = random.nextInt(5) == 0 ? null : first;
        Vector3f axis = anyVector(1);
        JointDef definition =
            switch (random.nextInt(7)) {
              case 0 -> JointDef.hinge(base, second, middle, axis).limit(-1, 1);
              case 1 -> JointDef.slider(base, second, middle, axis).spring(2, 1);
              case 2 -> JointDef.weld(base, second, middle).breakAt(200, 200);
              case 3 -> JointDef.rope(base, second, position(first), position(second), 4);
              case 4 -> JointDef.coneLimit(base, second, axis, 0.5f);
              default -> JointDef.ball(base, second, middle);
            };
        joints.add(
            world.createJoint(
                definition.collide(random.nextBoolean()).enabled(random.nextInt(6) > 0)));
      }
    }

    private ColliderDef anyCollider() {
      Solid solid = random.nextInt(3) > 0 ? Solid.SPHERE : any(List.of(Solid.values()));
      return ColliderDef.of(solid.shape(random.nextFloat(0.6f, 1.4f)))
          .at(anyVector(0.6f))
          .mass(1)
          .sensor(random.nextInt(3) == 0)
          .material(Material.DEFAULT.withRollingResistance(random.nextInt(2) * 0.1f));
    }

    private RigidBody anyBody() {
      Solid solid = random.nextInt(3) > 0 ? Solid.SPHERE : any(List.of(Solid.values()));
      Shape shape = solid.shape(random.nextFloat(0.6f, 1.4f));
      BodyDef definition =
          switch (random.nextInt(16)) {
            case 0 -> BodyDef.fixed(MESH).rotation(anyVector(0.2f).x, 0, 0, 1);
            case 1 -> BodyDef.fixed(shape);
            case 2, 3 -> BodyDef.kinematic(shape);
            default -> BodyDef.dynamic(shape).mass(random.nextDouble(1, 3));
          };
      return add(
          definition
              .at(anyPlace())
              .asleep(random.nextInt(8) == 0)
              .continuous(random.nextBoolean())
              .linearDamping(4)
              .angularDamping(8)
              .restitution(random.nextInt(5) == 0 ? 0.5f : 0));
    }

    private Vector3d anyPlace() {
      return vector(random.nextDouble(-3, 3), random.nextDouble(0.4, 2), random.nextDouble(-3, 3));
    }

    private Vector3f anyVector(float limit) {
      return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1))
          .mul(limit);
    }

    private <T> T any(List<T> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }
}
