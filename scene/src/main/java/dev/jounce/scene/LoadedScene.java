package dev.jounce.scene;

import dev.jounce.Axis;
import dev.jounce.BodyDef;
import dev.jounce.CapacityException;
import dev.jounce.ColliderDef;
import dev.jounce.Drive;
import dev.jounce.JointDef;
import dev.jounce.Lock;
import dev.jounce.RigidBody;
import dev.jounce.StepOptions;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A scene in a world of its own. */
public final class LoadedScene implements AutoCloseable {
  private final Scene scene;
  private final World world;
  private final Map<SceneCollider, ColliderDef> colliders = new HashMap<>();
  private final List<RigidBody> bodies = new ArrayList<>();

  /**
   * Builds a world and fills it.
   *
   * @param settings threads, back end and the like; the scene sets capacity, gravity and sleep, and
   *     the step options unless it has the default ones
   * @throws IllegalArgumentException naming the setting, body or joint that the engine refuses
   */
  public LoadedScene(Scene scene, WorldBuilder settings) {
    this.scene = scene;
    if (!scene.stepOptions().equals(StepOptions.DEFAULT)) {
      settings.stepOptions(scene.stepOptions());
    }
    Scene.Capacity capacity = scene.capacity();
    Vector gravity = scene.gravity();
    world =
        settings
            .capacity(capacity.bodies(), capacity.contacts(), capacity.constraints())
            .gravity((float) gravity.x(), (float) gravity.y(), (float) gravity.z())
            .sleep(scene.sleep())
            .build();
    try {
      forEach("bodies", scene.bodies(), this::add);
      forEach("joints", scene.joints(), this::add);
      forEach(
          "ignoredPairs",
          scene.ignoredPairs(),
          pair -> world.setIgnored(bodies.get(pair.first()), bodies.get(pair.second()), true));
    } catch (RuntimeException e) {
      world.close();
      throw e;
    }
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

  private void add(SceneBody body) {
    SceneBody.Traits traits = body.traits();
    BodyDef def =
        BodyDef.of(body.motion())
            .at(body.pose().position().toDoubles())
            .rotation(body.pose().rotation().toFloats())
            .linearVelocity(body.linearVelocity().toFloats())
            .angularVelocity(body.angularVelocity().toFloats())
            .linearDamping(traits.linearDamping())
            .angularDamping(traits.angularDamping())
            .gravityScale(traits.gravityScale())
            .lock(traits.locks().toArray(Lock[]::new))
            .continuous(traits.continuous())
            .asleep(traits.asleep())
            .userId(body.userId().orElse(bodies.size()));
    body.colliders().forEach(each -> def.add(colliders.computeIfAbsent(each, this::define)));
    if (traits.mass() != 0) {
      def.mass(traits.mass());
    }
    Vector center = traits.centerOfMass();
    if (center != null) {
      def.centerOfMass((float) center.x(), (float) center.y(), (float) center.z());
    }
    List<Float> m = traits.inertia();
    if (m != null) {
      def.inertia(
          new Matrix3f(
              m.get(0), m.get(1), m.get(2), m.get(3), m.get(4), m.get(5), m.get(6), m.get(7),
              m.get(8)));
    }
    bodies.add(world.createBody(def));
  }

  private ColliderDef define(SceneCollider collider) {
    ColliderDef def =
        ColliderDef.of(scene.shapes().get(collider.shape()))
            .at(collider.offset().position().toFloats())
            .rotation(collider.offset().rotation().toFloats())
            .materials(collider.materials())
            .filter(collider.filter())
            .sensor(collider.sensor())
            .density(collider.density())
            .reportHits(collider.hitSpeed());
    return collider.mass() == 0 ? def : def.mass(collider.mass());
  }

  private void add(SceneJoint joint) {
    SceneJoint.Options options = joint.options();
    RigidBody first = joint.first() == SceneJoint.WORLD ? null : bodies.get(joint.first());
    JointDef def =
        JointDef.of(joint.type(), first, bodies.get(joint.second()))
            .localFrames(
                joint.firstFrame().position().toDoubles(),
                joint.firstFrame().rotation().toFloats(),
                joint.secondFrame().position().toDoubles(),
                joint.secondFrame().rotation().toFloats())
            .breakAt(options.breakForce(), options.breakTorque())
            .collide(options.collide())
            .enabled(options.enabled());
    for (Axis axis : Axis.values()) {
      set(def, axis, joint.setting(axis));
    }
    if (options.swingLimit() != Float.POSITIVE_INFINITY) {
      def.swingLimit(options.swingLimit());
    }
    world.createJoint(options.ratio() == 1 ? def : def.ratio(options.ratio()));
  }

  /** The limit follows the drive, which would free an axis that is meant to be locked. */
  private static void set(JointDef def, Axis axis, SceneJoint.Setting setting) {
    if (!setting.drive().equals(Drive.NONE)) {
      def.drive(axis, setting.drive());
    }
    SceneJoint.Limit limit = setting.limit();
    if (limit != null) {
      def.limit(axis, limit.lower(), limit.upper());
    }
    Float near = setting.startNear();
    if (near != null) {
      def.startNear(axis, near);
    }
  }

  private static <T> void forEach(String key, List<T> items, Consumer<T> action) {
    for (int i = 0; i < items.size(); i++) {
      try {
        action.accept(items.get(i));
      } catch (CapacityException e) {
        throw new IllegalArgumentException(
            key + "[" + i + "]: " + e.getMessage() + ", which is \"capacity\" in a scene", e);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(key + "[" + i + "]: " + e.getMessage(), e);
      }
    }
  }
}
