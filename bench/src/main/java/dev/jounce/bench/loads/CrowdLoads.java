package dev.jounce.bench.loads;

import static dev.jounce.bench.loads.Stage.BALL;
import static dev.jounce.bench.loads.Stage.CRATE;

import dev.jounce.BodyDef;
import dev.jounce.CharacterController;
import dev.jounce.CharacterDef;
import dev.jounce.ColliderDef;
import dev.jounce.Drive;
import dev.jounce.JointDef;
import dev.jounce.Query;
import dev.jounce.Ragdoll;
import dev.jounce.RagdollDef;
import dev.jounce.RigidBody;
import dev.jounce.SoftBody;
import dev.jounce.SoftBodyDef;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.Force;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Loads in which N things are all busy. */
final class CrowdLoads {
  static final List<Load> ALL =
      List.of(
          new Load("pebbles of 2 cm round boulders of 20 m", 1000, CrowdLoads::pebbles),
          new Load("balls that cross as many sensors", 1000, CrowdLoads::sensors),
          new Load("crates, a tenth replaced each step", 1000, CrowdLoads::spawning),
          new Load("crates that all wake", 1000, CrowdLoads::waking),
          new Load("bodies, each moved and then found by a ray", 1000, CrowdLoads::rays),
          new Load("bullets that hit as many crates", 1000, CrowdLoads::bullets),
          new Load("thin rods and plates that spin on hills", 100, CrowdLoads::spinners),
          new Load("crates with callbacks, hits and a pair filter", 1000, CrowdLoads::callbacks),
          new Load("links of one chain", 1000, CrowdLoads::chain),
          new Load("particles of a cloth on a ball", 1000, CrowdLoads::cloth),
          new Load("ragdolls that follow a pose", 100, CrowdLoads::ragdolls),
          new Load("characters in a throng", 300, CrowdLoads::characters),
          new Load("entities, a tenth replaced each frame", 1000, CrowdLoads::entities));

  private CrowdLoads() {}

  private static Runnable pebbles(Stage stage) {
    stage.addFloor();
    for (int i = -1; i <= 1; i++) {
      stage.add(BodyDef.dynamic(new Sphere(10)).at(21 * i, 10, 0).linearVelocity(0, 0, 3));
    }
    stage.fill(BodyDef.dynamic(new Box(0.01f, 0.01f, 0.01f)).angularVelocity(5, 0, 0), 0.1);
    return stage.steps();
  }

  private static Runnable sensors(Stage stage) {
    stage.fill(BodyDef.fixed(ColliderDef.of(CRATE).sensor(true)), 0);
    stage.fill(BodyDef.dynamic(BALL).linearVelocity(5, 0, 3).gravityScale(0), 0);
    return stage.steps();
  }

  private static Runnable spawning(Stage stage) {
    stage.addFloor();
    BodyDef crate = BodyDef.dynamic(CRATE);
    List<RigidBody> crates = new ArrayList<>(stage.fill(crate, 0.25));
    Random random = new Random(1);
    return stage.steps(
        () -> {
          for (int i = random.nextInt(10); i < stage.count; i += 10) {
            stage.world.remove(crates.get(i));
            crates.set(i, stage.add(crate.at(stage.place(i, 0.3))));
          }
        });
  }

  private static Runnable waking(Stage stage) {
    stage.addFloor();
    stage.fill(BodyDef.dynamic(Stage.TILE).asleep(true), 0.25);
    stage.settle();
    return stage.edit(() -> stage.world.setGravity(0, -9, 0));
  }

  private static Runnable rays(Stage stage) {
    List<RigidBody> bodies = stage.fill(BodyDef.kinematic(CRATE), 0);
    Query query = stage.world.newQuery();
    return () -> {
      for (int i = 0; i < stage.count; i++) {
        Vector3d place = stage.place(stage.count - 1 - i, 1);
        bodies.get(i).setPosition(place);
        query.ray(place.x, 5, place.z, 0, -9, 0).nearest();
      }
    };
  }

  private static Runnable bullets(Stage stage) {
    stage.addFloor();
    stage.fill(BodyDef.dynamic(CRATE), 0.25);
    stage.fill(BodyDef.dynamic(new Sphere(0.02f)).continuous(true).linearVelocity(0, -300, 0), 20);
    return stage.steps();
  }

