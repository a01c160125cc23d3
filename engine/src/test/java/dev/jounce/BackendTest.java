package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class BackendTest {
  @Test
  void withoutItsJarOpenClNamesTheJar() {
    WorldBuilder settings = World.builder().backend(Backend.OPENCL);
    String message = assertThrows(IllegalStateException.class, settings::build).getMessage();
    assertTrue(message.contains("add dev.jounce:jounce-gpu-solver"), message);
  }
}
