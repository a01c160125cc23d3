package dev.jounce.collision.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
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

  @Property(tries = 20, seed = "1")
  void everyKindOfSearchFindsWhatItShould(@ForAll long seed) {
    Random random = new Random(seed);
    trees.clear();
    boxes.clear();
    int limit = List.of(10, 900, 9000).get(random.nextInt(3));
    for (int round = 0; round < 25; round++) {
      int changes = random.nextInt(round % 8 == 0 ? limit : 9);
      trees.expectMoves(changes);
      for (int i = changes; i > 0; i--) {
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
    Set<Integer> near = walked(9);
    boxes.forEach((item, box) -> agree(near.contains(item), gap(box, probe) - 3));

    Vec3 d = new Vec3(random.nextInt(-1, 2), random.nextInt(-1, 2) * 0.3f, random.nextFloat());
    walk.aimAlong(probe, new Vec3(), d, Float.POSITIVE_INFINITY);
    Set<Integer> met = walked(5);
    boxes.forEach(
        (item, box) -> {
          assertTrue(met.contains(item) || !meets(probe, d, box, -1e-9), "a miss");
          assertTrue(!met.contains(item) || meets(probe, d, box, 2), "a false hit");
        });
  }

  private static void agree(boolean found, double excess) {
    assertTrue(found ? excess < 2 : excess > 0, "found " + found + " at " + excess);
  }

  private Set<Integer> walked(float limit) {
    List<Integer> items = new ArrayList<>();
    for (int tree = 0; tree < trees.treeCount(); tree++) {
      walk.start(trees.tree(tree), limit);
      for (int item; (item = walk.next(trees.tree(tree), limit)) != TreeWalk.DONE; ) {
        items.add(item);
      }
    }
    assertEquals(items.size(), items.stream().distinct().count());
    return Set.copyOf(items);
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

  @Property(tries = 20, seed = "1")
  void aMoversBallMeetsEveryBallOnItsPathAndFewOthers(@ForAll long seed) {
    Random random = new Random(seed);
    trees.clear();
    float far = random.nextBoolean() ? 0 : 3000;
    List<Vec3> centers = new ArrayList<>();
    Aabb box = new Aabb();
    for (int item = 0; item < 3000; item++) {
      centers.add(new Vec3(far + random.nextFloat(20), random.nextFloat(20), random.nextFloat(20)));
      box.setAround(centers.getLast(), 0.5f, 0.5f, 0.5f);
      trees.put(item, box, 0.5f);
    }
    trees.commit();
    Vec3 from = new Vec3(-5, random.nextFloat(20), random.nextFloat(20));
    Vec3 d = new Vec3(far + 15, 10 - from.y, 10 - from.z);
    d.normalize();
    box.setAround(new Vec3(), 0.25f, 0.25f, 0.25f);
    walk.aimAlong(box, from, d, 0.25f);
    Set<Integer> met = walked(far + 99);
    Vector3d unit = new Vector3d(d.x, d.y, d.z).normalize();
    for (int item = 0; item < centers.size(); item++) {
      Vec3 c = centers.get(item);
      double aside = new Vector3d(c.x, c.y, c.z).sub(from.x, from.y, from.z).cross(unit).length();
      assertTrue(
          met.contains(item) ? aside < (far == 0 ? 0.76 : 1.4) : aside > 0.75, "at " + aside);
    }
  }

  @Property(tries = 20, seed = "1")
  void aBareTreeGivesThePlaceOfEveryItemThatOverlaps(@ForAll long seed) {
    Random random = new Random(seed);
    List<Aabb> given =
        Stream.generate(() -> anyBox(random)).limit(random.nextInt(1, 5000)).toList();
    TreeBuilder builder = new TreeBuilder();
    for (int item = 0; item < given.size(); item++) {
      builder.add(given.get(item), item);
    }
    int[] items = new int[given.size()];
    BoxTree tree = builder.buildBare(items);
    Aabb probe = anyBox(random);
    Set<Integer> found = new HashSet<>();
    for (int i = search.find(tree, probe); --i >= 0; ) {
      assertTrue(found.add(items[search.item(i)]), "found twice");
    }
    for (int item = 0; item < given.size(); item++) {
      assertTrue(found.contains(item) || gap(given.get(item), probe) > 0);
    }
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
