package dev.jounce.scene;

import static dev.jounce.scene.JsonValue.words;

import dev.jounce.Axis;
import dev.jounce.Drive;
import dev.jounce.JointDef;
import dev.jounce.JointType;
import dev.jounce.scene.SceneJoint.Limit;
import dev.jounce.scene.SceneJoint.Options;
import dev.jounce.scene.SceneJoint.Setting;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** One of a file's {@code joints}. */
final class JointFormat {
  private static final String SETTING = "limit motor spring startNear";
  private static final String IN_WORLD = "anchor axis secondAnchor secondAxis";
  private static final List<String> KEYS =
      words(
          "type bodies %s frames %s axes swingLimit ratio breakForce breakTorque collide enabled"
              .formatted(IN_WORLD, SETTING));
  private static final List<JointType> TYPES =
      Stream.of(JointType.values()).filter(type -> type != JointType.CUSTOM).toList();
  private static final List<String> AXES = Stream.of(Axis.values()).map(JsonValue::nameOf).toList();
  private static final float UNBOUNDED = Float.POSITIVE_INFINITY;

  private JointFormat() {}

  static SceneJoint read(JsonValue json, List<SceneBody> bodies) {
    json.allowOnly(KEYS);
    return json.build(() -> joint(json, bodies));
  }

  static JsonObject write(SceneJoint joint) {
    JointType type = joint.type();
    var others = new JsonObject();
    for (Axis axis : Axis.values()) {
      if (axis != type.mainAxis() && joint.axes().containsKey(axis)) {
        others.put(JsonValue.nameOf(axis), write(joint.setting(axis)));
      }
    }
    Integer first = joint.first() == SceneJoint.WORLD ? null : joint.first();
    Options options = joint.options();
    return new JsonObject()
        .put("type", type)
        .put("bodies", Arrays.asList(first, joint.second()))
        .put(
            "frames",
            List.of(
                new JsonObject().put(joint.firstFrame()),
                new JsonObject().put(joint.secondFrame())))
        .putAll(write(joint.setting(type.mainAxis())))
        .putUnless("axes", others.map, Map.of())
        .putUnless("swingLimit", options.swingLimit(), UNBOUNDED)
        .putUnless("ratio", options.ratio(), 1f)
        .putUnless("breakForce", options.breakForce(), UNBOUNDED)
        .putUnless("breakTorque", options.breakTorque(), UNBOUNDED)
        .putUnless("collide", options.collide(), false)
        .putUnless("enabled", options.enabled(), true);
  }

  private static SceneJoint joint(JsonValue json, List<SceneBody> bodies) {
    JointType type = json.get("type").constant(TYPES);
    JsonValue ends = json.get("bodies").tuple(2);
    int first = ends.at(0).isNull() ? SceneJoint.WORLD : ends.at(0).index(bodies.size(), "bodies");
    int second = ends.at(1).index(bodies.size(), "bodies");
    Pose ofFirst = first == SceneJoint.WORLD ? Pose.IDENTITY : bodies.get(first).pose();
    Pose ofSecond = bodies.get(second).pose();
    List<Pose> frames;
    if (json.has("frames")) {
      words(IN_WORLD).forEach(key -> json.allowOneOf("frames", key));
      frames = json.get("frames").tuple(2).list(JointFormat::frame);
    } else {
      frames = worldFrames(json, type, ofSecond.position());
      frames = List.of(ofFirst.toLocal(frames.get(0)), ofSecond.toLocal(frames.get(1)));
    }
    Vector span =
        ofSecond.toWorld(frames.get(1).position()).minus(ofFirst.toWorld(frames.get(0).position()));
    return new SceneJoint(
        type,
        first,
        second,
        frames.get(0),
        frames.get(1),
        axes(json, type, type == JointType.DISTANCE ? (float) span.length() : 0),
        new Options(
            json.getOr("swingLimit", JsonValue::bound, UNBOUNDED),
            json.getOr("ratio", JsonValue::single, 1f),
            json.getOr("breakForce", JsonValue::bound, UNBOUNDED),
            json.getOr("breakTorque", JsonValue::bound, UNBOUNDED),
            json.getOr("collide", JsonValue::bool, false),
            json.getOr("enabled", JsonValue::bool, true)));
  }

  private static Pose frame(JsonValue json) {
    json.allowOnly(words("position rotation"));
    return json.build(json::pose);
  }

