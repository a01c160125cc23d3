package dev.jounce.scene;

import dev.jounce.scene.Scene.Capacity;
import dev.jounce.scene.Scene.Check;
import dev.jounce.scene.SceneBody.Material;
import dev.jounce.scene.SceneBody.Motion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads scene files. */
public final class SceneReader {
  /** The newest version of the format. */
  public static final int VERSION = 1;

  /** The largest file that is read: 128 MiB, which holds about a million bodies. */
  public static final int MAX_BYTES = 128 << 20;

  private static final int DEFAULT_STEPS = 600;

  private static final List<String> SCENE_KEYS =
      words("version name steps warmupSteps gravity sleep capacity meta shapes bodies joints");
  private static final List<String> BODY_KEYS =
      words(
          "shape position rotation linearVelocity angularVelocity motion density friction"
              + " restitution continuous");
  private static final List<String> JOINT_KEYS =
      words("type bodies anchor axis limit motor collide");
  private static final List<String> MOTIONS = words("static kinematic dynamic");

  private static final JsonMapper JSON =
      new JsonMapper(
          JsonFactory.builder()
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxDocumentLength(MAX_BYTES).build())
              .build());

  private SceneReader() {}

  /**
   * Reads a scene.
   *
   * @throws SceneException if the file is not a scene that this version can run
   */
  public static Scene read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      long size = Files.size(file);
      if (size > MAX_BYTES) {
        throw new IllegalArgumentException(
            "a scene file may have at most " + MAX_BYTES + " bytes, but this has " + size);
      }
      String name = file.getFileName().toString().replaceFirst("\\.json$", "");
      return scene(JSON.readTree(in), name);
    } catch (JacksonException e) {
      throw new SceneException(file + ": " + describe(e), e);
    } catch (IllegalArgumentException e) {
      throw new SceneException(file + ": " + e.getMessage(), e);
    }
  }

  private static String describe(JacksonException e) {
    // What follows the cause is Jackson's advice to programmers.
    String cause =
        e.getOriginalMessage()
            .replaceFirst("(?s)( \\((start marker|for |bound as)|,? from `|[:;] enable|\\R).*", "");
    TokenStreamLocation at = e.getLocation();
    return at == null || at.getLineNr() < 1
        ? cause
        : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + cause;
  }

  private static Scene scene(JsonNode tree, String fileName) {
    var root = new JsonValue(tree);
    int version = root.getOr("version", JsonValue::integer, VERSION);
    if (version != VERSION) {
      throw root.get("version")
          .error("this Jounce reads version " + VERSION + ", but the file is version " + version);
    }
    root.allowOnly(SCENE_KEYS);
    List<SceneShape> shapes = root.getOr("shapes", v -> v.list(SceneReader::shape), List.of());
    List<SceneBody> bodies = root.getOr("bodies", v -> v.list(SceneReader::body), List.of());
    List<SceneJoint> joints = root.getOr("joints", v -> v.list(SceneReader::joint), List.of());
    Capacity ample = Capacity.ample(bodies.size(), joints.size());
    return new Scene(
        root.getOr("name", JsonValue::string, fileName),
        root.getOr("steps", JsonValue::integer, DEFAULT_STEPS),
        root.getOr("warmupSteps", JsonValue::integer, 0),
        root.getOr("gravity", SceneReader::vector, Scene.EARTH_GRAVITY),
        root.getOr("sleep", JsonValue::bool, true),
        check(tree.path("meta").path("check")),
        root.getOr("capacity", v -> capacity(v, ample), ample),
        shapes,
        bodies,
        joints);
  }

  /** Anything is allowed in {@code meta}, so a check that is not known is no error. */
  private static Check check(JsonNode name) {
    for (Check check : Check.values()) {
      if (name.isString() && check.name().equalsIgnoreCase(name.stringValue())) {
        return check;
      }
    }
    return Check.NONE;
  }

  private static Capacity capacity(JsonValue json, Capacity ample) {
    json.allowOnly(words("bodies contacts constraints"));
    return json.build(
        () ->
            new Capacity(
                json.getOr("bodies", JsonValue::integer, ample.bodies()),
                json.getOr("contacts", JsonValue::integer, ample.contacts()),
                json.getOr("constraints", JsonValue::integer, ample.constraints())));
  }

  private static SceneShape shape(JsonValue json) {
    String type = json.get("type").oneOf(words("box sphere capsule cylinder hull mesh"));
    return json.build(() -> shape(json, type));
  }

  private static SceneShape shape(JsonValue json, String type) {
    return switch (type) {
      case "box" -> {
        json.allowOnly(words("type halfExtents"));
        yield new SceneShape.Box(vector(json.get("halfExtents")));
      }
      case "sphere" -> {
        json.allowOnly(words("type radius"));
        yield new SceneShape.Sphere(json.get("radius").number());
      }
      case "capsule" -> {
        json.allowOnly(words("type radius halfHeight"));
        yield new SceneShape.Capsule(json.get("radius").number(), json.get("halfHeight").number());
      }
      case "hull" -> {
        json.allowOnly(words("type points"));
        yield new SceneShape.Hull(floats(json.get("points")));
      }
      case "mesh" -> {
        json.allowOnly(words("type vertices indices"));
        yield new SceneShape.Mesh(floats(json.get("vertices")), ints(json.get("indices")));
      }
      default -> throw notYet(json.get("type"), "a " + type);
    };
  }

  private static SceneBody body(JsonValue json) {
    json.allowOnly(BODY_KEYS);
    if (json.getOr("continuous", JsonValue::bool, false)) {
      throw notYet(json.get("continuous"), "continuous collision between moving bodies");
    }
    String motion = json.getOr("motion", v -> v.oneOf(MOTIONS), "dynamic");
    return json.build(
        () ->
            new SceneBody(
                json.get("shape").integer(),
                Motion.valueOf(motion.toUpperCase(Locale.ROOT)),
                new Pose(
                    json.getOr("position", SceneReader::vector, Vector.ZERO),
                    json.getOr("rotation", SceneReader::rotation, Rotation.IDENTITY)),
                json.getOr("linearVelocity", SceneReader::vector, Vector.ZERO),
                json.getOr("angularVelocity", SceneReader::vector, Vector.ZERO),
                new Material(
                    json.getOr("density", JsonValue::number, Material.DEFAULT.density()),
                    json.getOr("friction", JsonValue::number, Material.DEFAULT.friction()),
                    json.getOr("restitution", JsonValue::number, Material.DEFAULT.restitution()))));
  }

  private static SceneJoint joint(JsonValue json) {
    json.allowOnly(JOINT_KEYS);
    String type = json.get("type").oneOf(words("ball hinge slider weld"));
    if (!type.equals("ball")) {
      throw notYet(json.get("type"), "a " + type + " joint");
    }
    for (String key : List.of("limit", "motor")) {
      if (json.has(key)) {
        throw notYet(json.get(key), "a joint " + key);
      }
    }
    json.getOr(
        "axis", SceneReader::vector, Vector.ZERO); // Checked, though a ball has no use for it.
    JsonValue bodies = json.get("bodies").tuple(2);
    return json.build(
        () ->
            new SceneJoint(
                bodies.at(0).integer(),
                bodies.at(1).integer(),
                vector(json.get("anchor")),
                json.getOr("collide", JsonValue::bool, false)));
  }

  private static Vector vector(JsonValue json) {
    List<Double> v = json.tuple(3).list(JsonValue::number);
    return new Vector(v.get(0), v.get(1), v.get(2));
  }

  private static Rotation rotation(JsonValue json) {
    List<Double> q = json.tuple(4).list(JsonValue::number);
    return new Rotation(q.get(0), q.get(1), q.get(2), q.get(3));
  }

  private static float[] floats(JsonValue json) {
    float[] values = new float[json.length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) json.at(i).number();
    }
    return values;
  }

  private static int[] ints(JsonValue json) {
    return IntStream.range(0, json.length()).map(i -> json.at(i).integer()).toArray();
  }

  private static IllegalArgumentException notYet(JsonValue json, String feature) {
    return json.error(feature + " is not supported yet");
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
