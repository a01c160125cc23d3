package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Threads change no result, and live no longer than their world. */
class ThreadsTest extends WorldFixture {
  private final Set<Thread> earlierWorkers = Thread.getAllStackTraces().keySet();

  @Test
  void everyWayOfSharingGivesTheSameBits() {
    List<Long> alone = hashes(settings());
    assertEquals(alone.size(), Set.copyOf(alone).size(), "each step changes the hash");
    assertEquals(alone, hashes(settings().threads(2)));
    assertEquals(alone, hashes(settings().threads(5)));
    try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
      assertEquals(alone, hashes(settings().threads(4).executor(pool)));
    }
  }

  @Test
  void eightWorldsAtOnceGiveTheHashesThatTheyGiveAlone() {
    List<Long> alone = IntStream.range(0, 8).mapToObj(seed -> play(seed, settings())).toList();
    try (ExecutorService pool = Executors.newFixedThreadPool(8)) {
      List<CompletableFuture<Long>> games =
          IntStream.range(0, 8)
              .mapToObj(
                  seed ->
                      CompletableFuture.supplyAsync(() -> play(seed, settings().threads(2)), pool))
              .toList();
      assertEquals(alone, games.stream().map(CompletableFuture::join).toList());
    }
  }

  @Test
  void farMoreWorkersThanCoresDoNotStallAStep() {
    int workers = Math.min(256, 8 * Runtime.getRuntime().availableProcessors());
    assertEquals(play(1, settings()), play(1, settings().threads(workers)));
  }

  @Test
  void interruptedCallerCompletesItsStepsAndStaysInterrupted() {
    Thread.currentThread().interrupt();
    long interrupted = play(1, settings().threads(3));
    assertTrue(Thread.interrupted());
    assertEquals(play(1, settings()), interrupted);
  }

  @Test
  void workersAreDaemonsThatParkAndEndWithTheWorld() {
    restart(settings().threads(3));
    addCrowd();
    step();
    List<Thread> workers = workers();
    assertEquals(2, workers.size());
    assertTrue(workers.stream().allMatch(Thread::isDaemon));
    await(() -> workers.stream().allMatch(worker -> worker.getState() == Thread.State.WAITING));
    world.close();
    await(() -> workers.stream().noneMatch(Thread::isAlive));
  }

  @Test
  void smallWorldStartsNoThread() {
    restart(settings().threads(4));
    add(floor());
    stack(20);
    run(0.2);
    assertEquals(List.of(), workers());
  }

  @Test
  void worldWithAnExecutorStartsNoThread() {
    List<Runnable> neverRun = new ArrayList<>();
    restart(settings().threads(4).executor(neverRun::add));
    addCrowd();
    run(0.1);
    assertEquals(3, neverRun.size());
    assertEquals(List.of(), workers());
  }

  @Test
  void unclosedWorldIsFreed() {
    restart(settings().threads(2));
    addCrowd();
    step();
    MemorySegment records = world.rawData().bodies().segment();
    Thread worker = workers().getFirst();
    world = settings().build();
    await(
        () -> {
          System.gc();
          return !records.scope().isAlive() && !worker.isAlive();
        });
  }

  /** The hash of a crowded world of its own, after a few steps. */
  private static long play(long seed, WorldBuilder settings) {
    RandomPlayer player = new RandomPlayer(seed, settings);
    player.addCrowd();
    player.run(0.1);
    long hash = player.world.stateHash();
    player.closeWorld();
    return hash;
  }

  /** The hash after each step, while a crowd lands on a mesh and is edited. */
  private List<Long> hashes(WorldBuilder settings) {
    restart(settings);
    add(BodyDef.fixed(grid(60, 60, 1)));
    addCrowd();
    add(BodyDef.kinematic(new Box(1, 2, 4)).at(3, 2, 8).linearVelocity(3, 0, 0));
    List<Long> hashes = new ArrayList<>();
    run(
        1,
        () -> {
          world.remove(world.rawData().activeBodies().body(7 * hashes.size()));
          add(cube().at(5 + hashes.size() % 15, 5, hashes.size() / 4.0).linearVelocity(0, -30, 0));
          hashes.add(world.stateHash());
        });
    return hashes;
  }

  private List<Thread> workers() {
    return workersSince(earlierWorkers);
  }
}
