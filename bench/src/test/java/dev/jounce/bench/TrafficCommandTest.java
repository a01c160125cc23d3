package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TrafficCommandTest {
  @Test
  void aHeadlessRunReportsItsCounts() {
    JsonNode result =
        Outcome.of("traffic --headless --seconds 2 --cars 40 --threads 2 --json").json();
    assertEquals(
        "cars peakCars spawned despawned laneChanges subscenesLoaded subscenesUnloaded meanMs steadyMs stateHash",
        String.join(" ", result.propertyNames()));
    assertEquals(40, result.get("peakCars").asInt());
    assertTrue(result.get("subscenesLoaded").asInt() > 0);
  }

  @Test
  void refusalsAreOneLine() {
    assertEquals(
        "jounce: --json applies only to --headless", Outcome.of("traffic --json").err().strip());
    assertEquals(
        "jounce: --cars must be from 0 to 1000000, but is -1",
        Outcome.of("traffic --headless --cars -1").err().strip());
  }
}
