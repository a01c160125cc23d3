package dev.jounce.scene;

import static dev.jounce.scene.JsonValue.words;
import static java.util.Objects.requireNonNullElse;

import dev.jounce.Backend;
import dev.jounce.StepOptions;
import dev.jounce.World;
import dev.jounce.scene.Scene.Capacity;
import dev.jounce.scene.Scene.Check;
import dev.jounce.shape.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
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

  private static final List<String> KEYS =
      words(
          "version name steps warmupSteps gravity sleep substeps fixedStep maxSteps maxSpeed"
              + " maxSpin capacity meta shapes bodies joints ignoredPairs");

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
      return read(in, Files.size(file), file);
    }
  }

  static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.json$", "");
  }

  static Scene read(InputStream in, long size, Path file) {
    try {
      if (size > MAX_BYTES) {
        throw new IllegalArgumentException(
            "a scene file may have at most " + MAX_BYTES + " bytes, but this has " + size);
      }
      Scene scene = scene(tree(in), nameOf(file));
      // The engine holds the rules for bodies and joints, so a trial world checks them.
      new LoadedScene(scene, World.builder().threads(1).backend(Backend.SCALAR)).close();
      return scene;
    } catch (JacksonException e) {
      throw new SceneException(file + ": " + cause(e), e);
    } catch (IllegalArgumentException e) {
      throw new SceneException(file + ": " + e.getMessage(), e);
    }
  }

  private static JsonNode tree(InputStream in) {
    try (JsonParser parser = JSON.createParser(in)) {
      try {
        return requireNonNullElse(JSON.readTree(parser), JSON.missingNode());
      } catch (JacksonException e) {
        // An exception for a passed limit has no place of its own.
        TokenStreamLocation at = requireNonNullElse(e.getLocation(), parser.currentLocation());
        throw new IllegalArgumentException(
            "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + cause(e), e);
      }
    }
  }

  /** Leaves out Jackson's advice to programmers. */
  private static String cause(JacksonException e) {
    return e.getOriginalMessage()
        .replaceFirst("maybe a \\(non-standard\\) comment.*", "JSON has no comments")
        .replaceFirst(" \\(`JsonToken[^)]*\\)", "")
        .replaceFirst(",? from `[^`]*`", "")
        .replaceFirst("(?s)( \\((start marker|for |bound as)|[:;] enable|\\R).*", "");
  }

  private static Scene scene(JsonNode tree, String fileName) {
    var root = new JsonValue(tree);
    int version = root.getOr("version", JsonValue::integer, VERSION);
    if (version != VERSION) {
      throw root.get("version")
          .error("this Jounce reads version " + VERSION + ", but the file is version " + version);
    }
    root.allowOnly(KEYS);
    List<Shape> shapes = root.getOr("shapes", ShapeFormat::read, List.of());
    List<SceneBody> bodies = root.getOr("bodies", v -> v.list(BodyFormat::read), List.of());
    List<SceneJoint> joints =
        root.getOr("joints", v -> v.list(joint -> JointFormat.read(joint, bodies)), List.of());
    Capacity ample = Capacity.ample(bodies.size(), joints.size());
    return new Scene(
        root.getOr("name", JsonValue::string, fileName),
        root.getOr("steps", JsonValue::integer, Scene.DEFAULT_STEPS),
        root.getOr("warmupSteps", JsonValue::integer, 0),
        root.getOr("gravity", JsonValue::vector, Scene.EARTH_GRAVITY),
        root.getOr("sleep", JsonValue::bool, true),
        stepOptions(root),
        check(tree.path("meta").path("check")),
        root.getOr("capacity", v -> capacity(v, ample), ample),
        shapes,
        bodies,
        joints,
        root.getOr("ignoredPairs", v -> v.list(SceneReader::pair), List.of()));
  }

  private static StepOptions stepOptions(JsonValue root) {
    StepOptions usual = StepOptions.DEFAULT;
    return new StepOptions(
        root.getOr("substeps", JsonValue::integer, usual.substeps()),
        root.getOr("fixedStep", JsonValue::single, usual.fixedStep()),
        root.getOr("maxSteps", JsonValue::integer, usual.maxSteps()),
        root.getOr("maxSpeed", JsonValue::single, usual.maxSpeed()),
        root.getOr("maxSpin", JsonValue::single, usual.maxSpin()));
  }

  private static Scene.Pair pair(JsonValue json) {
    return new Scene.Pair(json.tuple(2).at(0).integer(), json.at(1).integer());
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
}
