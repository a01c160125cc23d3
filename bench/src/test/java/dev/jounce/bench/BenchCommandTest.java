package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BenchCommandTest {
  private static final List<String> ROW_KEYS =
      List.of("name", "unit", "ours", "peer", "peerName", "ratio");
  private static final String RACE = "bench scenes small --warmup 0 --backend scalar";

  @Test
  @EnabledIf("dev.jounce.bench.EnginesTest#peersHaveNatives")
  void aRaceGivesRowsATableAndAChart(@TempDir Path folder) throws IOException {
    Path chart = folder.resolve("chart.png");
    Outcome outcome = Outcome.of(RACE + " --engines jolt --json --chart", chart);
    JsonNode rows = outcome.json().get("rows");
    assertEquals(1, rows.size());
    JsonNode row = rows.get(0);
    assertEquals(ROW_KEYS, List.copyOf(row.propertyNames()));
    assertEquals("small", row.get("name").asString());
    assertEquals("jolt", row.get("peerName").asString());
    assertEquals(
        row.get("peer").asDouble() / row.get("ours").asDouble(), row.get("ratio").asDouble());
    assertTrue(outcome.err().contains("Geometric mean of jolt's time"), outcome.err());
    assertEquals(1200, ImageIO.read(chart.toFile()).getWidth());
  }

  @Test
  void peersWithoutNativesAreLeftOutOfTheRace() {
    String classPath = System.getProperty("java.class.path");
    System.setProperty(
        "java.class.path",
        Arrays.stream(classPath.split(File.pathSeparator))
            .filter(jar -> !jar.matches(".*-(natives-linux|ReleaseSp|SpRelease)\\.jar"))
            .collect(Collectors.joining(File.pathSeparator)));
    try {
      Outcome outcome = Outcome.of(RACE + " --engines physx,jolt,bullet");
      assertEquals(1, outcome.status());
      assertEquals(
          3,
          outcome.err().lines().filter(line -> line.contains("native library")).count(),
          outcome.err());
      assertTrue(outcome.out().contains("jounce (scalar)"), outcome.out());
    } finally {
      System.setProperty("java.class.path", classPath);
    }
  }

  /** A suite fails if the engines' answers differ. */
  @Test
  @EnabledIf("dev.jounce.bench.EnginesTest#peersHaveNatives")
  void queriesAndEditsAgreeWithThePeersAndGiveRows() {
    for (String suite : List.of("queries", "edits")) {
      Outcome outcome = Outcome.of("bench " + suite + " --quick --json");
      assertEquals(0, outcome.status(), outcome.err());
      assertEquals(ROW_KEYS, List.copyOf(outcome.json().at("/rows/11").propertyNames()));
      assertTrue(outcome.err().contains("Geometric mean"), outcome.err());
    }
  }

  @Test
  @EnabledIf("dev.jounce.bench.EnginesTest#peersHaveNatives")
  void charactersAndCarsKeepPaceWithJoltsAndGiveRows() {
    Outcome outcome = Outcome.of("bench gameplay --quick --json");
    assertEquals(0, outcome.status(), outcome.err());
    assertEquals(3, outcome.json().get("rows").size());
    assertEquals("jolt", outcome.json().at("/rows/2/peerName").asString());
  }

  @Test
  void loadsGiveARowForEachSize() {
    JsonNode rows = Outcome.of("bench loads --quick --json").json().get("rows");
    assertEquals("2 crates on one dynamic raft", rows.at("/0/name").asString());
    assertEquals("20 crates on one dynamic raft", rows.at("/1/name").asString());
    assertEquals(2, Outcome.of("bench loads zebras").status());
  }

  @Test
  void microBenchmarksGiveRows() {
    JsonNode row = Outcome.of("bench micro sleepOrWake --quick --json").json().at("/rows/0");
    assertEquals(ROW_KEYS, List.copyOf(row.propertyNames()));
    assertEquals("RecordTableBenchmark.sleepOrWake", row.get("name").asString());
    assertEquals("ns/op", row.get("unit").asString());
    assertTrue(row.get("ours").asDouble() > 0);
  }
}
