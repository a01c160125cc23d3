package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.scene.SceneBody.Material;
import dev.jounce.scene.SceneBody.Motion;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
         {"shape": 0.0, "position": [3e7, 0.1, -2], "rotation": [0, 2, 0, 0], "density": 5,
          "friction": 0, "restitution": 1, "linearVelocity": [1, 0, 0], "continuous": false}],
       "shapes": [{"radius": 0.5, "type": "sphere"}], "meta": [null, {"any": "thing"}],
       "capacity": {"contacts": 7}, "sleep": false, "gravity": [0, 0, -1], "warmupSteps": 2,
       "steps": 3, "name": "full", "version": 1}
      """;

  @TempDir Path folder;

  @Test
  void everyKeyIsReadInAnyOrder() throws IOException {
    var far = new Pose(new Vector(3e7, 0.1, -2), new Rotation(0, 1, 0, 0));
    var origin = new Pose(Vector.ZERO, Rotation.IDENTITY);
    var expected =
        new Scene(
            "full",
            3,
            2,
            new Vector(0, 0, -1),
            false,
            Scene.Check.NONE,
            new Scene.Capacity(32768, 7, 32768),
            List.of(new SceneShape.Sphere(0.5)),
            List.of(
                new SceneBody(
                    0,
                    Motion.KINEMATIC,
                    origin,
                    Vector.ZERO,
                    new Vector(0, 2, 0),
                    Material.DEFAULT),
                new SceneBody(
                    0,
                    Motion.DYNAMIC,
                    far,
                    new Vector(1, 0, 0),
                    Vector.ZERO,
                    new Material(5, 0, 1))),
            List.of(new SceneJoint(1, 0, new Vector(0, 1, 0), false)));
    assertEquals(expected, read(FULL));
    assertEquals(expected, read("\uFEFF" + FULL.replace("\n", "\r\n")));
    assertEquals(expected, read(written(expected)));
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
    assertEquals(text, written(copy));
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
          "density": 5    | "density": -5          | bodies[1]: density must be positive
          "shape": 0.0    | "shape": 1             | bodies[1].shape: index 1 is out of range
          "shape": 0,     | ``                     | bodies[0]: the key "shape" is missing
          3e7             | 3e999                  | bodies[1].position[0]: expected a number within
          3e7             | NaN                    | line 3
          3e7,            | ``                     | bodies[1].position: expected 3 numbers, but found 2
          [0, 2, 0, 0]    | [0, 0, 0, 0]           | bodies[1]: rotation must be finite and not zero
          kinematic       | fixed                  | bodies[0].motion: expected one of static, kinematic, dynamic
          [1, 0],         | [1, 2],                | joints[0].bodies: index 2 is out of range
          [1, 0],         | [1, 1],                | joints[0]: bodies must differ
          "radius"        | "points"               | shapes[0]: unknown key "points"
          0.5,            | 0,                     | shapes[0]: radius must be positive
          sphere          | cylinder               | shapes[0].type: a cylinder is not supported yet
          ball            | hinge                  | joints[0].type: a hinge joint is not supported yet
          ball            | slider                 | joints[0].type: a slider joint is not supported yet
          ball            | weld                   | joints[0].type: a weld joint is not supported yet
          "axis"          | "limit"                | joints[0].limit: a joint limit is not supported yet
          "axis"          | "motor"                | joints[0].motor: a joint motor is not supported yet
          false}]         | true}]                 | bodies[1].continuous: continuous collision
          "radius": 0.5, "type": "sphere" | "type": "mesh", "vertices": [0,0,0,1,0,0,0,0,1], "indices": [0,1,3] | shapes[0]: indices[2]: index 3 is out of range
          "radius": 0.5, "type": "sphere" | "type": "mesh", "vertices": [0,0,0,1,0,0,0,0,1], "indices": [0,1,2] | bodies[0]: a body with a mesh must be static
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
