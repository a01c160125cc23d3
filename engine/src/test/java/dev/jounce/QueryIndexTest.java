package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Separation;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Queries of busy worlds: against a look at every collider, from many threads, and in batches. */
class QueryIndexTest extends WorldFixture {
  private final Random random = new Random(1);
  private final List<RigidBody> bodies = new ArrayList<>();
  private final Separation separation = new Separation();
  private double shift;

  private Vector3d anywhere() {
    return direction().mul(8).add(shift, 0, 0);
  }

  private Vector3d direction() {
    return vector(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
  }

  private Quaternionf anyTurn() {
    return new Quaternionf()
        .rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7));
  }

  private Shape anySolid() {
    return QueryTest.SOLIDS.get(random.nextInt(QueryTest.SOLIDS.size()));
  }

  private void addBodies(int count) {
    for (int i = 0; i < count; i++) {
      BodyDef def = i % 5 == 0 ? BodyDef.dynamic(anySolid()) : BodyDef.fixed(anySolid());
      bodies.add(add(def.at(anywhere()).rotation(anyTurn())));
    }
  }

  private void changeSomething() {
    RigidBody body = bodies.get(random.nextInt(bodies.size()));
    switch (random.nextInt(9)) {
      case 0 -> addBodies(random.nextInt(1, 4));
      case 1, 2 -> {
        bodies.remove(body);
        world.remove(body);
      }
      case 3 -> body.setPosition(anywhere());
      case 4 -> body.setPosition(position(body).add(direction()));
      case 5 -> body.addCollider(ColliderDef.of(anySolid()).at(1, 0, 0.5f).rotation(anyTurn()));
      case 6 -> body.colliders().stream().skip(1).limit(1).forEach(world::remove);
      case 7 -> body.setOrientation(anyTurn());
      default -> step();
    }
  }

  @Test
  void answersAreThoseOfALookAtEveryColliderWhateverHasHappened() {
    for (double place : new double[] {0, 3e7}) {
      restart(settings());
      weightless();
      shift = place;
      bodies.clear();
      addBodies(120);
      Query query = world.newQuery();
      for (int round = 0; round < 150; round++) {
        for (int i = random.nextInt(round % 20 == 0 ? 100 : 4); i >= 0; i--) {
          changeSomething();
        }
        if (round % 10 == 5) {
          bodies.forEach(body -> body.setPosition(position(body).fma(0.3, direction())));
        }
        checkNeighbourhood(query);
        checkCast(query);
      }
    }
  }

  private double gap(Collider collider, Shape probe, Vector3d position, Quaternionf turn) {
    Quaternionf rotation = orientation(collider.body());
    Vector3d offset = new Vector3d(collider.localPosition(new Vector3f()));
    return separation.measure(
        collider.shape(),
        rotation.transform(offset).add(position(collider.body())),
        rotation.mul(collider.localRotation(new Quaternionf())),
        probe,
        position,
        turn);
  }

  private List<Collider> colliders() {
    return bodies.stream().flatMap(body -> body.colliders().stream()).toList();
  }

  private static List<Collider> all(Query query) {
    return IntStream.range(0, query.all()).mapToObj(i -> query.hit(i).collider()).toList();
  }

  private void checkNeighbourhood(Query query) {
    Shape probe = anySolid();
    Vector3d at = anywhere();
    Quaternionf turn = anyTurn();
    List<Collider> overlaps = all(query.overlap(probe, at, turn));
    assertEquals(!overlaps.isEmpty(), query.any());
    List<Collider> near = all(query.closest(probe, at, turn, 2));
    for (Collider collider : colliders()) {
      double gap = gap(collider, probe, at, turn);
      assertTrue(Math.abs(gap) < 1e-4 || overlaps.contains(collider) == gap < 0);
      assertTrue(Math.abs(gap - 2) < 1e-4 || near.contains(collider) == gap < 2);
      if (near.contains(collider) && gap > 0) {
        assertEquals(gap, query.hit(near.indexOf(collider)).distance(), 1e-4);
      }
    }
    checkOrder(query, near);
  }

  /** Steps the probe along by its gap, which cannot pass through anything. */
  private void checkCast(Query query) {
    boolean ray = random.nextBoolean();
    Shape probe = ray ? new Sphere(Shape.MIN_SIZE) : anySolid();
    Vector3d from = anywhere();
    Vector3d travel = direction().normalize(10);
    Quaternionf turn = anyTurn();
    List<Collider> met = all(ray ? query.ray(from, travel) : query.cast(probe, from, turn, travel));
    for (Collider collider : colliders()) {
      int index = met.indexOf(collider);
      double end = index < 0 ? 10 : query.hit(index).distance();
      for (double t = 0, gap; t < end; t += Math.max(gap, 0.01)) {
        gap = gap(collider, probe, new Vector3d(from).fma(t / 10, travel), turn);
        assertAbove(-1e-3, gap, "the gap before the hit");
      }
      if (index >= 0) {
        Vector3d there = new Vector3d(from).fma(query.hit(index).fraction(), travel);
        assertBelow(1e-3, gap(collider, probe, there, turn), "the gap at the hit");
      }
    }
    checkOrder(query, met);
  }

  private static void checkOrder(Query query, List<Collider> all) {
    for (int i = 1; i < all.size(); i++) {
      assertTrue(query.hit(i - 1).distance() <= query.hit(i).distance());
    }
    assertEquals(!all.isEmpty(), query.any());
    assertEquals(!all.isEmpty(), query.nearest());
    if (!all.isEmpty()) {
      assertSame(all.getFirst(), query.hit().collider());
    }
  }

  @Test
  void collidersThatTieGoByTheirIdWhateverTheHistory() {
    Query query = world.newQuery();
    for (int i = 0; i < 100; i++) {
      bodies.add(add(BodyDef.fixed(CUBE)));
      bodies.get(random.nextInt(bodies.size())).setPosition(0, 0, 0);
      assertTrue(query.ray(0.1, 7, 0.2, 0, -9, 0).nearest());
      assertSame(bodies.getFirst(), query.hit().body());
    }
    assertEquals(colliders(), all(query));
  }

  @Test
  void queriesDoNotChangeTheFuture() {
    long[] hashes = new long[2];
    for (int asking = 0; asking < 2; asking++) {
      restart(settings());
      random.setSeed(2);
      bodies.clear();
      addBodies(100);
      Query query = world.newQuery();
      for (int i = 0; i < 200; i++) {
        changeSomething();
        assertTrue(asking == 0 || query.closest(0, 0, 0, 50).all() > 50);
      }
      hashes[asking] = world.stateHash();
    }
    assertEquals(hashes[0], hashes[1]);
  }

  private RayBatch rays(int count) {
    RayBatch batch = new RayBatch();
    Random own = new Random(3);
    for (int i = 0; i < count; i++) {
      batch.add(own.nextDouble(-8, 8), 9, own.nextDouble(-8, 8), 1, -18, 0);
    }
    return batch;
  }

  private static List<Double> distances(RayBatch batch) {
    return IntStream.range(0, batch.size())
        .mapToObj(i -> batch.isHit(i) ? batch.hit(i).distance() : -1)
        .toList();
  }

  @Test
  void threadsAndBatchesAgreeWithSingleRays() throws Exception {
    restart(settings().threads(3));
    addBodies(300);
    Callable<List<Double>> batched =
        () -> {
          RayBatch batch = rays(1000);
          assertAbove(100, world.newQuery().nearest(batch), "the hits");
          return distances(batch);
        };
    try (ExecutorService pool = Executors.newFixedThreadPool(3)) {
      for (int round = 0; round < 10; round++) {
        step();
        List<Future<List<Double>>> answers = pool.invokeAll(List.of(batched, batched, batched));
        Query query = world.newQuery();
        double[] rays = rays(1000).rays;
        List<Double> expected = new ArrayList<>();
        for (int at = 0; at < 6000; at += 6) {
          query.ray(rays[at], 9, rays[at + 2], 1, -18, 0);
          expected.add(query.nearest() ? query.hit().distance() : -1);
        }
        for (Future<List<Double>> answer : answers) {
          assertEquals(expected, answer.get());
        }
      }
    }
  }

  @Test
  void aFilterThatThrowsOnAWorkerReachesTheCaller() {
    restart(settings().threads(2));
    addBodies(100);
    Query query = world.newQuery().filter(collider -> Math.toIntExact(Long.MAX_VALUE) == 0);
    RayBatch batch = rays(2000);
    assertThrows(ArithmeticException.class, () -> query.nearest(batch));
    assertThrows(IllegalStateException.class, () -> batch.isHit(0));
    step();
    assertAbove(100, query.filter(null).nearest(batch), "the hits");
  }

  @Test
  void queriesMakeNoGarbageWhileBodiesMove() {
    weightless();
    add(BodyDef.fixed(grid(8, 8, 1)));
    addBodies(200);
    RigidBody mover = add(BodyDef.kinematic(CUBE).linearVelocity(1, 0, 0));
    Query query = world.newQuery().filter(collider -> collider.id() % 7 != 1);
    RayBatch batch = rays(50);
    Vector3d at = vector(1, 0.1, 1);
    Vector3d travel = vector(3, -1, 2);
    Vector3d point = new Vector3d();
    Quaternionf turn = anyTurn();
    Runnable round =
        () -> {
          for (int i = 0; i < QueryTest.SOLIDS.size(); i++) {
            Shape shape = QueryTest.SOLIDS.get(i);
            mover.setPosition(3 * i, 0, 20);
            query.ray(at, travel).all();
            query.cast(shape, at, turn, travel).nearest();
            query.closest(shape, at, turn, 3).all();
            query.overlap(shape, at, turn).all();
            query.hit().point(point);
            query.nearest(batch);
          }
        };
    for (int i = 0; i < 5; i++) {
      round.run();
    }
    assertNoGarbage(round);
  }
}
