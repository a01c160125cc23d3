package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jounce.bench.engines.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A race is fair only if every engine reads a scene alike, so each must agree with the textbook.
 */
class EnginesTest {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int QY = 4;

  @TempDir Path folder;

  static boolean peersHaveNatives() {
    return System.getProperty("os.name").equals("Linux")
        && System.getProperty("os.arch").equals("amd64");
  }

  @ParameterizedTest
  @EnumSource
  void shapesRestAtTheirOwnHeightsOnAMesh(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "shapes": [{"type": "mesh", "vertices": [-30,0,-9, 0,0,30, 30,0,-9], "indices": [0,1,2]},
              {"type": "box", "halfExtents": [0.5, 0.3, 0.7]}, {"type": "sphere", "radius": 0.4},
              {"type": "capsule", "radius": 0.2, "halfHeight": 0.5},
              {"type": "hull", "points": [-1,-0.5,-1, 1,-0.5,-1, 0,-0.5,1, 1,0.5,1, -1,0.5,1, 0,0.5,-1]}],
            "bodies": [{"shape": 0, "motion": "static"}, {"shape": 1, "position": [-6, 1, 0]},
              {"shape": 2, "position": [-3, 1, 0]},
              {"shape": 3, "position": [0, 1, 0], "rotation": [0, 0, 1, 1]},
              {"shape": 4, "position": [3, 1, 0]}]
            """);
    double[] heights = {0, 0.3, 0.4, 0.2, 0.5};
    // Bullet pads hulls and meshes by 40 mm each.
    double tolerance = engine == Engine.BULLET ? 0.09 : 0.025;
    for (int body = 0; body < heights.length; body++) {
      assertEquals(heights[body], poses[body][Y], tolerance, "body " + body);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSliderStopsByTheGeometricMeanOfTheFrictions(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "shapes": [{"type": "box", "halfExtents": [20, 1, 20]},
              {"type": "box", "halfExtents": [0.5, 0.2, 0.5]}],
            "bodies": [{"shape": 0, "motion": "static", "position": [0, -1, 0], "friction": 0.9},
              {"shape": 1, "position": [0, 0.2, 0], "linearVelocity": [5, 0, 0], "friction": 0.1}]
            """);
    assertEquals(5 * 5 / (2 * 0.3 * 9.81), poses[1][X], 0.15);
  }

  @ParameterizedTest
  @EnumSource
  void freeAndKinematicBodiesKeepTheirVelocities(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "gravity": [0, 0, 0], "shapes": [{"type": "sphere", "radius": 0.5}],
            "bodies": [{"shape": 0, "linearVelocity": [3, 0, 0], "angularVelocity": [0, 1, 0]},
              {"shape": 0, "position": [0, 5, 0], "motion": "kinematic",
               "linearVelocity": [3, 0, 0], "angularVelocity": [0, 1, 0]}]
            """);
    for (double[] pose : poses) {
      assertEquals(6, pose[X], 1e-3);
      assertEquals(Math.sin(1), Math.abs(pose[QY]), 1e-3);
    }
  }

  @ParameterizedTest
  @EnumSource
  void jointedBodiesShareMomentumByDensityAndDoNotCollide(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "gravity": [0, 0, 0], "shapes": [{"type": "sphere", "radius": 0.5}],
            "bodies": [{"shape": 0, "linearVelocity": [4, 0, 0]},
              {"shape": 0, "position": [0.5, 0, 0], "density": 3000}],
            "joints": [{"type": "ball", "bodies": [0, 1], "anchor": [0.25, 0, 0]}]
            """);
    assertEquals(2, poses[0][X], 0.01);
    assertEquals(2.5, poses[1][X], 0.01);
  }

  @ParameterizedTest
  @EnumSource
  void aKinematicBodyPushesWhatIsInItsWay(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "gravity": [0, 0, 0], "shapes": [{"type": "sphere", "radius": 0.5}],
            "bodies": [{"shape": 0, "motion": "kinematic", "linearVelocity": [2, 0, 0]},
              {"shape": 0, "position": [2, 0, 0]}]
            """);
    assertTrue(poses[1][X] > 4.95 && poses[1][X] < 6, "x is " + poses[1][X]);
  }

  /** Without its limit, each ball would turn by one radian. */
  @ParameterizedTest
  @EnumSource
  void hingesTwistsAndSwingsStopAtTheirLimits(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "gravity": [0, 0, 0], "shapes": [{"type": "sphere", "radius": 0.5}],
            "bodies": [{"shape": 0, "motion": "static", "position": [0, 9, 0], "rotation": [1, 2, 3, 4]},
              {"shape": 0, "angularVelocity": [0, 0.5, 0]},
              {"shape": 0, "angularVelocity": [0, -0.5, 0], "position": [2, 0, 0]},
              {"shape": 0, "angularVelocity": [0, 0.5, 0], "position": [4, 0, 0]},
              {"shape": 0, "angularVelocity": [0, 0.5, 0], "position": [6, 0, 0]}],
            "joints": [
              {"type": "hinge", "bodies": [0, 1], "anchor": [0, 0, 0], "axis": [0, 1, 0], "limit": [-0.3, 0.7]},
              {"type": "hinge", "bodies": [0, 2], "anchor": [2, 0, 0], "axis": [0, 1, 0], "limit": [-0.7, 0.3]},
              {"type": "ball", "bodies": [0, 3], "anchor": [4, 0, 0], "axis": [0, 1, 0],
               "limit": [-0.7, 0.7], "swingLimit": 0.3},
              {"type": "ball", "bodies": [0, 4], "anchor": [6, 0, 0], "axis": [1, 0, 0],
               "limit": [-0.3, 0.3], "swingLimit": 0.7}]
            """);
    double[] angles = {0.7, -0.7, 0.7, 0.7};
    // Bullet bounces off a limit.
    double tolerance = engine == Engine.BULLET ? 0.15 : 0.03;
    for (int i = 0; i < angles.length; i++) {
      assertEquals(angles[i], 2 * Math.asin(poses[i + 1][QY]), tolerance, "joint " + i);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"JOUNCE", "JOLT", "BULLET"})
  void aCylinderStandsAlongY(Engine engine) throws IOException {
    double[][] poses =
        afterTwoSeconds(
            engine,
            """
            "shapes": [{"type": "box", "halfExtents": [9, 1, 9]},
              {"type": "cylinder", "radius": 0.6, "halfHeight": 0.2}],
            "bodies": [{"shape": 0, "motion": "static"}, {"shape": 1, "position": [0, 1.5, 0]}]
            """);
    assertEquals(1.2, poses[1][Y], 0.025);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          physx  | "bodies": [{"shape": 0, "sensor": true}]    | more of a collider
          jolt   | "bodies": [{"shape": 0, "gravityScale": 2}] | gravityScale
          bullet | "bodies": [{"colliders": []}]               | exactly one collider (bodies[0])
          jolt   | "substeps": 8                               | substeps
          physx  | "bodies": [{"shape": 0}]                    | the shape Cone
          bullet | "bodies": [{"shape": 0}], "joints": [{"type": "fixedAngle", "bodies": [null, 0]}] | FIXED_ANGLE joint (joints[0])
          """)
  void aPeerNamesWhatItCannotRepresent(String engine, String contents, String cause)
      throws IOException {
    assumeTrue(peersHaveNatives());
    String cone = "{\"shapes\": [{\"type\": \"cone\", \"radius\": 1, \"halfHeight\": 1}], ";
    Path scene = Files.writeString(folder.resolve("scene.json"), cone + contents + "}");
    Outcome outcome = Outcome.of("run --engine " + engine, scene);
    assertEquals(1, outcome.status());
    assertEquals(1, outcome.err().lines().count(), outcome.err());
    assertTrue(outcome.err().contains(engine + " adapter cannot represent"), outcome.err());
    assertTrue(outcome.err().contains(cause), outcome.err());
  }

  private double[][] afterTwoSeconds(Engine engine, String contents) throws IOException {
    assumeTrue(engine == Engine.JOUNCE || peersHaveNatives());
    Path scene = Files.writeString(folder.resolve("scene.json"), "{" + contents + "}");
    Path poses = folder.resolve("poses.txt");
    Outcome outcome = Outcome.of("run --steps 120 --engine " + engine, scene, "--poses", poses);
    assertEquals(0, outcome.status(), outcome.err());
    return Files.readAllLines(poses).stream()
        .map(line -> Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray())
        .toArray(double[][]::new);
  }
}
