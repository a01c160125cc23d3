package dev.jounce.ecs.phase;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.SystemGroup;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.job.JobHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PhaseTest extends WorldFixture {
  enum Stage {
    SIMULATE,
    DRAW
  }

  abstract static class Tunable extends Writer {
    int interval = 1;
    int offset = AUTOMATIC_OFFSET;
    Runnable extra = () -> {};

    @Override
    public int updateInterval(Enum<?> phase) {
      return phase == Stage.SIMULATE ? interval : 1;
    }

    @Override
    public int updateOffset(Enum<?> phase) {
      return offset;
    }

    @Override
    protected void onUpdate() {
      super.onUpdate();
      extra.run();
    }
  }

  static final class A extends Tunable {}

  static final class B extends Tunable {}

  static final class C extends Tunable {}

  static final class D extends Tunable {}

  static final class E extends Tunable {}

  static final class Group extends SystemGroup {}

  @UpdateInGroup(Group.class)
  static final class Member extends Writer {}

  private static final Logger LOG = Logger.getLogger(PhaseScheduler.class.getName());
  private static final Stage P = Stage.SIMULATE;

  private final PhaseScheduler phases = world.system(PhaseScheduler.class);
  private final List<String> diary = diary();
  private final List<LogRecord> logged = new ArrayList<>();

  @BeforeEach
  void captureLog() {
    LOG.setFilter(entry -> !logged.add(entry));
  }

  private String run(Runnable update) {
    diary.clear();
    update.run();
    return String.join("", diary);
  }

  private List<String> ticks(int count) {
    return IntStream.range(0, count)
        .mapToObj(tick -> run(() -> phases.update(P, tick, 0)))
        .toList();
  }

  @Test
  void beforeAndAfterSurroundAt() {
    phases.updateAt(P, A.class);
    phases.updateAfter(P, B.class);
    phases.updateBefore(P, C.class);
    phases.updateBefore(P, D.class);
    assertEquals("CDAB", run(() -> phases.update(P)));
    phases.updateAt(P, E.class);
    phases.updateAt(Stage.DRAW, B.class);
    assertEquals("CDAEB", run(() -> phases.update(P)));
    assertEquals(List.of(world.system(B.class)), phases.systems(Stage.DRAW));
    assertEquals("", run(() -> world.update(FRAME)));
  }

  @Test
  void anchoredSystemsRunDirectlyBesideTheirAnchors() {
    phases.updateAfter(P, C.class, A.class);
    phases.updateAt(P, A.class);
    phases.updateAt(P, B.class);
    phases.updateBefore(P, D.class, C.class);
    phases.updateBefore(P, E.class, A.class);
    assertEquals("EADCB", run(() -> phases.update(P)));
  }

  @Test
  void aMissingAnchorAndACycleAreErrors() {
    phases.updateAt(Stage.DRAW, B.class);
    phases.updateAfter(P, A.class, B.class);
    var state = IllegalStateException.class;
    assertRefused(state, "A is anchored to B, which is not in SIMULATE", () -> phases.update(P));
    phases.updateAfter(P, B.class, A.class);
    assertRefused(state, "Too deep system order", () -> phases.update(P));
  }

  @Test
  void intervalsAndOffsetsAreChecked() {
    var bad = IllegalArgumentException.class;
    for (int interval : new int[] {0, 3, Integer.MIN_VALUE}) {
      world.system(A.class).interval = interval;
      assertRefused(bad, "power of two", () -> phases.updateAt(P, A.class));
    }
    world.system(B.class).offset = 1;
    assertRefused(bad, "offset", () -> phases.updateAt(P, B.class));
  }

  @Test
  void automaticOffsetsSpreadEvenly() {
    world.system(A.class).interval = 4;
    world.system(B.class).interval = 2;
    world.system(C.class).interval = 8;
    world.system(D.class).interval = 8;
    List.of(A.class, B.class, C.class, D.class).forEach(type -> phases.updateAt(P, type));
    assertEquals(List.of("B", "A", "B", "C", "B", "A", "B", "D"), ticks(8));
    assertEquals("D", run(() -> phases.update(P, -1, 0)));
    assertEquals("ABCD", run(() -> phases.update(P)));
  }

  @Test
  void anAnchoredSystemWithItsAnchorsIntervalSharesItsOffset() {
    Stream.of(A.class, B.class, C.class).forEach(type -> world.system(type).interval = 4);
    world.system(A.class).offset = 3;
    world.system(D.class).interval = 2;
    phases.updateAt(P, A.class);
    phases.updateBefore(P, B.class, A.class);
    phases.updateBefore(P, C.class, B.class);
    phases.updateAfter(P, D.class, A.class);
    assertEquals(List.of("D", "", "D", "CBA"), ticks(4));
  }

  static final class Slow extends EcsSystem {
    final CountDownLatch gate = new CountDownLatch(1);
    final List<JobHandle> handles = new ArrayList<>();
    final List<Boolean> lastWasDone = new ArrayList<>();

    @Override
    protected void onUpdate() {
      lastWasDone.add(handles.isEmpty() || handles.getLast().isDone());
      handles.add(schedule(() -> await(gate)));
    }
  }

  @Test
  void aSecondRunInOneFrameDoesNotWaitForTheFirstsJobs() {
    phases.updateAt(P, Slow.class);
    Slow slow = world.system(Slow.class);
    phases.update(P, 0, 0);
    phases.update(P, 1, 1);
    slow.gate.countDown();
    phases.update(P, 2, 0);
    assertEquals(List.of(true, false, true), slow.lastWasDone);
  }

  @Test
  void aFailureIsLoggedAndTheCurrentPhaseSurvivesNesting() {
    var seen = new ArrayList<Enum<?>>();
    phases.updateAt(P, A.class);
    phases.updateAt(P, B.class);
    phases.updateAt(Stage.DRAW, C.class);
    world.system(A.class).extra = () -> phases.update(Stage.DRAW);
    world.system(B.class).extra = () -> seen.add(phases.currentPhase().orElseThrow());
    world.system(C.class).extra =
        () -> {
          seen.add(phases.currentPhase().orElseThrow());
          throw new ArithmeticException();
        };
    assertEquals("ACB", run(() -> phases.update(P)));
    assertEquals(List.of(Stage.DRAW, P), seen);
    assertEquals(Optional.empty(), phases.currentPhase());
    assertEquals("C failed in phase DRAW", logged.getFirst().getMessage());
    assertInstanceOf(ArithmeticException.class, logged.getFirst().getThrown());
  }

  @Test
  void aGroupCanBePutInAPhase() {
    phases.updateAt(P, Group.class);
    world.addSystem(Member.class);
    assertEquals("Member", run(() -> phases.update(P)));
    assertEquals("", run(() -> world.update(FRAME)));
  }

  private final class DiaryQueues implements GpuQueues<StringBuilder> {
    @Override
    public StringBuilder createCommandBuffer(boolean async) {
      return new StringBuilder();
    }

    @Override
    public void submit(StringBuilder commands) {
      diary.add("main:" + commands);
    }

    @Override
    public void submitAsync(StringBuilder commands) {
      diary.add("async:" + commands);
    }

    @Override
    public void release(StringBuilder commands) {
      diary.add(";");
    }
  }

  static final class Smoke extends Writer implements GpuSystem<StringBuilder> {
    @Override
    public void onSimulateGpu(StringBuilder commands) {
      commands.append("smoke");
    }
  }

  record Custom(boolean isEnabled, boolean isAsync, int at) implements GpuSystem<StringBuilder> {
    @Override
    public void onSimulateGpu(StringBuilder commands) {
      commands.insert(at, "custom");
    }
  }

  @Test
  void gpuSystemsRunOnceAtTheStartOfEachFrame() {
    GpuSystems<StringBuilder> gpu = phases.gpuSystems(new DiaryQueues());
    gpu.register(new Custom(true, false, 99));
    gpu.register(Smoke.class);
    gpu.register(world.system(Smoke.class));
    gpu.register(new Custom(false, false, 0));
    gpu.register(new Custom(true, true, 0));
    phases.updateAt(P, A.class);
    phases.updateAfter(P, B.class, A.class);
    Runnable frame = () -> world.update(FRAME, () -> phases.update(P, 0, 0));
    assertEquals(";main:smoke;async:custom;AB", run(frame));
    assertEquals(1, logged.size());
    world.removeSystem(phases);
    assertEquals("", run(() -> world.update(FRAME)));
  }
}
