package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RunCommandTest {
  @Test
  void jsonHasTheDocumentedKeysAndRepeatsAgree() {
    JsonNode json =
        Outcome.of("run small --steps 20 --repeat 2 --threads 2 --backend scalar --json").json();
    assertEquals(
        List.of("scene", "engine", "backend", "threads", "bodies", "steps", "runs"),
        List.copyOf(json.propertyNames()));
    assertEquals(
        List.of("small", "jounce", "scalar", "2", "105", "20"),
        json.valueStream().limit(6).map(JsonNode::asString).toList());
    JsonNode run = json.at("/runs/1");
    assertEquals(
        List.of("meanMs", "p99Ms", "maxMs", "allocatedBytesPerStep", "stateHash"),
        List.copyOf(run.propertyNames()));
    assertTrue(run.get("meanMs").asDouble() <= run.get("maxMs").asDouble());
    assertTrue(run.get("stateHash").asString().matches("[0-9a-f]{16}"));
    assertEquals(json.at("/runs/0/stateHash"), run.get("stateHash"));
    JsonNode otherSeed = Outcome.of("run small --steps 20 --seed 2 --backend scalar --json").json();
    assertNotEquals(run.get("stateHash"), otherSeed.at("/runs/0/stateHash"));
  }

  @Test
  void theReadableResultHasAccuracyAndPhases() {
    Outcome outcome = Outcome.of("run pyramids --scale 0.01 --backend scalar");
    assertEquals("", outcome.err());
    assertTrue(
        outcome.out().startsWith("pyramids: 221 bodies, 0 joints, 200 steps"), outcome.out());
    assertTrue(outcome.out().contains("(within the limit of 12), none lost"), outcome.out());
    assertTrue(outcome.out().contains("mean step of the last run"), outcome.out());
  }

  @Test
  void aSavedRunGoesOnWhereItStopped(@TempDir Path folder) throws IOException {
    Path saved = folder.resolve("saved.json");
    Path poses = folder.resolve("poses.txt");
    Outcome.of("run small --steps 30 --backend scalar --json --save", saved, "--poses", poses)
        .json();
    Scene scene = SceneReader.read(saved);
    assertEquals(
        Files.readAllLines(poses).stream().map(line -> Double.valueOf(line.split(" ")[1])).toList(),
        scene.bodies().stream().map(body -> body.pose().position().y()).toList());
    assertEquals(-9.81 / 2, scene.bodies().getLast().linearVelocity().y(), 1e-3);
    assertEquals(105, Outcome.of("run --steps 1 --json", saved).json().get("bodies").asInt());
  }

  @ParameterizedTest
  @CsvSource({"bodies, 1", "contacts, 0"})
  void aFullTableNamesTheKeyToRaise(String table, int room, @TempDir Path folder)
      throws IOException {
    String scene =
        """
        {"capacity": {"%s": %d}, "shapes": [{"type": "sphere", "radius": 1}],
         "bodies": [{"shape": 0}, {"shape": 0, "position": [0, 1, 0]}]}
        """
            .formatted(table, room);
    Path poses = folder.resolve("poses.txt");
    Outcome outcome =
        Outcome.of(
            "run --backend scalar",
            Files.writeString(folder.resolve("full.json"), scene),
            "--poses",
            poses);
    assertEquals(1, outcome.status());
    assertTrue(outcome.err().strip().endsWith("\"capacity\" in a scene"), outcome.err());
    assertTrue(Files.notExists(poses), "a failed run leaves no empty file");
  }

  @ParameterizedTest
  @CsvSource({
    "run nowhere, neither a file nor one of the built-in scenes",
    "run pom.xml, pom.xml: line 1",
    "run --device 0, --device applies only to --backend opencl",
    "run --backend fast, expected auto",
    "run --engine havok, --engine",
    "run --engine jolt --backend scalar, --backend applies only",
    "run --threads 0, --threads must be from 1",
    "run small --steps -1, --steps must be from 1",
    "run --repeat 0, --repeat must be from 1",
    "run --scale NaN, scale must be above 0",
    "run small --poses no/such/folder, no such file or folder",
    "run small --save no/such/folder, no such file or folder",
    "run small --save src, not a regular file",
    "run small --engine jolt --save x.json, --save applies only",
    "run --colour, Unknown option",
    "walk, walk",
    "bench, subcommand",
    "bench scenes nowhere, neither a file",
    "bench scenes --rounds 0, --rounds must be from 1",
    "bench scenes --chart no/such/folder.png, no such file or folder",
    "bench scenes --threads 257, --threads must be from 1 to 256",
    "bench ecs --threads 0, --threads must be from 1",
    "view --screenshot no/such/folder.png, no such file or folder",
    "traffic --headless --screenshot city.png, need a window",
    "bench micro nothingLikeThis, no benchmark's name matches"
  })
  void aMistakeGetsOneLine(String command, String cause) {
    Outcome outcome = Outcome.of(command);
    assertNotEquals(0, outcome.status());
    assertEquals("", outcome.out());
    assertEquals(1, outcome.err().lines().count(), outcome.err());
    assertTrue(outcome.err().contains(cause), outcome.err());
  }
}