  private static Runnable spinners(Stage stage) {
    int samples = 2 * stage.side + 4;
    float[] heights = new float[samples * samples];
    for (int i = 0; i < heights.length; i++) {
      heights[i] =
          (float) (0.2 * Math.sin(0.5 * (i % samples)) * Math.cos(0.4 * Math.floorDiv(i, samples)));
    }
    stage.add(
        BodyDef.fixed(new HeightField(samples, samples, heights, 1, 1))
            .at(-samples / 2.0, 0, -samples / 2.0));
    List<Shape> shapes = List.of(new Capsule(0.005f, 0.5f), new Box(0.5f, 0.002f, 0.5f));
    for (int i = 0; i < stage.count; i++) {
      stage.add(
          BodyDef.dynamic(shapes.get(i % 2))
              .at(stage.place(i, 0.4).mul(2))
              .angularVelocity(5, 30, 3));
    }
    stage.step(20);
    return stage.steps();
  }

  private static Runnable callbacks(Stage stage) {
    stage.addFloor();
    stage.world.setPairFilter((a, b) -> !a.equals(b));
    ColliderDef crate =
        ColliderDef.of(CRATE).reportHits(0).contactCallback(contact -> contact.setFriction(0));
    stage.fill(BodyDef.dynamic(crate).linearVelocity(1, 0, 0), 0.3);
    return stage.steps();
  }

  private static Runnable chain(Stage stage) {
    RigidBody last = null;
    for (int i = 0; i < stage.count; i++) {
      RigidBody link = stage.add(BodyDef.dynamic(BALL).at(i + 0.5, 0, 0));
      stage.world.createJoint(JointDef.ball(last, link, i, 0, 0).breakAt(1e9f, 1e9f));
      last = link;
    }
    return stage.steps();
  }

  private static Runnable cloth(Stage stage) {
    float size = 0.1f * stage.side;
    stage.add(BodyDef.fixed(new Sphere(size)).at(0, -size, 0));
    SoftBodyDef sheet = SoftBodyDef.sheet(size, size, stage.side, stage.side);
    var _ = new SoftBody(stage.world, sheet, new Vector3d(0, 0.05, 0), new Quaternionf());
    return stage.steps();
  }

  private static Runnable ragdolls(Stage stage) {
    stage.addFloor();
    RagdollDef person = RagdollDef.humanoid(1.8f, 70);
    List<Ragdoll> dolls =
        stage.each(i -> new Ragdoll(stage.world, person, stage.place(i, 0), new Quaternionf()));
    dolls.forEach(doll -> doll.drive(Drive.spring(5, 1)));
    Quaternionf turn = new Quaternionf();
    List<Quaternionf> pose = Collections.nCopies(11, turn);
    return stage.steps(
        () -> {
          turn.rotateX(0.01f);
          dolls.forEach(doll -> doll.setPose(pose));
        });
  }

  private static Runnable characters(Stage stage) {
    stage.addFloor();
    for (int i = 0; i < stage.count; i++) {
      Vector3d at = stage.place(i, 0);
      new CharacterController(stage.world, CharacterDef.capsule(0.4f, 1.8f).at(at.x, 0, at.z))
          .walk(i % 3 - 1, i % 5 - 2);
    }
    return stage.steps();
  }

  private static Runnable entities(Stage stage) {
    EcsWorld world = stage.entities();
    world.create(Body.fixed(new Plane()), Transform.at(0, 0, 0));
    Body crate = Body.dynamic(CRATE);
    Force wind = new Force(100, 0, 0, 0, 0, 0);
    IntFunction<Long> spawn =
        i -> world.create(crate, wind, Transform.of(stage.place(i, 0.25), new Quaternionf()));
    List<Long> crates = new ArrayList<>(stage.each(spawn));
    return () -> {
      for (int frame = 0; frame < 20; frame++) {
        for (int i = frame % 10; i < stage.count; i += 10) {
          world.destroy(crates.get(i));
          crates.set(i, spawn.apply(i));
        }
        world.update(Stage.STEP);
      }
    };
  }
}
