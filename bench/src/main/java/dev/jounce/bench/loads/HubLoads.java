package dev.jounce.bench.loads;

import static dev.jounce.MotionType.DYNAMIC;
import static dev.jounce.MotionType.KINEMATIC;
import static dev.jounce.MotionType.STATIC;
import static dev.jounce.bench.loads.Stage.BALL;
import static dev.jounce.bench.loads.Stage.CRATE;
import static dev.jounce.bench.loads.Stage.TILE;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.Constraint;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Sphere;
import java.util.List;
import org.joml.Vector3d;

/** Loads in which one body has to do with N things. */
final class HubLoads {
  static final List<Load> ALL =
      List.of(
          new Load("crates on one dynamic raft", 1000, HubLoads::raft),
          new Load("crates on one moving platform", 1000, HubLoads::platform),
          new Load("crates whose support is removed", 1000, HubLoads::support),
          new Load("static tiles under one sliding slab", 1000, HubLoads::tiles),
          new Load("mesh cells under one sliding slab", 1000, HubLoads::mesh),
          new Load("parts of a sliding compound", 1000, HubLoads::slidingCompound),
          new Load("parts of a compound that takes off", 1000, HubLoads::risingCompound),
          new Load("parts in each of two stacked compounds", 1000, HubLoads::stackedCompounds),
          new Load("tiles under a compound that is woken", 1000, HubLoads::wokenCompound),
          new Load("parts of a compound, changed and removed", 1000, HubLoads::crumblingCompound),
          new Load("balls on a static compound of as many tiles", 1000, HubLoads::staticCompound),
          new Load("balls in one sensor", 1000, HubLoads::sensor),
          new Load("joints on one body", 1000, HubLoads::joints),
          new Load("joints on one body, removed", 1000, HubLoads::removedJoints),
          new Load("static anchors that one slab is hung from", 1000, HubLoads::anchors),
          new Load("bodies that one slab comes to ignore", 1000, HubLoads::ignored));

  private HubLoads() {}

  private static Runnable raft(Stage stage) {
    stage.addFloor();
    RigidBody raft = stage.add(stage.slab(DYNAMIC, 0.5));
    stage.fill(BodyDef.dynamic(CRATE), 0.75);
    return stage.steps(() -> raft.setLinearVelocity(1, 0, 0));
  }

  private static Runnable platform(Stage stage) {
    stage.add(stage.slab(KINEMATIC, 0).linearVelocity(1, 0, 0).angularVelocity(0, 0.02f, 0));
    stage.fill(BodyDef.dynamic(CRATE), 0.25);
    return stage.steps();
  }

  private static Runnable support(Stage stage) {
    RigidBody floor = stage.addFloor();
    stage.fill(BodyDef.dynamic(CRATE).asleep(true), 0.25);
    stage.settle();
    return stage.edit(() -> stage.world.remove(floor));
  }

  private static Runnable tiles(Stage stage) {
    stage.fill(BodyDef.fixed(TILE), -0.25);
    return slide(stage, stage.slab(DYNAMIC, 0.5));
  }

  private static Runnable mesh(Stage stage) {
    int samples = stage.side + 1;
    float[] heights = new float[samples * samples];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = 0.002f * (i * 7 % 5);
    }
    stage.add(
        BodyDef.fixed(new HeightField(samples, samples, heights, 1, 1)).at(stage.place(0, 0)));
    return slide(stage, stage.slab(DYNAMIC, 0.5));
  }

  private static Runnable slidingCompound(Stage stage) {
    stage.addFloor();
    return slide(stage, stage.compound(DYNAMIC, ColliderDef.of(CRATE), 0.25));
  }

  private static Runnable slide(Stage stage, BodyDef definition) {
    RigidBody body = stage.add(definition);
    return stage.steps(() -> body.setLinearVelocity(1, 0, 0));
  }

  private static Runnable risingCompound(Stage stage) {
    stage.addFloor();
    RigidBody body = stage.add(stage.compound(DYNAMIC, ColliderDef.of(CRATE), 0.25));
    stage.step(1);
    return stage.steps(() -> body.setAngularVelocity(0.02f, 0, 0));
  }

  private static Runnable stackedCompounds(Stage stage) {
    stage.addFloor();
    stage.add(stage.compound(DYNAMIC, ColliderDef.of(CRATE), 0.25));
    return slide(stage, stage.compound(DYNAMIC, ColliderDef.of(CRATE), 0.75));
  }

  private static Runnable wokenCompound(Stage stage) {
    stage.fill(BodyDef.fixed(TILE), -0.25);
    RigidBody body = stage.add(stage.compound(DYNAMIC, ColliderDef.of(CRATE), 0.25).asleep(true));
    stage.settle();
    return stage.edit(body::wake);
  }

  private static Runnable crumblingCompound(Stage stage) {
    stage.addFloor();
    RigidBody body = stage.add(stage.compound(DYNAMIC, ColliderDef.of(CRATE), 0.25));
    stage.step(1);
    return stage.edit(
        () -> {
          body.setFriction(1);
          body.colliders().forEach(stage.world::remove);
        });
  }

  private static Runnable staticCompound(Stage stage) {
    stage.add(stage.compound(STATIC, ColliderDef.of(TILE), -0.25));
    stage.fill(BodyDef.dynamic(BALL).linearVelocity(2, 0, 1), 0.25);
    return stage.steps();
  }

  private static Runnable sensor(Stage stage) {
    stage.add(BodyDef.fixed(ColliderDef.of(new Sphere(stage.side)).sensor(true)));
    stage.fill(BodyDef.dynamic(BALL), 0);
    return stage.steps();
  }

  private static Runnable joints(Stage stage) {
    var _ = hang(stage);
    return stage.steps();
  }

  private static Runnable removedJoints(Stage stage) {
    List<Constraint> joints = hang(stage);
    stage.step(1);
    return stage.edit(() -> joints.forEach(stage.world::remove));
  }

  private static List<Constraint> hang(Stage stage) {
    RigidBody hub = stage.add(stage.slab(DYNAMIC, 2));
    stage.world.createJoint(JointDef.weld(null, hub, new Vector3d()));
    List<RigidBody> balls = stage.fill(BodyDef.dynamic(BALL).linearVelocity(1, 0, 0), 0);
    return stage.each(
        i -> stage.world.createJoint(JointDef.ball(hub, balls.get(i), stage.place(i, 1.5))));
  }

  private static Runnable anchors(Stage stage) {
    List<RigidBody> anchors = stage.fill(BodyDef.fixed(BALL), 5);
    RigidBody slab = stage.add(stage.slab(DYNAMIC, 0));
    stage.step(1);
    return stage.edit(
        () ->
            stage.each(
                i ->
                    stage.world.createJoint(
                        JointDef.ball(anchors.get(i), slab, stage.place(i, 5)))));
  }

  private static Runnable ignored(Stage stage) {
    List<RigidBody> tiles = stage.fill(BodyDef.fixed(TILE), -0.25);
    RigidBody slab = stage.add(stage.slab(DYNAMIC, 0.5));
    stage.step(1);
    return stage.edit(() -> tiles.forEach(tile -> stage.world.setIgnored(slab, tile, true)));
  }
}
