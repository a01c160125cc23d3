package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.Backend;
import dev.jounce.World;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class MemoryTest {
  @Test
  void aPileNeedsUnderFourKilobytesForEachBody() {
    Scene scene = BuiltInScene.PILE.build(1, 1);
    long before = liveHeap();
    try (var loaded = new LoadedScene(scene, World.builder().threads(2).backend(Backend.SCALAR))) {
      loaded.run(1);
      long bytes = liveHeap() - before + loaded.world().rawData().bytesReserved();
      long each = bytes / scene.bodies().size();
      assertTrue(each < 4096, each + " bytes for each body");
    }
  }

  private static long liveHeap() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
