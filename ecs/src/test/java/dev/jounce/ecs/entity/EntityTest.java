package dev.jounce.ecs.entity;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.job.JobHandle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityTest extends WorldFixture {
  private static final Class<IllegalArgumentException> BAD = IllegalArgumentException.class;

  @Test
  void aStaleEntityThrowsThoughItsIndexIsReused() {
    long old = world.create(new Health(1));
    world.destroy(old);
    long young = world.create(new Health(2));
    assertEquals(Entities.index(old), Entities.index(young));
    assertFalse(world.exists(old));
    assertRefused(BAD, "does not exist", () -> world.get(old, POINTS));
    assertRefused(BAD, "does not exist", () -> world.destroy(old));
    assertRefused(BAD, "NONE", () -> world.add(Entities.NONE, Frozen.class));
    assertEquals(2, world.get(young, POINTS));
  }

  @Test
  void badComponentsAreRefusedAndChangeNothing() {
    long entity = world.create(new Health(1));
    assertRefused(BAD, "twice", () -> world.create(new Health(1), Health.class));
    assertRefused(BAD, "needs a value", () -> world.create(Name.class));
    assertRefused(BAD, "use its buffer", () -> world.add(entity, new Stop(1, 0)));
    assertRefused(BAD, "has no Position", () -> world.set(entity, new Position(0, 0)));
    assertThrows(NullPointerException.class, () -> world.create(new Health(1), null));
    assertEquals(1, world.entityCount());
  }

  @Test
  void queriesFilterCountAndCopyOut() {
    long a = world.create(new Position(1, 2));
    long b = world.create(new Position(3, 4), new Health(5));
    long c = world.create(new Health(6), Frozen.class);
    EntityQuery warm = world.query().any(Position.class, Health.class).none(Frozen.class);
    assertArrayEquals(new long[] {a, b}, warm.toEntities());
    assertEquals(b, world.query(Position.class, Health.class).single());
    var both = List.of(new Position(1, 2), new Position(3, 4));
    assertEquals(both, warm.toArray(Position.class, world.updateAllocator()).toList());
    world.remove(c, Frozen.class);
    assertEquals(3, warm.count());
    world.query(Health.class).update(Health.class, health -> new Health(health.points() + 1));
    assertEquals(7, world.get(c, POINTS));
    world.destroy(world.query(Health.class));
    assertArrayEquals(new long[] {a}, warm.toEntities());
  }

  @Test
  void aStructuralChangeWhileWalkingOrInAJobPointsToCommandBuffers() {
    populate(2);
    EntityQuery all = world.query(Health.class);
    var state = IllegalStateException.class;
    assertRefused(state, "CommandBuffer", () -> all.forEachEntity(world::destroy));
    assertRefused(
        state, "CommandBuffer", all.schedule(JobHandle.NONE, (c, i) -> world.create())::complete);
    world.create();
    assertEquals(3, world.entityCount());
  }

  @Test
  void buffersGrowShrinkAndEndWithTheirEntity() {
    long entity = world.create();
    DynamicBuffer<Stop> stops = world.addBuffer(entity, Stop.class);
    var model = new ArrayList<Stop>();
    for (int i = 0; i < 1000; i++) {
      stops.add(new Stop(i, entity));
      model.add(new Stop(i, entity));
    }
    world.add(entity, new Health(1));
    stops.remove(3);
    model.remove(3);
    assertEquals(model, world.buffer(entity, Stop.class).toList());
    stops.clear();
    stops.resize(1);
    assertEquals(List.of(new Stop(0, Entities.NONE)), stops.toList());
    world.destroy(entity);
    assertRefused(IllegalStateException.class, "removed", stops::size);
  }

  @Test
  void aSingletonIsTheOnlyOneOfItsKind() {
    assertRefused(IllegalStateException.class, "matches 0", () -> world.singleton(Health.class));
    world.setSingleton(new Health(1));
    world.setSingleton(new Health(2));
    assertEquals(new Health(2), world.singleton(Health.class));
    world.create(new Health(3));
    assertFalse(world.hasSingleton(Health.class));
    assertRefused(IllegalStateException.class, "matches 2", () -> world.singleton(Health.class));
  }

  @Test
  void anInstanceHasItsOwnChildrenAndReferences() {
    long outsider = world.create();
    long root = world.create(Prefab.class, new Name("car"));
    long wheel = world.create(Prefab.class, new Aim(root), Stop.class);
    world.buffer(wheel, Stop.class).add(new Stop(0, outsider));
    world.buffer(wheel, Stop.class).add(new Stop(1, wheel));
    world.addBuffer(root, Linked.class).add(new Linked(wheel));
    world.addBuffer(wheel, Linked.class).add(new Linked(root));
    assertTrue(world.query(Name.class).isEmpty());
    assertEquals(2, world.query(Prefab.class).count());

    long car = world.instantiate(root);
    long copy = world.buffer(car, Linked.class).get(0).child();
    assertEquals(copy, world.query(Aim.class).single());
    assertEquals(car, world.get(copy, AT));
    assertEquals(
        List.of(new Stop(0, outsider), new Stop(1, copy)), world.buffer(copy, Stop.class).toList());
    assertSame(world.get(root, Name.class), world.get(car, Name.class));
    assertEquals(root, world.get(wheel, AT));
    world.destroy(car);
    assertFalse(world.exists(copy));
    assertEquals(3, world.query().withPrefabs().count());
  }

  @Test
  void aLonePrefabsReferenceToItselfFollowsTheCopy() {
    long prefab = world.create(Prefab.class, Aim.class);
    world.set(prefab, AT, prefab);
    long copy = world.instantiate(prefab);
    assertEquals(copy, world.get(copy, AT));
  }

  @Test
  void churnReusesMemory() {
    long reserved = 0;
    for (int round = 0; round < 4; round++) {
      populate(20_000);
      for (long entity : world.query().toEntities()) {
        world.add(entity, new Position(0, 0));
      }
      world.destroy(world.query());
      reserved = round == 1 ? world.bytesReserved() : reserved;
    }
    assertEquals(reserved, world.bytesReserved());
  }

  @Test
  void aClosedWorldThrowsRatherThanReadFreedMemory() {
    Chunk chunk = world.chunkOf(world.create(new Health(1)));
    world.close();
    assertThrows(IllegalStateException.class, () -> chunk.get(0, POINTS));
    assertRefused(IllegalStateException.class, "closed", world::create);
    assertRefused(IllegalStateException.class, "closed", () -> world.update(FRAME));
  }
}
