package dev.jounce.ecs.streaming;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.entity.EntityBatch;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SubsceneFileTest extends SubsceneFixture {
  private void assertFileRefused(String reason, byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("bad"), bytes);
    assertRefused(SubsceneException.class, reason, () -> FORMAT.read(world, file));
    assertEquals(0, world.entityCount());
  }

  @Test
  void referencesSurviveWhicheverIdsAreFree() throws IOException {
    Path file = writeRing(7000);
    var random = new Random(1);
    long[] kept = FORMAT.read(world, file).join();
    for (int round = 0; round < 5; round++) {
      populate(1000);
      long[] entities = FORMAT.read(world, file).join();
      assertRing(entities);
      for (long entity : entities) {
        if (round < 2 || random.nextBoolean()) {
          world.destroy(entity);
        }
      }
    }
    assertRing(kept);
    assertEquals(world.entityCount(), LongStream.of(world.query().toEntities()).distinct().count());
  }

  @Test
  void aVersionOneFileIsReadAndWrittenAsItAlwaysWas() throws Exception {
    Path stored = Path.of(getClass().getResource("ring-v1.subscene").toURI());
    assertRing(FORMAT.read(world, stored).join());
    assertEquals(-1, Files.mismatch(stored, writeRing(3)));
  }

  @Test
  void everyTruncationAndEveryFlippedByteIsRefused() throws IOException {
    byte[] good = Files.readAllBytes(writeRing(3));
    for (int at = 0; at < good.length; at++) {
      assertFileRefused("truncated", Arrays.copyOf(good, at));
      byte[] flipped = good.clone();
      flipped[at] ^= 0x40;
      assertFileRefused(
          at < 8 ? "not a subscene" : at < 12 ? "version" : at < 16 ? "" : "checksum", flipped);
    }
    assertFileRefused("longer than", Arrays.copyOf(good, good.length + 1));
  }

  @Test
  void contentThatLiesUnderARightChecksumIsRefusedOrHarmless() throws IOException {
    Path file = writeRing(3);
    ByteBuffer good = Envelope.read(file);
    var reasons = new TreeSet<String>();
    for (int at = 0; at + 4 <= good.limit(); at++) {
      for (int lie : new int[] {Integer.MAX_VALUE, -1, 0}) {
        ByteBuffer bad = ByteBuffer.wrap(good.array().clone()).order(ByteOrder.LITTLE_ENDIAN);
        try (var batch = new EntityBatch(world)) {
          new SubsceneReader(FORMAT, new Decoder(bad.putInt(at, lie)), batch).decode();
          LongStream.of(batch.join()).forEach(world::destroy);
        } catch (IllegalArgumentException | BufferUnderflowException e) {
          reasons.add(String.valueOf(e.getMessage()));
        }
      }
    }
    for (String expected : List.of("does not fit", "names item", "refers to entity", "rows")) {
      assertTrue(reasons.stream().anyMatch(reason -> reason.contains(expected)), expected);
    }
    assertTrue(world.bytesReserved() < 1 << 20);
  }

  @Test
  void otherComponentsAreRefusedWithBothLayouts() throws IOException {
    Path file = writeRing(3);
    var refused = SubsceneException.class;
    assertRefused(refused, "no component", () -> SubsceneFormat.of().read(world, file));
    assertRefused(
        refused, "now object version 2", () -> FORMAT.with(new Names(2)).read(world, file));
    String content = new String(Envelope.read(file).array(), StandardCharsets.ISO_8859_1);
    String older = content.replace("int points", "int energy");
    Envelope.write(ByteBuffer.wrap(older.getBytes(StandardCharsets.ISO_8859_1)), file);
    assertRefused(
        refused,
        "Health was data[int energy], but is now data[int points]",
        () -> FORMAT.read(world, file));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFileThatIsWrittenAgainKeepsItsPermissions() throws IOException {
    var secret = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(writeRing(3), secret);
    assertEquals(secret, Files.getPosixFilePermissions(writeRing(3)));
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = writeRing(3);
    byte[] old = Files.readAllBytes(file);
    world.create(new Aim(world.create(new Position(0, 0))));
    var bad = IllegalArgumentException.class;
    assertRefused(bad, "leaves out", () -> FORMAT.write(world.query(Aim.class), file));
    assertRefused(bad, "no component", () -> FORMAT.write(world.query(), file));
    Path occupied = Files.createDirectory(folder.resolve("occupied"));
    assertThrows(IOException.class, () -> FORMAT.write(world.query(Health.class), occupied));
    assertArrayEquals(old, Files.readAllBytes(file));
    try (Stream<Path> left = Files.list(folder)) {
      assertEquals(Set.of(file, occupied), left.collect(Collectors.toSet()));
    }
  }
}
