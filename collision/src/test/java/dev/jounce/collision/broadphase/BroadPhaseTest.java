package dev.jounce.collision.broadphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.jounce.collision.math.Aabb;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class BroadPhaseTest {
  @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
  void smallWorldsMatchBruteForce(@ForAll long seed) {
    var random = new Random(seed);
    var model = new BruteForceModel(random, 1 + random.nextInt(150));
    for (int update = 0; update < 40; update++) {
      model.editAtRandom();
      model.updateAndCompare();
    }
  }

  @Property(tries = 4, seed = "2", shrinking = ShrinkingMode.OFF)
  void worldsOfSeveralTreesAndStagesMatchBruteForce(@ForAll long seed) {
    var model = new BruteForceModel(new Random(seed), 2500);
    for (int update = 0; update < 25; update++) {
      model.editAtRandom();
      model.updateAndCompare();
    }
  }

  @Test
  void threadsFindTheSamePairsInTheSameOrder() throws InterruptedException {
    assertEquals(pairsOfAJostledLattice(1), pairsOfAJostledLattice(4));
  }

  @Test
  void boxesThatTouchAtSignedZerosOverlap() {
    var phase = new BroadPhase(1);
    Aabb left = cube(new Aabb(), -1, 0, 0, 1);
    left.maxX = -0f;
    phase.add(0, true, true);
    phase.place(0, left);
    phase.add(1, true, true);
    phase.place(1, cube(new Aabb(), 1, 0, 0, 1));
    assertEquals(1, update(phase));
  }

  @Test
  void aFloorPairsWithEverySleeperThatWakes() {
    int count = 100_000;
    var phase = new BroadPhase(1);
    var box = new Aabb();
    for (int i = 0; i < count; i++) {
      phase.add(i + 1, true, false);
      phase.place(i + 1, cube(box, 2 * (i % 316), 0.5f, 2 * (i / 316), 0.55f));
    }
    phase.add(0, false, false);
    phase.place(0, cube(box, 0, -1000, 0, 1000));
    assertEquals(0, update(phase));
    IntStream.rangeClosed(1, count).forEach(proxy -> phase.setActive(proxy, true));
    assertEquals(count, update(phase));
    assertEquals(0, update(phase));
    phase.reset(0);
    phase.place(0, box);
    assertEquals(count, update(phase));
    for (int i = 0; i < count; i++) {
      assertEquals(i + 1, phase.newPairB(i));
    }
  }

  @Test
  void updatesAllocateNothingOnceSized() {
    // The JVM allocates when it first hands a method to C2. Our own garbage shows in every run.
    assertTrue(IntStream.range(0, 5).anyMatch(run -> garbageOfSizedUpdates() == 0));
  }

  private static long garbageOfSizedUpdates() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    var phase = lattice(2);
    var box = new Aabb();
    var random = new Random(3);
    long before = 0;
    for (int step = 0; step < 200; step++) {
      if (step == 100) {
        before = threads.getCurrentThreadAllocatedBytes();
      }
      for (int proxy = step % 3; proxy < 4096; proxy += 3) {
        phase.move(proxy, jostled(box, proxy, random), proxy % 2);
      }
      phase.setActive(4096, step % 2 == 0);
      update(phase);
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  @Test
  void misusedIdsAreRefused() {
    var phase = new BroadPhase(1);
    Aabb box = cube(new Aabb(), 0, 0, 0, 1);
    phase.add(3, true, true);
    phase.place(3, box);
    assertThrows(IllegalArgumentException.class, () -> phase.add(3, true, true));
    assertThrows(IllegalArgumentException.class, () -> phase.add(-1, true, true));
    assertThrows(IllegalArgumentException.class, () -> phase.remove(2));
    assertThrows(IllegalArgumentException.class, () -> phase.setActive(1000, true));
  }

  private static List<Integer> pairsOfAJostledLattice(int workers) throws InterruptedException {
    BroadPhase phase = lattice(workers);
    var pairs = new ArrayList<Integer>();
    var random = new Random(4);
    for (int step = 0; step < 20; step++) {
      List<Aabb> boxes =
          IntStream.range(0, 4096).mapToObj(i -> jostled(new Aabb(), i, random)).toList();
      inParallel(workers, 4096, (proxy, worker) -> phase.move(proxy, boxes.get(proxy), worker));
      phase.beginUpdate();
      for (int blocks = phase.nextStage(); blocks > 0; blocks = phase.nextStage()) {
        inParallel(workers, blocks, phase::runBlock);
      }
      for (int i = 0; i < phase.newPairCount(); i++) {
        Collections.addAll(pairs, phase.newPairA(i), phase.newPairB(i));
      }
      phase.endUpdate();
    }
    assertTrue(pairs.size() > 100_000);
    return pairs;
  }

  private interface Task {
    void run(int index, int worker);
  }

  private static void inParallel(int workers, int count, Task task) throws InterruptedException {
    var threads = new ArrayList<Thread>();
    for (int w = 0; w < workers; w++) {
      int worker = w;
      var share = IntStream.iterate(worker, i -> i < count, i -> i + workers);
      threads.add(Thread.ofPlatform().start(() -> share.forEach(i -> task.run(i, worker))));
    }
    for (Thread thread : threads) {
      thread.join();
    }
  }

  private static BroadPhase lattice(int workers) {
    var phase = new BroadPhase(workers);
    var random = new Random(5);
    for (int proxy = 0; proxy <= 4096; proxy++) {
      phase.add(proxy, true, true);
      phase.place(proxy, jostled(new Aabb(), proxy, random));
    }
    return phase;
  }

  private static Aabb jostled(Aabb out, int proxy, Random random) {
    return cube(
        out,
        proxy % 16 + random.nextFloat(0.6f),
        proxy / 256 + random.nextFloat(0.6f),
        proxy / 16 % 16 + random.nextFloat(0.6f),
        0.6f);
  }

  static Aabb cube(Aabb out, float x, float y, float z, float half) {
    out.set(x - half, y - half, z - half, x + half, y + half, z + half);
    return out;
  }

  private static int update(BroadPhase phase) {
    phase.beginUpdate();
    for (int blocks = phase.nextStage(); blocks > 0; blocks = phase.nextStage()) {
      for (int block = 0; block < blocks; block++) {
        phase.runBlock(block, 0);
      }
    }
    phase.endUpdate();
    return phase.newPairCount();
  }
}
