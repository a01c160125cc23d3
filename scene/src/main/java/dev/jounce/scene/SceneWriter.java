package dev.jounce.scene;

import dev.jounce.scene.Scene.Capacity;
import dev.jounce.scene.SceneBody.Material;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.json.JsonMapper;

/** Writes scene files that {@link SceneReader} reads back exactly. */
public final class SceneWriter {
  private SceneWriter() {}

  /** Writes a scene, replacing the file if it exists. A body's default values are left out. */
  public static void write(Scene scene, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      JsonMapper.shared().writeValue(out, scene(scene));
    } catch (JacksonIOException e) {
      throw e.getCause();
    }
  }

  private static Map<String, Object> scene(Scene scene) {
    return new Fields()
        .put("version", SceneReader.VERSION)
        .put("name", scene.name())
        .put("steps", scene.steps())
        .put("warmupSteps", scene.warmupSteps())
        .put("gravity", scene.gravity())
        .put("sleep", scene.sleep())
        .putUnless(
            "capacity",
            scene.capacity(),
            Capacity.ample(scene.bodies().size(), scene.joints().size()))
        .put("meta", new Fields().put("check", scene.check()).map)
        .put("shapes", scene.shapes().stream().map(shape -> shape(shape).map).toList())
        .put("bodies", scene.bodies().stream().map(body -> body(body).map).toList())
        .put("joints", scene.joints().stream().map(joint -> joint(joint).map).toList())
        .map;
  }

  private static Fields shape(SceneShape shape) {
    return switch (shape) {
      case SceneShape.Box box -> ofType("box").put("halfExtents", box.halfExtents());
      case SceneShape.Sphere sphere -> ofType("sphere").put("radius", sphere.radius());
      case SceneShape.Capsule capsule ->
          ofType("capsule").put("radius", capsule.radius()).put("halfHeight", capsule.halfHeight());
      case SceneShape.Hull hull -> ofType("hull").put("points", hull.points());
      case SceneShape.Mesh mesh ->
          ofType("mesh").put("vertices", mesh.vertices()).put("indices", mesh.indices());
    };
  }

  private static Fields body(SceneBody body) {
    return new Fields()
        .put("shape", body.shape())
        .put("position", body.pose().position())
        .putUnless("rotation", body.pose().rotation(), Rotation.IDENTITY)
        .putUnless("motion", body.motion(), SceneBody.Motion.DYNAMIC)
        .putUnless("linearVelocity", body.linearVelocity(), Vector.ZERO)
        .putUnless("angularVelocity", body.angularVelocity(), Vector.ZERO)
        .putUnless("density", body.material().density(), Material.DEFAULT.density())
        .putUnless("friction", body.material().friction(), Material.DEFAULT.friction())
        .putUnless("restitution", body.material().restitution(), Material.DEFAULT.restitution());
  }

  private static Fields joint(SceneJoint joint) {
    return ofType("ball")
        .put("bodies", List.of(joint.bodyA(), joint.bodyB()))
        .put("anchor", joint.anchor())
        .put("collide", joint.collide());
  }

  private static Fields ofType(String type) {
    return new Fields().put("type", type);
  }

  /** The keys of a JSON object, in order. */
  private static final class Fields {
    final Map<String, Object> map = new LinkedHashMap<>();

    Fields put(String key, Object value) {
      map.put(
          key,
          switch (value) {
            case Vector v -> new double[] {v.x(), v.y(), v.z()};
            case Rotation q -> new double[] {q.x(), q.y(), q.z(), q.w()};
            case Enum<?> constant -> constant.name().toLowerCase(Locale.ROOT);
            default -> value;
          });
      return this;
    }

    Fields putUnless(String key, Object value, Object fallback) {
      return value.equals(fallback) ? this : put(key, value);
    }
  }
}
