package dev.jounce.bench.loads;

import static dev.jounce.bench.loads.Stage.BALL;
import static dev.jounce.bench.loads.Stage.CRATE;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.Vehicle;
import dev.jounce.VehicleDef;
import dev.jounce.shape.Box;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** Loads in which N things lie still beside a few busy ones, so that N should not matter. */
final class IdleLoads {
  static final List<Load> ALL =
      List.of(
          new Load("sleeping crates", 1000, stage -> beside(stage, IdleLoads::crates)),
          new Load(
              "sleeping crates, each in a sensor",
              1000,
              stage -> beside(stage, IdleLoads::sensors)),
          new Load("sleeping breakable joints", 1000, stage -> beside(stage, IdleLoads::joints)),
          new Load("parked cars", 300, stage -> beside(stage, IdleLoads::cars)));

  private IdleLoads() {}

  /** One of a hundred balls is replaced in each step. */
  private static Runnable beside(Stage stage, Consumer<Stage> filler) {
    stage.addFloor();
    filler.accept(stage);
    stage.settle();
    BodyDef ball = BodyDef.dynamic(BALL).linearVelocity(0, 0, 1).gravityScale(0);
    Deque<RigidBody> balls = new ArrayDeque<>();
    for (int i = 0; i < 100; i++) {
      balls.add(stage.add(ball.at(i, 50, 0)));
    }
    stage.step(8);
    return stage.steps(
        () -> {
          RigidBody oldest = balls.remove();
          ball.at(oldest.position(new Vector3d()));
          stage.world.remove(oldest);
          balls.add(stage.add(ball));
        });
  }

  private static List<RigidBody> crates(Stage stage) {
    return stage.fill(BodyDef.dynamic(CRATE).asleep(true), 0.25);
  }

  private static void sensors(Stage stage) {
    var _ = crates(stage);
    stage.fill(BodyDef.fixed(ColliderDef.of(BALL).sensor(true)), 0.5);
  }

  private static void joints(Stage stage) {
    for (RigidBody crate : crates(stage)) {
      stage.world.createJoint(
          JointDef.ball(null, crate, crate.position(new Vector3d())).breakAt(1e9f, 1e9f));
    }
  }

  private static void cars(Stage stage) {
    VehicleDef wheels = VehicleDef.car(1.6f, 2.6f, 0);
    BodyDef chassis = BodyDef.dynamic(new Box(0.9f, 0.2f, 2)).mass(1200);
    for (int i = 0; i < stage.count; i++) {
      new Vehicle(stage.add(chassis.at(stage.place(i, 0.52).mul(5, 1, 5))), wheels).setBrake(1);
    }
  }
}
