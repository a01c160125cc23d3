package dev.jounce.scene;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A scene in a world of its own. Each body's user id is its index in the scene. */
public final class LoadedScene implements AutoCloseable {
  private final Scene scene;
  private final World world;
  private final Map<List<Object>, ColliderDef> colliders = new HashMap<>();
  private final List<RigidBody> bodies = new ArrayList<>();

  /**
   * Builds a world and fills it.
   *
   * @param settings threads, back end and the like; the scene sets capacity, gravity and sleep
   * @throws IllegalArgumentException naming the shape, body or joint that the engine refuses
   */
  public LoadedScene(Scene scene, WorldBuilder settings) {
    this.scene = scene;
    var shapes = new ArrayList<Shape>();
    forEach("shapes", scene.shapes(), shape -> shapes.add(toShape(shape)));
    Scene.Capacity capacity = scene.capacity();
    Vector gravity = scene.gravity();
    world =
        settings
            .capacity(capacity.bodies(), capacity.contacts(), capacity.constraints())
            .gravity((float) gravity.x(), (float) gravity.y(), (float) gravity.z())
            .sleep(scene.sleep())
            .build();
    try {
      forEach("bodies", scene.bodies(), body -> add(body, shapes.get(body.shape())));
      forEach("joints", scene.joints(), this::add);
    } catch (RuntimeException e) {
      world.close();
      throw e;
    }
  }

  /** Builds the engine's shape for a scene's. */
  public static Shape toShape(SceneShape shape) {
    return switch (shape) {
      case SceneShape.Box(Vector half) ->
          new Box((float) half.x(), (float) half.y(), (float) half.z());
      case SceneShape.Sphere sphere -> new Sphere((float) sphere.radius());
      case SceneShape.Capsule capsule ->
          new Capsule((float) capsule.radius(), (float) capsule.halfHeight());
      case SceneShape.Hull hull -> new ConvexHull(hull.points());
      case SceneShape.Mesh mesh -> new TriangleMesh(mesh.vertices(), mesh.indices());
    };
  }

  /** Returns the world, which {@link #close()} closes. */
  public World world() {
    return world;
  }

  /** Returns the bodies in the scene's order. */
  public List<RigidBody> bodies() {
    return Collections.unmodifiableList(bodies);
  }

  /** Returns the bodies' present poses in the scene's order. */
  public List<Pose> poses() {
    var poses = new ArrayList<Pose>(bodies.size());
    var p = new Vector3d();
    var q = new Quaternionf();
    for (RigidBody body : bodies) {
      body.position(p);
      body.orientation(q);
      poses.add(new Pose(new Vector(p.x, p.y, p.z), new Rotation(q.x, q.y, q.z, q.w)));
    }
    return poses;
  }

  /** Runs all the scene's steps, and scores the run as a {@link Scorer} does. */
  public Score run(int checkpoints) {
    var scorer = new Scorer(scene, checkpoints);
    for (int step = -scene.warmupSteps(); step < scene.steps(); step++) {
      world.step(Scene.TIME_STEP);
      if (step >= 0) {
        scorer.afterStep(this::poses);
      }
    }
    return scorer.score();
  }

  @Override
  public void close() {
    world.close();
  }

  private void add(SceneBody body, Shape shape) {
    ColliderDef collider =
        colliders.computeIfAbsent(
            List.of(body.shape(), body.material()),
            _ ->
                ColliderDef.of(shape)
                    .density((float) body.material().density())
                    .friction((float) body.material().friction())
                    .restitution((float) body.material().restitution()));
    BodyDef def =
        switch (body.motion()) {
          case STATIC -> BodyDef.fixed(collider);
          case KINEMATIC -> BodyDef.kinematic(collider);
          case DYNAMIC -> BodyDef.dynamic(collider);
        };
    if (body.motion() != SceneBody.Motion.STATIC) {
      Vector v = body.linearVelocity();
      Vector w = body.angularVelocity();
      def =
          def.linearVelocity((float) v.x(), (float) v.y(), (float) v.z())
              .angularVelocity((float) w.x(), (float) w.y(), (float) w.z());
    }
    Vector p = body.pose().position();
    Rotation q = body.pose().rotation();
    bodies.add(
        world.createBody(
            def.at(p.x(), p.y(), p.z())
                .rotation((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w())
                .userId(bodies.size())));
  }

  private void add(SceneJoint joint) {
    Vector at = joint.anchor();
    world.createJoint(
        JointDef.ball(bodies.get(joint.bodyA()), bodies.get(joint.bodyB()), at.x(), at.y(), at.z())
            .collide(joint.collide()));
  }

  private static <T> void forEach(String key, List<T> items, Consumer<T> action) {
    for (int i = 0; i < items.size(); i++) {
      try {
        action.accept(items.get(i));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(key + "[" + i + "]: " + e.getMessage(), e);
      }
    }
  }
}
