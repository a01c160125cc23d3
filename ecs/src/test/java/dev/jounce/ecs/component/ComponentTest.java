package dev.jounce.ecs.component;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.CommandBuffer;
import dev.jounce.ecs.memory.NativeArray;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ComponentTest extends WorldFixture {
  enum Gear {
    LOW,
    HIGH
  }

  record Inner(double depth, @Entity long owner) {}

  record Everything(
      boolean on, byte b, short s, char c, int i, long l, float f, Inner inner, Gear gear) {}

  record Labelled(String label) {}

  record Chain(Chain next) {}

  record Narrow(@Entity int entity) {}

  record Hollow() implements BufferElement {}

  @Test
  void everyKindOfFieldComesBack() {
    long other = world.create();
    var value =
        new Everything(
            true,
            (byte) -3,
            (short) -300,
            '\uffee',
            -7,
            -1L << 40,
            0.5f,
            new Inner(1e300, other),
            Gear.HIGH);
    long entity = world.create(value);
    world.add(entity, Frozen.class);
    assertEquals(value, world.get(entity, Everything.class));
    assertEquals(1e300, world.get(entity, Field.ofDouble(Everything.class, "inner.depth")));
    assertEquals(-1L << 40, world.get(entity, Field.ofLong(Everything.class, "l")));
    assertTrue(world.get(entity, Field.ofBoolean(Everything.class, "on")));
  }

  @Test
  void fieldsAreWrittenDirectlyAndByCommand() {
    var depth = Field.ofDouble(Everything.class, "inner.depth");
    var on = Field.ofBoolean(Everything.class, "on");
    var f = Field.ofFloat(Everything.class, "f");
    var i = Field.ofInt(Everything.class, "i");
    var l = Field.ofLong(Everything.class, "l");
    long direct = world.create(Everything.class);
    world.set(direct, depth, -2.5);
    world.set(direct, on, true);
    world.set(direct, f, -1.5f);
    world.set(direct, i, -4);
    world.set(direct, l, -5);
    long later = world.create(Everything.class);
    CommandBuffer commands = world.commandBuffer();
    commands.set(later, depth, -2.5);
    commands.set(later, on, true);
    commands.set(later, f, -1.5f);
    commands.set(later, i, -4);
    commands.set(later, l, -5);
    commands.playback();
    var expected =
        new Everything(
            true, (byte) 0, (short) 0, '\0', -4, -5, -1.5f, new Inner(-2.5, 0), Gear.LOW);
    assertEquals(List.of(expected, expected), world.query().toList(Everything.class));
  }

  @Test
  void adjacentFieldsAreReadAndWrittenAsVectors() {
    record Arrow(int id, float x, float y, float z, double far) {}
    NativeArray<Arrow> arrows = world.updateAllocator().array(Arrow.class, 3);
    arrows.set(1, Field.ofFloat(Arrow.class, "x"), new Vector3f(1, 2, 3));
    assertEquals(new Arrow(0, 1, 2, 3, 0), arrows.get(1));
    Field.OfFloat y = Field.ofFloat(Arrow.class, "y");
    assertRefused(
        IllegalArgumentException.class, "first of 3", () -> arrows.get(1, y, new Vector3f()));
  }

  @Test
  void recordsThatCannotBeStoredSayWhy() {
    var bad = IllegalArgumentException.class;
    assertRefused(bad, "ObjectComponent", () -> world.create(new Labelled("a")));
    assertRefused(bad, "contain itself", () -> world.create(Chain.class));
    assertRefused(bad, "must be a long", () -> world.create(Narrow.class));
    assertRefused(bad, "needs a field", () -> world.create(Hollow.class));
    assertRefused(bad, "no int x, only [float x, float y]", () -> Field.ofInt(Position.class, "x"));
    assertRefused(bad, "not a component", () -> world.create(world.create()));
  }

  @Test
  void aNullPartChangesNothing() {
    long entity = world.create();
    var value = new Everything(true, (byte) 0, (short) 0, 'a', 0, 0, 0, null, Gear.LOW);
    assertRefused(NullPointerException.class, "Everything.inner", () -> world.add(entity, value));
    assertFalse(world.has(entity, Everything.class));
  }

  @Test
  void aChunkRefusesRowsAndFieldsThatItLacks() {
    Chunk chunk = world.chunkOf(world.create(new Health(1)));
    assertRefused(IllegalArgumentException.class, "no column Position.x", () -> chunk.get(0, X));
    assertThrows(IndexOutOfBoundsException.class, () -> chunk.get(1, POINTS));
    assertThrows(IndexOutOfBoundsException.class, () -> chunk.set(-1, POINTS, 0));
  }
}
