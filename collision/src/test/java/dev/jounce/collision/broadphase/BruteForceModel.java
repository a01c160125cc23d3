package dev.jounce.collision.broadphase;

import static dev.jounce.collision.broadphase.BroadPhaseTest.cube;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.collision.math.Aabb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Edits a broad phase at random and checks it against the definition, pair by pair. */
final class BruteForceModel {
  private static final int WORKERS = 3;

  private static final class Proxy {
    boolean dynamic;
    boolean active;
    boolean stayedActive;
    Aabb box;
    Aabb earlierBox;
  }

  private final BroadPhase phase = new BroadPhase(WORKERS);
  private final Random random;
  private final Proxy[] proxies;
  private final boolean[] reset;
  private final float origin;
  private final float side;

  BruteForceModel(Random random, int capacity) {
    this.random = random;
    proxies = new Proxy[capacity];
    reset = new boolean[capacity];
    origin = random.nextInt(4) == 0 ? 3e7f : 0;
    side = (float) Math.cbrt(capacity) * (origin == 0 ? 1 : 3);
  }

  void editAtRandom() {
    int edits = (int) (2 * proxies.length * Math.pow(random.nextDouble(), 3));
    boolean onlyMoves = random.nextInt(3) == 0;
    for (int i = 0; i < edits; i++) {
      int id = random.nextInt(proxies.length);
      Proxy proxy = proxies[id];
      int choice = onlyMoves ? 9 : random.nextInt(10);
      if (proxy == null) {
        add(id);
      } else if (choice == 0) {
        proxies[id] = null;
        reset[id] = true;
        phase.remove(id);
      } else if (choice == 1) {
        proxy.box = anyBox();
        reset[id] = true;
        phase.reset(id);
        phase.place(id, proxy.box);
      } else if (choice < 5) {
        proxy.active = random.nextBoolean();
        proxy.stayedActive &= proxy.active;
        phase.setActive(id, proxy.active);
      } else if (proxy.active) {
        proxy.box = random.nextInt(20) == 0 ? anyBox() : nudged(proxy.box);
        phase.move(id, proxy.box, random.nextInt(WORKERS));
      }
    }
  }

  void updateAndCompare() {
    phase.beginUpdate();
    for (int count = phase.nextStage(); count > 0; count = phase.nextStage()) {
      var blocks = new ArrayList<>(IntStream.range(0, count).boxed().toList());
      Collections.shuffle(blocks, random);
      blocks.forEach(block -> phase.runBlock(block, random.nextInt(WORKERS)));
    }
    var reported = new ArrayList<Long>();
    var unordered = new ArrayList<Long>();
    for (int i = 0; i < phase.newPairCount(); i++) {
      int a = phase.newPairA(i);
      int b = phase.newPairB(i);
      reported.add(pair(a, b));
      unordered.add(pair(Math.min(a, b), Math.max(a, b)));
    }
    assertEquals(reported.stream().sorted().toList(), reported);
    assertEquals(newPairs(), unordered.stream().sorted().toList());
    for (int id = 0; id < proxies.length; id++) {
      compareReadsAndSettle(id);
    }
    phase.endUpdate();
    compareFinds(anyBox());
  }

  private void compareFinds(Aabb box) {
    var all =
        IntStream.range(0, proxies.length)
            .filter(id -> proxies[id] != null && overlap(proxies[id].box, box))
            .boxed()
            .toList();
    var found = new IntList();
    phase.findAll(box, found);
    assertEquals(all, IntStream.range(0, found.size()).mapToObj(found::get).toList());
    phase.findInactive(box, found);
    assertEquals(
        all.stream().filter(id -> !proxies[id].active).toList(),
        IntStream.range(0, found.size()).mapToObj(found::get).toList());
  }

  private void compareReadsAndSettle(int id) {
    Proxy proxy = proxies[id];
    if (proxy != null || reset[id]) {
      assertEquals(reset[id], phase.wasReset(id));
    }
    reset[id] = false;
    if (proxy != null) {
      assertEquals(proxy.active && !proxy.stayedActive, phase.wasActivated(id));
      var box = new Aabb();
      phase.box(id, box);
      assertEquals(corners(proxy.box), corners(box));
      int other = random.nextInt(proxies.length);
      if (proxies[other] != null) {
        assertEquals(overlap(proxy.box, proxies[other].box), phase.overlaps(id, other));
      }
      proxy.earlierBox = proxy.box;
      proxy.stayedActive = proxy.active;
    }
  }

  private List<Long> newPairs() {
    var pairs = new ArrayList<Long>();
    for (int i = 0; i < proxies.length; i++) {
      Proxy a = proxies[i];
      for (int j = i + 1; a != null && j < proxies.length; j++) {
        Proxy b = proxies[j];
        if (b != null && overlap(a.box, b.box) && (a.dynamic || b.dynamic)) {
          boolean before =
              !reset[i]
                  && !reset[j]
                  && (a.stayedActive || b.stayedActive)
                  && overlap(a.earlierBox, b.earlierBox);
          if ((a.active || b.active) && !before) {
            pairs.add(pair(i, j));
          }
        }
      }
    }
    return pairs;
  }

  private void add(int id) {
    var proxy = new Proxy();
    proxy.dynamic = random.nextInt(4) > 0;
    proxy.active = random.nextInt(3) > 0;
    proxy.box = anyBox();
    proxies[id] = proxy;
    reset[id] = true;
    phase.add(id, proxy.dynamic, proxy.active);
    phase.place(id, proxy.box);
  }

  private Aabb anyBox() {
    float half = random.nextInt(60) == 0 ? random.nextFloat(side) : random.nextInt(5) / 4f;
    return cube(new Aabb(), origin + coordinate(), coordinate(), coordinate() - origin, half);
  }

  /** On a grid, so that boxes often just touch. */
  private float coordinate() {
    return Math.round(random.nextFloat(-side, side) * 4) / 4f;
  }

  private Aabb nudged(Aabb box) {
    return cube(
        new Aabb(),
        (box.minX + box.maxX) / 2 + random.nextInt(-1, 2) / 4f,
        (box.minY + box.maxY) / 2 + random.nextInt(-1, 2) / 4f,
        (box.minZ + box.maxZ) / 2 + random.nextFloat(-0.3f, 0.3f),
        (box.maxY - box.minY) / 2);
  }

  private static long pair(int a, int b) {
    return a * 1_000_000L + b;
  }

  private static List<Float> corners(Aabb box) {
    return List.of(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ);
  }

  private static boolean overlap(Aabb a, Aabb b) {
    return Math.max(a.minX, b.minX) <= Math.min(a.maxX, b.maxX)
        && Math.max(a.minY, b.minY) <= Math.min(a.maxY, b.maxY)
        && Math.max(a.minZ, b.minZ) <= Math.min(a.maxZ, b.maxZ);
  }
}
