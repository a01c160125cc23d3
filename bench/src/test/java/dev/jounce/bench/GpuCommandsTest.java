package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Skipped without an OpenCL device, unless JOUNCE_REQUIRE_OPENCL is set. */
class GpuCommandsTest {
  @BeforeAll
  static void listDevices() {
    Outcome devices = Outcome.of("devices");
    assumeTrue(
        devices.status() == 0 || System.getenv("JOUNCE_REQUIRE_OPENCL") != null, devices.err());
    assertTrue(devices.out().contains("chosen: device "), devices.err());
  }

  @Test
  void runGivesTheCpusHash() {
    JsonNode cpu = Outcome.of("run small --steps 30 --backend scalar --json").json();
    JsonNode device = Outcome.of("run small --steps 30 --backend opencl --json").json();
    assertEquals("opencl", device.get("backend").asString());
    assertEquals(cpu.at("/runs/0/stateHash"), device.at("/runs/0/stateHash"));
  }

  @Test
  void anUnknownDeviceIsRefusedInOneLine() {
    Outcome outcome = Outcome.of("run small --backend opencl --device abacus");
    assertEquals(1, outcome.status());
    assertTrue(outcome.err().startsWith("jounce: no OpenCL device is 'abacus'"), outcome.err());
  }

  @Test
  void benchReportsTimesTrafficAndTheCrossover() {
    Outcome outcome = Outcome.of("bench gpu --quick --json");
    assertEquals(5, outcome.json().get("rows").size());
    assertTrue(outcome.json().at("/rows/0/ratio").asDouble() > 0);
    assertTrue(outcome.err().contains("crossover of the solver: "));
  }
}