  /** A key that would change what the type does must be there. */
  private static List<Pose> worldFrames(JsonValue json, JointType type, Vector anywhere) {
    boolean turnsOnly = !type.startsLocked(Axis.X) && !type.isAdjustable(Axis.X);
    Vector anchor = turnsOnly && !json.has("anchor") ? anywhere : json.get("anchor").vector();
    Vector secondAnchor =
        type == JointType.DISTANCE || json.has("secondAnchor")
            ? json.get("secondAnchor").vector()
            : anchor;
    boolean needsAxis =
        switch (type) {
          case BALL, WELD, SIX_AXIS, DISTANCE, FIXED_ANGLE -> json.has("secondAxis");
          default -> true;
        };
    Rotation axes = Rotation.IDENTITY;
    Rotation secondAxes = axes;
    if (needsAxis || json.has("axis")) {
      Vector3f axis = direction(json.get("axis"));
      axes = Rotation.of(JointDef.axesAlong(axis));
      secondAxes = axes;
      if (type == JointType.UNIVERSAL || type == JointType.WHEEL || json.has("secondAxis")) {
        JsonValue other = json.get("secondAxis");
        if (type == JointType.GEAR) {
          secondAxes = other.build(() -> Rotation.of(JointDef.axesAlong(direction(other))));
        } else {
          axes = Rotation.of(JointDef.axesAlong(axis, direction(other)));
          secondAxes = axes;
        }
      }
    }
    return List.of(new Pose(anchor, axes), new Pose(secondAnchor, secondAxes));
  }

  private static Vector3f direction(JsonValue json) {
    return new Vector3f(json.tuple(3).floats());
  }

  /** Reads the axes of a joint whose springs are at rest at {@code length} unless they say so. */
  private static Map<Axis, Setting> axes(JsonValue json, JointType type, float length) {
    var axes = new EnumMap<Axis, Setting>(Axis.class);
    axes.put(type.mainAxis(), setting(json, length));
    if (json.has("axes")) {
      JsonValue all = json.get("axes");
      all.allowOnly(AXES);
      for (Axis axis : Axis.values()) {
        if (all.has(JsonValue.nameOf(axis))) {
          JsonValue one = all.get(JsonValue.nameOf(axis));
          one.allowOnly(words(SETTING));
          Setting earlier = axes.put(axis, setting(one, length));
          if (earlier != null && !earlier.equals(Setting.NONE)) {
            throw one.error("this is the main axis, which the joint itself already sets");
          }
        }
      }
    }
    axes.values().removeIf(Setting.NONE::equals);
    if (type == JointType.DISTANCE) {
      axes.putIfAbsent(Axis.X, Setting.limited(length, length));
    }
    return axes;
  }

  private static Setting setting(JsonValue json, float length) {
    json.allowOneOf("motor", "spring");
    Drive motor = json.getOr("motor", v -> v.build(() -> motor(v)), Drive.NONE);
    return new Setting(
        json.find("limit", JointFormat::limit),
        json.getOr("spring", v -> v.build(() -> spring(v, length)), motor),
        json.find("startNear", JsonValue::single));
  }

  private static Limit limit(JsonValue json) {
    JsonValue lower = json.tuple(2).at(0);
    return new Limit(lower.isNull() ? -UNBOUNDED : lower.single(), json.at(1).bound());
  }

  private static Drive motor(JsonValue json) {
    json.allowOnly(words("speed maxForce"));
    return Drive.motor(json.get("speed").single(), json.get("maxForce").bound());
  }

  private static Drive spring(JsonValue json, float length) {
    boolean byFrequency = !json.has("stiffness");
    String stiffness = byFrequency ? "hertz" : "stiffness";
    String damping = byFrequency ? "dampingRatio" : "damping";
    json.allowOnly(List.of(stiffness, damping, "target", "speed", "maxForce"));
    float k = json.get(stiffness).single();
    float c = single(json, damping);
    // With neither constant a drive is a motor, so it must be told how strong it is.
    float maxForce = json.getOr("maxForce", JsonValue::bound, k + c > 0 ? UNBOUNDED : 0);
    float target = json.getOr("target", JsonValue::single, length);
    return new Drive(target, single(json, "speed"), k, c, byFrequency, maxForce);
  }

  private static float single(JsonValue json, String key) {
    return json.getOr(key, JsonValue::single, 0f);
  }

  private static JsonObject write(Setting setting) {
    var json = new JsonObject();
    Limit limit = setting.limit();
    if (limit != null) {
      json.put("limit", List.of(limit.lower(), limit.upper()));
    }
    Drive drive = setting.drive();
    var terms = new JsonObject().put("speed", drive.speed()).put("maxForce", drive.maxForce());
    if (!drive.equals(Drive.motor(drive.speed(), drive.maxForce()))) {
      json.put(
          "spring",
          new JsonObject()
              .put(drive.byFrequency() ? "hertz" : "stiffness", drive.stiffness())
              .put(drive.byFrequency() ? "dampingRatio" : "damping", drive.damping())
              .put("target", drive.target())
              .putAll(terms));
    } else if (!drive.equals(Drive.NONE)) {
      json.put("motor", terms);
    }
    return json.putUnless("startNear", setting.startNear(), null);
  }
}
