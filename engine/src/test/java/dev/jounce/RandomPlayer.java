package dev.jounce;

import dev.jounce.shape.Shape;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Makes random calls on a small, crowded world. It keeps no objects, so it can go on after a
 * restore.
 */
final class RandomPlayer extends WorldFixture {
  private static final Shape MESH = grid(6, 6, 1);

  private final Random random;
  private List<RigidBody> bodies;
  private List<Constraint> joints;

  RandomPlayer(long seed) {
    this(seed, settings());
  }

  RandomPlayer(long seed, WorldBuilder settings) {
    restart(settings);
    random = new Random(seed);
    populate();
  }

  /** Makes an edit or takes some steps, as a seed says. */
  void move(long seed) {
    random.setSeed(seed);
    if (random.nextBoolean()) {
      edit();
    } else {
      world.update(random.nextDouble(0.1));
    }
  }

  void populate() {
    // Without gravity there are many small islands, which sleep and wake beside each other.
    if (random.nextBoolean()) {
      weightless();
    }
    add(random.nextBoolean() ? floor() : BodyDef.fixed(grid(20, 20, 2)));
    for (int i = 0; i < 30; i++) {
      anyBody();
    }
  }

  void edit() {
    BodySpan all = world.rawData().bodies();
    ConstraintSpan span = world.rawData().constraints();
    bodies =
        IntStream.range(0, all.size()).mapToObj(all::body).filter(body -> body.id() > 0).toList();
    joints = IntStream.range(0, span.size()).mapToObj(span::constraint).toList();
    RigidBody body = any(bodies);
    switch (random.nextInt(19)) {
      case 0 -> anyBody();
      case 1 -> {
        world.remove(body);
        anyBody();
      }
      case 2 -> body.setPosition(anyPlace());
      case 3 -> body.setOrientation(anyVector(1).x, anyVector(1).y, 0, 1);
      case 4 -> body.wake();
      case 5 -> body.applyImpulse(anyVector(6), position(body).add(anyVector(0.2f)));
      case 6 -> body.setFriction(random.nextFloat());
      case 7 -> join(body, any(bodies));
      case 8 -> {
        if (!joints.isEmpty()) {
          world.remove(any(joints));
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
      world.createJoint(definition.collide(random.nextBoolean()).enabled(random.nextInt(6) > 0));
    }
  }

  private ColliderDef anyCollider() {
    Solid solid = random.nextInt(3) > 0 ? Solid.SPHERE : any(List.of(Solid.values()));
    return ColliderDef.of(solid.shape(random.nextFloat(0.6f, 1.4f)))
        .at(anyVector(0.6f))
        .mass(1)
        .reportHits(0.5f)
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
