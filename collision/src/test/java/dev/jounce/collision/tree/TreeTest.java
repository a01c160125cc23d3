package dev.jounce.collision.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

/** Searches and walks of changing trees, against a look at every box. */
class TreeTest {
  private final DynamicTree trees = new DynamicTree();
  private final Map<Integer, Aabb> boxes = new TreeMap<>();
  private final TreeSearch search = new TreeSearch();
  private final TreeWalk walk = new TreeWalk();

  /** Whole numbers make boxes that touch and coincide. Some are flat, vast or far away. */
  private static Aabb anyBox(Random random) {
    float size = random.nextInt(30) == 0 ? 1000 : 1;
    float shift = random.nextInt(30) == 0 ? 1e6f : 0;
    Aabb box = new Aabb();
    Vec3 center = new Vec3(shift + random.nextInt(-9, 9), random.nextInt(3), random.nextInt(-9, 9));
    box.setAround(center, size * random.nextInt(3), size * random.nextInt(2), size);
    return box;
  }

  @Property(tries = 30, seed = "1")
  void everyKindOfSearchFindsWhatItShould(@ForAll long seed) {
    Random random = new Random(seed);
    trees.clear();
    boxes.clear();
    int limit = random.nextBoolean() ? 10 : 900;
    for (int round = 0; round < 25; round++) {
      for (int i = random.nextInt(round % 8 == 0 ? limit : 9); i > 0; i--) {
        int item = random.nextInt(limit);
        Aabb box = boxes.remove(item);
        if (random.nextInt(4) == 0) {
          trees.remove(item);
          continue;
        }
        box = box == null || random.nextBoolean() ? anyBox(random) : box;
        box.translate(new Vec3(random.nextInt(-1, 2), 0, random.nextInt(-1, 2)));
        boxes.put(item, box);
        trees.put(item, box, Float.POSITIVE_INFINITY);
      }
      trees.commit();
      check(anyBox(random), random);
    }
  }

  private void check(Aabb probe, Random random) {
    List<Integer> overlapping = new ArrayList<>();
    for (int tree = 0; tree < trees.treeCount(); tree++) {
      for (int i = search.find(trees.tree(tree), probe); --i >= 0; ) {
        overlapping.add(search.item(i));
      }
    }
    assertEquals(
        boxes.keySet().stream().filter(item -> gap(boxes.get(item), probe) == 0).toList(),
        overlapping.stream().sorted().toList());

    walk.aimAround(probe, 1, 1, 1);
    List<Integer> near = walked(9);
    boxes.forEach((item, box) -> agree(near.contains(item), gap(box, probe) - 3));

    Vec3 d = new Vec3(random.nextInt(-1, 2), random.nextInt(-1, 2) * 0.3f, random.nextFloat());
    walk.aimAlong(probe, new Vec3(), d, Float.POSITIVE_INFINITY);
    List<Integer> met = walked(5);
    boxes.forEach(
        (item, box) -> {
          assertTrue(met.contains(item) || !meets(probe, d, box, -1e-9), "a miss");
          assertTrue(!met.contains(item) || meets(probe, d, box, 2), "a false hit");
        });
  }

  private static void agree(boolean found, double excess) {
    assertTrue(found ? excess < 2 : excess > 0, "found " + found + " at " + excess);
  }

  private List<Integer> walked(float limit) {
    List<Integer> items = new ArrayList<>();
    for (int tree = 0; tree < trees.treeCount(); tree++) {
      walk.start(trees.tree(tree), limit);
      for (int item; (item = walk.next(trees.tree(tree), limit)) != TreeWalk.DONE; ) {
        items.add(item);
      }
    }
    assertEquals(items.size(), items.stream().distinct().count());
    return items;
  }

  private static double gap(Aabb a, Aabb b) {
    double x = Math.max(0, Math.max(a.minX - b.maxX, b.minX - a.maxX));
    double y = Math.max(0, Math.max(a.minY - b.maxY, b.minY - a.maxY));
    double z = Math.max(0, Math.max(a.minZ - b.maxZ, b.minZ - a.maxZ));
    return Math.sqrt(x * x + y * y + z * z);
  }

  private static boolean meets(Aabb mover, Vec3 d, Aabb box, double pad) {
    Vector2d span = new Vector2d();
    return Intersectiond.intersectRayAab(
            0,
            0,
            0,
            d.x,
            d.y,
            d.z,
            box.minX - mover.maxX - pad,
            box.minY - mover.maxY - pad,
            box.minZ - mover.maxZ - pad,
            box.maxX - mover.minX + pad,
            box.maxY - mover.minY + pad,
            box.maxZ - mover.minZ + pad,
            span)
        && span.x <= 5;
  }

  @Test
  void identicalBoxesAndBoxesOfEveryMagnitudeMakeSoundTrees() {
    TreeBuilder builder = new TreeBuilder();

    Aabb all = new Aabb();
    all.expand(1e10f);
    for (double ratio : new double[] {1, 0.5, 0.99}) {
      builder.begin(0);
      for (int i = 0; i < 20_000; i++) {
        Aabb box = new Aabb();
        box.translate(new Vec3((float) (1e9 * Math.pow(ratio, i)), 0, 0));
        builder.add(box, i);
      }
      assertEquals(20_000, search.find(builder.build(), all));
    }
    builder.begin(0);
    assertEquals(0, search.find(builder.build(), all));
  }
}
