package dev.jounce.ecs.streaming;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.World;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.WorldFixture.Aim;
import dev.jounce.ecs.WorldFixture.Frozen;
import dev.jounce.ecs.WorldFixture.Health;
import dev.jounce.ecs.WorldFixture.Stop;
import dev.jounce.ecs.entity.EntityBatch;
import dev.jounce.ecs.physics.Body;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.ecs.physics.Transform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whatever a file holds under a right checksum, it is refused with a reason or is safe to simulate.
 * Jazzer can drive this.
 */
public class SubsceneFuzzTest {
  private static final String YARD = "../physics/yard-v1.subscene";
  private static final SubsceneFormat FORMAT =
      SubsceneFormat.of(Health.class, Aim.class, Stop.class, Frozen.class, Transform.class)
          .with(new SubsceneFixture.Names(1))
          .with(Body.CODEC);

  /** Takes a file, and passes over its envelope. */
  public static void fuzzerTestOneInput(byte[] file) {
    load(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ring-v1.subscene", YARD})
  void changedBytesAreRefusedOrHarmless(String name) throws IOException {
    byte[] good = stored(name);
    var random = new Random(1);
    int loaded = 0;
    for (int i = 0; i < 100; i++) {
      byte[] bad = good.clone();
      bad[random.nextInt(Envelope.HEADER, bad.length)] = (byte) random.nextInt();
      loaded += load(bad) ? 1 : 0;
    }
    assertTrue(loaded > 5 && loaded < 95, loaded + " loaded");
  }

  @Test
  void aShapeWithoutItsSizesIsRefused() throws IOException {
    byte[] file = stored(YARD);
    file[new String(file, StandardCharsets.ISO_8859_1).indexOf("sphere") + "sphere".length()] = 0;
    assertFalse(load(file));
  }

  private byte[] stored(String name) throws IOException {
    try (InputStream in = getClass().getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static boolean load(byte[] file) {
    byte[] content = Arrays.copyOfRange(file, Math.min(Envelope.HEADER, file.length), file.length);
    var in = new Decoder(ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN));
    try (EcsWorld world = EcsWorld.builder().threads(1).build();
        var batch = new EntityBatch(world)) {
      try {
        new SubsceneReader(FORMAT, in, batch).decode();
      } catch (IllegalArgumentException | BufferUnderflowException refusal) {
        return false;
      }
      long[] entities = batch.join();
      assertEquals(entities.length, world.entityCount());
      simulate(world);
      Arrays.stream(entities).filter(world::exists).forEach(world::destroy);
      assertEquals(0, world.entityCount());
      return true;
    }
  }

  private static void simulate(EcsWorld world) {
    var physics = world.addSystem(new PhysicsSystem(World.builder().threads(1)));
    for (int frame = 0; frame < 3; frame++) {
      try {
        world.update(1 / 60f);
      } catch (IllegalStateException e) {
        if (!e.getMessage().contains("gets no body")) {
          throw e;
        }
      }
    }
    world.removeSystem(physics);
  }
}
