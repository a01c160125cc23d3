package dev.jounce.samples.city;

import dev.jounce.RigidBody;
import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.UpdateBefore;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.Force;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.ecs.standard.FixedStepGroup;
import dev.jounce.samples.traffic.Player;
import dev.jounce.samples.traffic.RoadSection.Point;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Flies the player's car by force and torque alone, so that what it hits can stop or spin it. */
@UpdateInGroup(FixedStepGroup.class)
@UpdateBefore(PhysicsSystem.class)
final class Pilot extends EcsSystem {
  static final float TOP_SPEED = 100;
  private static final float MASS = 1_200;
  private static final float RESPONSE = 2;
  private static final float TORQUE = 30_000;
  private static final Body BODY =
      Body.dynamic(Car.HULL)
          .withMass(MASS)
          .withGravityScale(0)
          .withDamping(0, 8)
          .withContinuous(true);

  private final long car;
  private final Vector3f wanted = new Vector3f();
  private boolean onRail = true;

  Pilot(EntityManager world) {
    Transform start = Transform.of(Rail.at(0, new Vector3d()), new Quaternionf());
    car = world.create(new Car(0), start, BODY, Player.class, Force.class);
  }

  long car() {
    return car;
  }

  void fly(Vector3fc velocity) {
    if (!(velocity.length() <= TOP_SPEED)) {
      throw new IllegalArgumentException(
          "velocity must be at most 100 m/s, but is " + velocity.length());
    }
    onRail = false;
    wanted.set(velocity);
  }

  @Override
  protected void onUpdate() {
    RigidBody body = world().system(PhysicsSystem.class).body(car);
    if (onRail) {
      // Aiming a little ahead makes up for the time that the car takes to respond.
      Vector3d aim = Rail.at(time().elapsed() + 1 / RESPONSE, new Vector3d());
      wanted.set(aim.sub(body.position(new Vector3d())).mul(RESPONSE));
      if (wanted.length() > TOP_SPEED) {
        wanted.normalize(TOP_SPEED);
      }
    }
    Vector3f velocity = body.linearVelocity(new Vector3f());
    Vector3f force = wanted.sub(velocity, new Vector3f()).mul(MASS * RESPONSE);
    Quaternionf turn = body.orientation(new Quaternionf());
    Vector3f heading = wanted.div(wanted.length() + 1, new Vector3f());
    Vector3f torque = turn.transformPositiveZ(new Vector3f()).cross(heading);
    torque.add(turn.transformPositiveY(new Vector3f()).cross(0, 1, 0)).mul(TORQUE);
    world().set(car, new Force(force.x, force.y, force.z, torque.x, torque.y, torque.z));
    world().set(car, new Player(Point.of(velocity)));
  }
}
