package dev.jounce.ecs.memory;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.RateManager;
import dev.jounce.ecs.SystemGroup;
import dev.jounce.ecs.Time;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.WorldFilter;
import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.WorldKind;
import dev.jounce.ecs.job.JobHandle;
import dev.jounce.ecs.rate.SimpleRate;
import dev.jounce.ecs.standard.FixedStepGroup;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AllocatorTest extends WorldFixture {
  @Test
  void threadsGetAlignedZeroedMemoryOfTheirOwn() {
    try (var allocator = new RewindableAllocator()) {
      for (int round = 0; round < 2; round++) {
        var segments = new MemorySegment[2000];
        IntConsumer job =
            i -> {
              segments[i] = allocator.allocate(1 + i % 300, 1L << (i % 9));
              assertEquals(0, segments[i].address() % (1L << (i % 9)));
              assertEquals(0, segments[i].get(ValueLayout.JAVA_BYTE, i % 300));
              segments[i].fill((byte) i);
            };
        world.jobs().parallelFor(JobHandle.NONE, segments.length, 10, job).complete();
        for (int i = 0; i < segments.length; i++) {
          for (byte value : segments[i].toArray(ValueLayout.JAVA_BYTE)) {
            assertEquals((byte) i, value);
          }
        }
        allocator.rewind();
      }
    }
  }

  @Test
  void rewindingReusesTheBlocksAndEndsTheArrays() {
    try (var allocator = new RewindableAllocator()) {
      FloatArray floats = allocator.floats(100_000);
      NativeArray<Position> positions = allocator.array(Position.class, 3);
      positions.set(2, new Position(1, 2));
      floats.set(99_999, 7);
      assertEquals(8, positions.get(2, X) + floats.get(99_999));
      long reserved = allocator.bytesReserved();
      allocator.rewind();
      assertRefused(IllegalStateException.class, "rewound", () -> floats.get(0));
      assertRefused(IllegalStateException.class, "rewound", () -> positions.get(0, X));
      allocator.floats(100_000);
      assertEquals(reserved, allocator.bytesReserved());
      assertRefused(IllegalArgumentException.class, "length", () -> allocator.ints(-1));
      assertRefused(IllegalArgumentException.class, "1 GiB", () -> allocator.longs(1 << 30));
      assertRefused(IllegalArgumentException.class, "power of two", () -> allocator.allocate(8, 3));
    }
  }

  /** Fills ten numbers from the update allocator in each run. */
  abstract static class Filler extends EcsSystem {
    final List<IntArray> arrays = new ArrayList<>();

    @Override
    protected void onUpdate() {
      IntArray array = world().updateAllocator().ints(10);
      IntStream.range(0, 10).forEach(i -> array.set(i, i));
      arrays.add(array);
    }

    List<Boolean> alive() {
      return arrays.stream().map(Filler::isAlive).toList();
    }

    private static boolean isAlive(IntArray array) {
      try {
        return array.get(9) == 9;
      } catch (IllegalStateException e) {
        return false;
      }
    }
  }

  static final class FrameFiller extends Filler {}

  @WorldFilter({WorldKind.DEFAULT, WorldKind.EDITOR, WorldKind.THIN_CLIENT})
  @UpdateInGroup(value = FixedStepGroup.class, first = true)
  static final class InnerGroup extends SystemGroup {
    InnerGroup() {
      setRateManagerWithAllocator(new SimpleRate());
    }
  }

  @UpdateInGroup(InnerGroup.class)
  static final class InnerFiller extends Filler {}

  static final class SlowGroup extends SystemGroup {}

  @UpdateInGroup(SlowGroup.class)
  static final class SlowFiller extends Filler {}

  /** A user's own manager, which runs its group once when asked to. */
  static final class OnDemand implements RateManager {
    boolean due;
    private DoubleAllocator outer;

    @Override
    public boolean shouldUpdate(SystemGroup group) {
      EcsWorld world = group.world();
      if (outer != null) {
        world.popTime();
        world.restoreGroupAllocator(outer);
        outer = null;
      } else if (due) {
        due = false;
        world.pushTime(new Time(0, timestep()));
        outer = world.currentAllocators();
        world.setGroupAllocator(group.allocators());
      }
      return outer != null;
    }

    @Override
    public float timestep() {
      return 1;
    }

    @Override
    public void setTimestep(float timestep) {}
  }

  @Test
  void theWorldsMemoryLastsToTheEndOfTheNextFrame() {
    Filler filler = world.addSystem(new FrameFiller());
    world.update(FRAME);
    world.update(FRAME, () -> assertEquals(List.of(true), filler.alive()));
    assertEquals(List.of(false), filler.alive());
  }

  @Test
  void aNestedGroupsPairSwapsOnceAFrameHoweverOftenItRuns() {
    Filler filler = world.addSystem(new InnerFiller());
    assertEquals(FRAME, world.system(InnerGroup.class).timestep());
    world.update(3 * FRAME);
    world.update(0);
    world.update(0);
    assertEquals(List.of(true, true, true), filler.alive());
    world.update(FRAME);
    assertEquals(List.of(false, false, false, true), filler.alive());
  }

  @Test
  void onlyAGroupWithItsOwnPairKeepsMemoryThroughIdleFrames() {
    Filler filler = world.addSystem(new SlowFiller());
    var rate = new OnDemand();
    DoubleAllocator worlds = world.currentAllocators();
    world.system(SlowGroup.class).setRateManager(rate);
    runOnceAndIdle(rate);
    world.system(SlowGroup.class).setRateManagerWithAllocator(rate);
    runOnceAndIdle(rate);
    assertEquals(List.of(false, true), filler.alive());
    runOnceAndIdle(rate);
    assertEquals(List.of(false, false, true), filler.alive());
    assertSame(worlds, world.currentAllocators());
  }

  private void runOnceAndIdle(OnDemand rate) {
    rate.due = true;
    IntStream.range(0, 5).forEach(frame -> world.update(FRAME));
  }
}
