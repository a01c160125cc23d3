package dev.jounce.ecs.rate;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.SystemGroup;
import dev.jounce.ecs.Time;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.memory.DoubleAllocator;
import dev.jounce.ecs.standard.FixedStepGroup;
import dev.jounce.ecs.standard.VariableRateGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateTest extends WorldFixture {
  static final class Timed extends SystemGroup {}

  @UpdateInGroup(Timed.class)
  static final class Clock extends EcsSystem {
    final List<Time> times = new ArrayList<>();
    boolean failing;

    @Override
    protected void onUpdate() {
      times.add(time());
      assertFalse(times.size() > 1_000_000);
      if (failing) {
        throw new ArithmeticException();
      }
    }
  }

  private final Clock clock = world.addSystem(new Clock());
  private final Timed group = world.system(Timed.class);

  private List<Time> frame(float delta) {
    clock.times.clear();
    world.update(delta);
    return clock.times;
  }

  @Test
  void aFramesDeltaIsCappedAndChecked() {
    assertEquals(List.of(new Time(1 / 3f, 1 / 3f)), frame(5));
    assertRefused(IllegalArgumentException.class, "delta", () -> world.update(Float.NaN));
    assertRefused(IllegalArgumentException.class, "delta", () -> world.update(-1));
    assertRefused(IllegalStateException.class, "no time", world::popTime);
  }

  @Test
  void timestepsAreClamped() {
    assertEquals(0, group.timestep());
    assertRefused(IllegalStateException.class, "no rate manager", () -> group.setTimestep(1));
    group.setRateManager(new CatchUpRate(0));
    assertEquals(0.0001f, group.timestep());
    group.setTimestep(99);
    assertEquals(10, group.timestep());
    assertRefused(IllegalArgumentException.class, "timestep", () -> group.setTimestep(Float.NaN));
    assertEquals(FRAME, world.system(FixedStepGroup.class).timestep());
    assertEquals(0.066f, world.system(VariableRateGroup.class).timestep());
  }

  @Test
  void simpleRunsOnceAFrameOnItsOwnClock() {
    group.setRateManager(new SimpleRate(0.5f));
    assertEquals(List.of(new Time(0, 0.5f)), frame(0));
    assertEquals(List.of(new Time(0.5, 0.5f)), frame(0.25f));
    assertEquals(new Time(0.25, 0.25f), world.time());
  }

  @Test
  void catchUpRunsWhatIsOwed() {
    var rate = new CatchUpRate(0.125f);
    group.setRateManager(rate);
    assertEquals(List.of(), frame(0.0625f));
    assertEquals(0.5f, rate.fraction());
    assertEquals(List.of(new Time(0, 0.125f), new Time(0.125, 0.125f)), frame(0.25f));
    assertEquals(List.of(new Time(0.25, 0.125f)), frame(0.0625f));
  }

  @Test
  void catchUpNeitherSkipsNorDoublesAtItsOwnRateAndIsCapped() {
    frame(0.3f);
    group.setRateManager(new CatchUpRate());
    for (int i = 0; i < 3000; i++) {
      assertEquals(1, frame(FRAME).size());
    }
    assertEquals(3, frame(0.05f).size());
    group.setEnabled(false);
    IntStream.range(0, 45).forEach(i -> frame(FRAME));
    group.setEnabled(true);
    assertEquals(List.of(20, 20, 5), Stream.of(0, 0, 0).map(d -> frame(d).size()).toList());
  }

  @Test
  void aTimestepLongerThanTheCapStillRuns() {
    group.setRateManager(new CatchUpRate(1));
    assertEquals(2, IntStream.range(0, 8).map(i -> frame(0.25f).size()).sum());
  }

  @Test
  void variableRunsOnceItsPeriodHasPassedWithAllTheTimeSince() {
    group.setRateManager(new VariableRate());
    assertEquals(List.of(), frame(0.0625f));
    assertEquals(List.of(new Time(0.3125, 0.3125f)), frame(0.25f));
    assertEquals(List.of(), frame(0.0625f));
  }

  @Test
  void anExceptionLeavesTimeAndAllocatorsAsTheyWere() {
    group.setRateManagerWithAllocator(new CatchUpRate(0.125f));
    DoubleAllocator worlds = world.currentAllocators();
    clock.failing = true;
    assertThrows(ArithmeticException.class, () -> frame(0.25f));
    assertEquals(new Time(0.25, 0.25f), world.time());
    assertSame(worlds, world.currentAllocators());
    clock.failing = false;
    assertEquals(List.of(new Time(0.25, 0.125f)), frame(0.125f));
  }
}
