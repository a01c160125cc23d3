package dev.jounce.ecs;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.standard.InitializationGroup;
import dev.jounce.ecs.standard.Playbacks;
import dev.jounce.ecs.standard.PresentationGroup;
import dev.jounce.ecs.standard.SimulationGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SystemTest extends WorldFixture {
  static final class Plain extends Writer {}

  static final class Second extends Writer {}

  @UpdateBefore(Plain.class)
  static final class Early extends Writer {}

  @UpdateAfter(Second.class)
  static final class Late extends Writer {}

  @UpdateInGroup(value = SimulationGroup.class, first = true)
  static final class First extends Writer {}

  @UpdateInGroup(value = SimulationGroup.class, last = true)
  static final class Last extends Writer {}

  @UpdateInGroup(InitializationGroup.class)
  static final class Starts extends Writer {}

  @UpdateInGroup(PresentationGroup.class)
  static final class Inner extends SystemGroup {}

  @UpdateInGroup(Inner.class)
  static final class Nested extends Writer {}

  @UpdateAfter(Egg.class)
  static final class Hen extends Writer {}

  @UpdateAfter({Hen.class, Plain.class})
  static final class Egg extends Writer {}

  @UpdateInGroup(Knot.class)
  static final class Knot extends SystemGroup {}

  @WorldFilter(WorldKind.EDITOR)
  static final class Gizmos extends Writer {}

  static final class Healer extends Writer {
    final List<String> events = new ArrayList<>();

    @Override
    protected void onCreate() {
      require(query(Health.class));
      events.add("create");
    }

    @Override
    protected void onDestroy() {
      events.add("destroy");
    }
  }

  @Test
  void systemsRunByGroupThenConstraintsThenRegistration() {
    List<String> diary = diary();
    List.of(
            Nested.class,
            Last.class,
            Late.class,
            Plain.class,
            Second.class,
            Early.class,
            First.class,
            Starts.class)
        .forEach(world::addSystem);
    world.update(FRAME);
    assertEquals(
        List.of("Starts", "First", "Second", "Late", "Early", "Plain", "Last", "Nested"), diary);
  }

  @Test
  void theDefaultWorldHasItsGroupsAndNineBufferSystems() {
    world.addSystem(Plain.class);
    world.addSystem(Last.class);
    assertEquals(
        "[BeginInitialization, EndInitialization]"
            + "[BeginSimulation, [BeginFixedStep, EndFixedStep],"
            + " [BeginVariableRate, EndVariableRate], Plain, Last, EndSimulation]"
            + "[BeginPresentation]",
        EcsWorld.ROOTS.stream()
            .map(root -> tree(world.system(root)))
            .collect(Collectors.joining()));
  }

  private static String tree(EcsSystem system) {
    return system instanceof SystemGroup group
        ? group.systems().stream().map(SystemTest::tree).toList().toString()
        : system.toString();
  }

  @Test
  void aCycleIsNamed() {
    List.of(Plain.class, Egg.class, Hen.class).forEach(world::addSystem);
    assertRefused(
        IllegalStateException.class, "cycle: Egg before Hen before Egg", () -> world.update(FRAME));
    assertRefused(
        IllegalArgumentException.class, "inside itself", () -> world.addSystem(Knot.class));
  }

  @Test
  void filtersDecideWhichWorldsGetASystem() {
    try (EcsWorld editor = EcsWorld.builder().kind(WorldKind.EDITOR).build()) {
      for (EcsWorld each : List.of(world, editor)) {
        each.addSystem(Gizmos.class);
        each.addSystem(new Plain());
        assertEquals(each == editor, each.hasSystem(Gizmos.class));
        assertEquals(each == world, each.hasSystem(Plain.class));
        assertTrue(each.hasSystem(Playbacks.EndFixedStep.class));
      }
    }
  }

  @Test
  void aSystemRunsWhileEnabledAndItsQueriesMatchOrItInsists() {
    List<String> diary = diary();
    Healer healer = world.addSystem(new Healer());
    world.update(FRAME);
    assertEquals(0, diary.size());
    healer.setAlwaysUpdate(true);
    world.update(FRAME);
    healer.setAlwaysUpdate(false);
    populate(1);
    world.update(FRAME);
    healer.setEnabled(false);
    world.update(FRAME);
    assertEquals(2, diary.size());
    assertRefused(
        IllegalArgumentException.class, "already has", () -> world.addSystem(new Healer()));
    world.close();
    assertEquals(List.of("create", "destroy"), healer.events);
  }

  @Test
  void removingAGroupRemovesItsMembers() {
    List<String> diary = diary();
    world.addSystem(Nested.class);
    world.removeSystem(world.system(Inner.class));
    world.update(FRAME);
    assertFalse(world.hasSystem(Nested.class));
    assertEquals(List.of(), diary);
  }

  static final class Doubler extends EcsSystem {
    @Override
    protected void onUpdate() {
      schedule(
          query(Health.class),
          (chunk, first) -> {
            for (int row = 0; row < chunk.size(); row++) {
              chunk.set(row, POINTS, 2 * chunk.get(row, POINTS));
            }
          });
    }
  }

  static final class Summer extends EcsSystem {
    final AtomicLong sum = new AtomicLong();

    @Override
    protected void onCreate() {
      reads(Health.class);
    }

    @Override
    protected void onUpdate() {
      long[] all = query(Health.class).toEntities();
      schedule(() -> sum.set(0));
      schedule(all.length, 100, i -> sum.addAndGet(world().get(all[i], POINTS)));
    }
  }

  @Test
  void jobsAreChainedOnWhatTheirSystemsDeclare() {
    populate(20_000);
    world.addSystem(Doubler.class);
    Summer summer = world.addSystem(new Summer());
    for (int frame = 1; frame <= 10; frame++) {
      world.update(FRAME);
      assertEquals(19_999L * 10_000 << frame, summer.sum.get());
    }
  }
}
