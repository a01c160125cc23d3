package dev.jounce.ecs.streaming;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class StreamingTest extends SubsceneFixture {
  private static final Logger LOG = Logger.getLogger(Subscene.class.getName());

  private final StreamingSystem streaming = world.addSystem(new StreamingSystem(FORMAT, 10, 20));

  private void frameAt(double x) {
    streaming.setFocus(x, 0, 0);
    streaming.awaitReads();
    world.update(FRAME);
  }

  @Test
  void aSubsceneLoadsNearAndUnloadsOnlyFar() throws IOException {
    Subscene ring = streaming.add(writeRing(50), 100, 0, 0);
    var counts = new ArrayList<Integer>();
    for (double x : new double[] {85, 95, 85, 75, 85, 100}) {
      frameAt(x);
      counts.add(world.entityCount());
    }
    assertEquals(List.of(0, 51, 51, 0, 0, 51), counts);
    assertRing(ring.entities());
    world.destroy(ring.entities()[7]);
    streaming.remove(ring);
    assertEquals(0, world.entityCount());
  }

  @Test
  void entitiesJoinAsAFrameStartsUnlessTheFocusHasLeft() throws IOException {
    Subscene ring = streaming.add(writeRing(5), 0, 0, 0);
    streaming.awaitReads();
    assertEquals(Subscene.State.LOADING, ring.state());
    frameAt(50);
    assertEquals(Subscene.State.UNLOADED, ring.state());
    streaming.setFocus(0, 0, 0);
    streaming.awaitReads();
    assertEquals(0, world.entityCount());
    world.update(FRAME, () -> assertEquals(6, world.entityCount()));
  }

  @Test
  void aRefusedFileIsLoggedOnceAndTriedAgainAfterLeaving() throws IOException {
    var logged = new ArrayList<String>();
    LOG.setFilter(entry -> !logged.add(entry.getMessage()));
    Subscene broken = streaming.add(Files.writeString(folder.resolve("ring2"), "text"), 0, 0, 0);
    Subscene sound = streaming.add(writeRing(1), 0, 0, 0);
    frameAt(0);
    frameAt(0);
    assertInstanceOf(SubsceneException.class, broken.failure().orElseThrow());
    assertEquals(Subscene.State.LOADED, sound.state());
    assertEquals(1, logged.size());
    writeRing(2);
    frameAt(50);
    frameAt(0);
    assertRing(broken.entities());
  }

  @Test
  void distancesAreChecked() {
    var bad = IllegalArgumentException.class;
    assertRefused(bad, "unloadDistance", () -> new StreamingSystem(FORMAT, 10, 10));
    assertRefused(bad, "focus", () -> streaming.setFocus(Double.NaN, 0, 0));
  }
}
