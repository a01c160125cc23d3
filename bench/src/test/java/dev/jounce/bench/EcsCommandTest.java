package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EcsCommandTest {
  /** The command itself checks that every library computes the same results. */
  @Test
  void everyTaskHasAPeerAndEverySuiteItsRows() {
    JsonNode rows = Outcome.of("bench ecs --quick --shuffle --json").json().get("rows");
    assertEquals(7 + 1 + 1 + 4, rows.size());
    for (int task = 0; task < 7; task++) {
      assertTrue(rows.get(task).get("peerName").asString().matches("(dominion|artemis).*"));
    }
    assertEquals("geometric mean", rows.get(7).get("name").asString());
  }
}
