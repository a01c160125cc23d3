package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.MotionType;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneFileTest {
  private static final String FULL =
      """
      {"joints": [{"anchor": [0, 1, 0], "bodies": [1, 0], "axis": [0, 1, 0], "type": "ball"}],
       "bodies": [{"motion": "kinematic", "shape": 0, "angularVelocity": [0, 2, 0]},
         {"shape": 0.0, "position": [3e5, 0.1, -2], "rotation": [0, 2, 0, 0], "density": 5,
          "friction": 0, "restitution": 1, "linearVelocity": [1, 0, 0], "continuous": false}],
       "shapes": [{"radius": 0.5, "type": "sphere"}], "meta": [null, {"any": "thing"}],
       "capacity": {"contacts": 7}, "sleep": false, "gravity": [0, 0, -1], "warmupSteps": 2,
       "steps": 3, "name": "full", "version": 1}
      """;

  @TempDir Path folder;

  @Test
  void everyKeyIsReadInAnyOrder() throws IOException {
    Scene scene = read(FULL);
    assertEquals(
        List.of("full", 3, 2, new Vector(0, 0, -1), false),
        List.of(scene.name(), scene.steps(), scene.warmupSteps(), scene.gravity(), scene.sleep()));
    assertEquals(new Scene.Capacity(32768, 7, 32768), scene.capacity());
    var material = SceneCollider.MATERIAL.withFriction(0).withRestitution(1);
    assertEquals(
        List.of(
            SceneBody.of(0, MotionType.KINEMATIC, Pose.IDENTITY, Vector.ZERO, new Vector(0, 2, 0)),
            new SceneBody(
                MotionType.DYNAMIC,
                new Pose(new Vector(3e5, 0.1, -2), new Rotation(0, 1, 0, 0)),
                new Vector(1, 0, 0),
                Vector.ZERO,
                List.of(SceneCollider.of(0, material, 5)),
                SceneBody.Traits.DEFAULT,
                OptionalLong.empty())),
        scene.bodies());
    assertEquals(new Vector(3e5, 0.9, -2), scene.joints().getFirst().firstFrame().position());
    assertEquals(written(scene), written(read("\uFEFF" + FULL.replace("\n", "\r\n"))));
  }

  @Test
  void everyKeySurvivesARoundTrip() throws IOException {
    Scene scene = Everything.scene();
    Scene copy = read(written(scene));
    assertEquals(scene.bodies(), copy.bodies());
    assertEquals(scene.joints(), copy.joints());
    assertEquals(scene.ignoredPairs(), copy.ignoredPairs());
    assertEquals(scene.stepOptions(), copy.stepOptions());
    assertEquals(scene.shapes().toString(), copy.shapes().toString());
  }

  @Test
  void anEmptySceneTakesTheDefaults() throws IOException {
    Scene scene = read("{}");
    assertEquals("level", scene.name());
    assertEquals(600, scene.steps());
    assertEquals(0, scene.warmupSteps());
    assertEquals(new Vector(0, -9.81, 0), scene.gravity());
    assertTrue(scene.sleep());
  }

  @ParameterizedTest
  @EnumSource
  void builtInScenesSurviveARoundTrip(BuiltInScene builtIn) throws IOException {
    Scene scene = builtIn.build(7, 0.02);
    String text = written(scene);
    Scene copy = read(text);
    assertEquals(scene.bodies(), copy.bodies());
    assertEquals(scene.joints(), copy.joints());
    assertEquals(scene.check(), copy.check());
    assertEquals(scene.shapes().toString(), copy.shapes().toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "version": 1    | "new": 0, "version": 2 | version: this Jounce reads version 1, but the file is version 2
          "steps": 3      | "steps": "3"           | steps: expected a number, but found "3"
          "steps": 3      | "steps": 2.5           | steps: expected a whole number
          "steps": 3      | "steps": 0             | steps must be from 1 to
          "steps": 3      | "name": "again"        | line 7
          "sleep": false  | "sleep": null          | sleep: expected true or false, but found null
          "density"       | "densty"               | bodies[1]: unknown key "densty"
          "density": 5    | "density": -5          | bodies[1]: density must be from
          "shape": 0.0    | "shape": 1             | bodies[1].shape: index 1 is out of range
          "shape": 0,     | ``                     | bodies[0]: the key "shape" is missing
          3e5             | 3e999                  | bodies[1].position[0]: expected a number within
          3e5             | NaN                    | line 3
          3e5,            | ``                     | bodies[1].position: expected 3 values, but found 2
          [0, 2, 0, 0]    | [0, 0, 0, 0]           | bodies[1]: rotation must be finite and not zero
          kinematic       | fixed                  | bodies[0].motion: expected one of static, kinematic, dynamic
          [1, 0],         | [1, 2],                | joints[0].bodies[1]: index 2 is out of range
          [1, 0],         | [1, 1],                | joints[0]: first and second must be different
          "radius"        | "points"               | shapes[0]: unknown key "points"
          0.5,            | 0,                     | shapes[0]: radius must be
          sphere          | cylinder               | shapes[0]: the key "halfHeight" is missing
          ball            | custom                 | joints[0].type: expected one of ball, hinge
          ball            | universal              | joints[0]: the key "secondAxis" is missing
          ball            | distance               | joints[0]: the key "secondAnchor" is missing
          "axis": [0, 1, 0], "type": "ball" | "type": "hinge" | joints[0]: the key "axis" is missing
          "axis": [0, 1, 0] | "axis": [0, 0, 0]    | joints[0]: axis must be
          "axis": [0, 1, 0] | "limit": [1, 0]      | joints[0]: upper must be at least lower
          "axis": [0, 1, 0] | "ratio": 2           | joints[0]: a BALL joint has no ratio
          "axis": [0, 1, 0] | "frames": [{}, {}]   | joints[0]: give either "frames" or "anchor"
          "axis": [0, 1, 0] | "motor": {"speed": 1} | joints[0].motor: the key "maxForce" is missing
          "axis": [0, 1, 0] | "axes": {"x": {"limit": [0, 1]}} | joints[0]: axis X of a BALL joint cannot be set
          "axis": [0, 1, 0] | "limit": [0, 1], "axes": {"turnX": {}} | joints[0].axes.turnX: this is the main axis
          "density": 5    | "mass": 0              | bodies[1]: mass must be positive
          "density": 5    | "colliders": []        | bodies[1]: give either "shape" or "colliders"
          "density": 5    | "materials": []        | bodies[1]: the number of materials must be
          "shape": 0.0    | "colliders": [], "materials": [{}] | bodies[1]: give either "materials" or "colliders"
          "density": 5    | "locks": ["x"]         | bodies[1].locks[0]: expected one of travelX
          "density": 5    | "userId": 18446744073709551616 | bodies[1].userId: expected a whole number of at most 64 bits
          "density": 5    | "userId": 1e18         | bodies[1].userId: expected a whole number of at most 64 bits
          kinematic       | static                 | bodies[0]: angularVelocity must be zero
          "steps": 3      | "substeps": 0          | substeps must be from 1
          "steps": 3      | "ignoredPairs": [[0, 2]] | ignoredPairs[0]: index 2 is out of range
          "contacts": 7   | "contacts": 16777217   | capacity: contacts must be from 0 to 16777216
          "contacts": 7   | "bodies": 1            | bodies[1]: the world needs room for 2
          "radius": 0.5, "type": "sphere" | "type": "scaled", "shape": 0, "scale": [1,2,3] | shapes[0].shape: index 0 is out of range
          "radius": 0.5, "type": "sphere" | "type": "hull", "points": [0,0,0,1,0,0,1,0,1,0,0,1] | shapes[0]: points
          "radius": 0.5, "type": "sphere" | "type": "mesh", "vertices": [0,0,0,1,0,0,0,0,1], "indices": [0,1,3] | shapes[0]: indices
          "radius": 0.5, "type": "sphere" | "type": "plane" | bodies[1]: shape is Plane, which needs a static
          """)
  void aFaultIsNamedWithItsPlace(String good, String bad, String start) {
    String message = refusal(FULL.replace(good, bad));
    assertTrue(message.startsWith(start), message);
  }

  @Test
  void aFileCutAnywhereIsRefusedWithItsLine() {
    for (int length = 1; length < FULL.strip().length(); length++) {
      String message = refusal(FULL.substring(0, length));
      assertTrue(message.startsWith("line "), message);
      assertFalse(message.contains("`"), message);
    }
    assertEquals("expected an object, but found nothing", refusal(""));
    assertTrue(refusal(FULL + FULL).startsWith("line 8"));
  }

  @Test
  void whatIsNotJsonIsExplainedWithoutTheParsersTerms() {
    assertEquals(
        "line 1, column 1: Unexpected character ('/' (code 47)): JSON has no comments",
        refusal("// A level\n" + FULL));
    assertEquals("line 1, column 3: Trailing token found after value", refusal("{}{}"));
  }

  @Test
  void nestingOverTheLimitIsRefusedWithItsPlace() {
    String message = refusal("{\n\"meta\": " + "[".repeat(100_000));
    assertTrue(message.matches("line 2, column \\d+: .*nesting.*\\(500\\)"), message);
  }

  @Test
  void aFileOverTheLimitIsRefusedUnread() throws IOException {
    try (var sparse = new RandomAccessFile(file().toFile(), "rw")) {
      sparse.setLength(SceneReader.MAX_BYTES + 1L);
    }
    var refusal = assertThrows(SceneException.class, () -> SceneReader.read(file()));
    assertTrue(refusal.getMessage().contains("at most 134217728 bytes"), refusal.getMessage());
  }

  /** Returns what follows the file's name in a message of one line. */
  private String refusal(String text) {
    String message = assertThrows(SceneException.class, () -> read(text)).getMessage();
    assertEquals(1, message.lines().count(), message);
    assertTrue(message.startsWith(file() + ": "), message);
    return message.substring((file() + ": ").length());
  }

  private Scene read(String text) throws IOException {
    return SceneReader.read(Files.writeString(file(), text));
  }

  private String written(Scene scene) throws IOException {
    SceneWriter.write(scene, file());
    return Files.readString(file());
  }

  private Path file() {
    return folder.resolve("level.json");
  }
}
