package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.SupportShape;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What queries promise, case by case. */
class QueryTest extends WorldFixture {
  /** Each holds the origin, and has its top at y = 0.5. */
  static final List<Shape> SOLIDS =
      List.of(
          CUBE,
          new Sphere(0.5f),
          new Capsule(0.2f, 0.3f),
          new Cylinder(0.3f, 0.5f),
          new Cone(0.4f, 0.5f),
          new ConvexHull(0, 0.5f, 0, -0.4f, -0.3f, -0.3f, 0.5f, -0.2f, -0.3f, 0, -0.3f, 0.5f),
          new Sphere(1).scaled(0.2f, 0.5f, 0.3f));

  private static final Quaternionf UPRIGHT = new Quaternionf();
  private static final Sphere BALL = new Sphere(0.25f);

  private final Query query = world.newQuery();

  private Vector3d point() {
    return query.hit().point(new Vector3d());
  }

  private Vector3d normal() {
    return new Vector3d(query.hit().normal(new Vector3f()));
  }

  @Test
  void aRayThatStartsInsideAnySolidHitsItAtOnce() {
    List<Shape> shapes = new ArrayList<>(SOLIDS);
    shapes.add(new Plane());
    for (Shape shape : shapes) {
      RigidBody body = add(BodyDef.fixed(shape));
      assertTrue(query.ray(0, -0.01, 0, 3, 0, 4).nearest(), shape.toString());
      assertEquals(0, query.hit().distance());
      assertNear(vector(0, -0.01, 0), point(), 1e-6);
      assertNear(vector(-0.6, 0, -0.8), normal(), 1e-6);
      assertTrue(query.overlap(0, -0.01, 0).any());
      world.remove(body);
    }
  }

  @Test
  void raysAndCastsOfNoLengthHitOnlyWhatTheyOverlap() {
    for (Shape shape : SOLIDS) {
      RigidBody body = add(BodyDef.fixed(shape));
      for (double length : new double[] {0, 1e-300, 1e-30, 1e-8}) {
        Vector3d travel = vector(0, -length, 0);
        assertFalse(query.ray(vector(0, 0.51, 0), travel).nearest());
        assertFalse(query.cast(CUBE, vector(0, 1.01, 0), UPRIGHT, travel).nearest());
        assertTrue(query.ray(vector(0, 0.1, 0), travel).nearest());
        assertEquals(0, query.hit().fraction());
        assertEquals(1, normal().length(), 1e-6);
        assertTrue(query.cast(CUBE, vector(0, 0.9, 0), UPRIGHT, travel).nearest());
        assertEquals(0, query.hit().fraction());
        assertNear(vector(0, 1, 0), normal(), 1e-2);
      }
      world.remove(body);
    }
  }

  @Test
  void aShapeThatRestsOnTheGroundMaySlideAndRiseButNotSink() {
    for (Shape ground : List.of(new Plane(), new Box(9, 1, 9), grid(8, 8, 1))) {
      RigidBody body = add(BodyDef.fixed(ground).at(0, ground instanceof Box ? -1 : 0, 0));
      for (Shape shape : SOLIDS.subList(0, 5)) {
        Vector3d from = vector(0.3, 0.5, 0.2);
        String what = shape + " on " + ground;
        assertFalse(query.cast(shape, from, UPRIGHT, vector(2, 0, 1)).any(), what);
        assertFalse(query.cast(shape, from, UPRIGHT, vector(0, 1, 0)).any(), what);
        assertTrue(query.cast(shape, from, UPRIGHT, vector(1, -1, 0)).nearest(), what);
        assertEquals(0, query.hit().distance(), 1e-6);
        assertNear(vector(0, 1, 0), normal(), 1e-3);
      }
      world.remove(body);
    }
  }

  @Test
  void editsAreSeenWithoutAStep() {
    assertFalse(query.ray(0, 9, 0, 0, -20, 0).any());
    RigidBody body = add(cube().at(0, 1, 0));
    assertEquals(1.5, heightAt(0));
    Snapshot unmoved = world.snapshot(new Snapshot());
    body.setPosition(5, 2, 0);
    assertEquals(2.5, heightAt(5));
    world.restore(unmoved);
    assertFalse(query.ray(5, 9, 0, 0, -20, 0).any());
    assertEquals(1.5, heightAt(0));
    body.setPosition(5, 2, 0);
    assertFalse(query.ray(0, 9, 0, 0, -20, 0).any());
    assertEquals(2.5, heightAt(5));
    Collider hat = body.addCollider(ColliderDef.of(BALL).at(0, 1, 0));
    assertEquals(3.25, heightAt(5));
    assertSame(hat, query.hit().collider());
    hat.redefine(hat.definition().at(0, 2, 0));
    assertEquals(4.25, heightAt(5));
    world.remove(hat);
    assertEquals(2.5, heightAt(5));
    run(0.2);
    assertEquals(position(body).y + 0.5, heightAt(5), 1e-6);
    world.remove(body);
    assertFalse(query.any());
  }

  private double heightAt(double x) {
    assertTrue(query.ray(x, 9, 0, 0, -20, 0).nearest());
    return Math.round(point().y * 1e6) / 1e6;
  }

  @Test
  void answersFarFromTheOriginAndFromAfarAreAsTrueAsNearOnes() {
    add(BodyDef.fixed(CUBE).at(-9, 0, 0));
    for (double shift : new double[] {0, 1e4, 3e7}) {
      for (Shape shape : SOLIDS) {
        RigidBody body = add(BodyDef.fixed(shape).at(shift, shift, -shift));
        Vector3d top = vector(shift, shift + 0.5, -shift);
        for (double height : new double[] {2, 1e8}) {
          Vector3d from = vector(shift, shift + height, -shift);
          assertTrue(query.cast(BALL, from, UPRIGHT, vector(0, -2 * height, 0)).nearest());
          assertEquals(height - 0.75, query.hit().distance(), 1e-4);
          assertNear(top, point(), 0.26 * (shape == CUBE ? 1e-3 : 1e-2));
        }
        assertTrue(query.closest(shift, shift + 0.6, -shift, 0.11f).nearest());
        assertEquals(0.1, query.hit().distance(), 1e-5);
        assertFalse(query.overlap(BALL, vector(shift, shift + 0.751, -shift), UPRIGHT).any());
        assertTrue(query.overlap(BALL, vector(shift, shift + 0.749, -shift), UPRIGHT).any());
        world.remove(body);
      }
    }
  }

  @Test
  void aHitNamesTheTriangleAndItsMaterial() {
    Material ice = Material.DEFAULT.withFriction(0);
    Shape field = new HeightField(4, 2, new float[8], 1, 1).withMaterials(0, HeightField.HOLE, 1);
    add(BodyDef.fixed(ColliderDef.of(field).materials(List.of(Material.DEFAULT, ice))));
    assertFalse(query.ray(1.5, 1, 0.4, 0, -2, 0).any());
    assertTrue(query.ray(2.9, 1, 0.9, 0, -2, 0).nearest());
    assertEquals(5, query.hit().part());
    assertEquals(1, query.hit().materialNumber());
    assertEquals(ice, query.hit().material());
    assertEquals(0.5, query.hit().fraction(), 1e-7);
    assertEquals(1, query.overlap(BALL, vector(2.1, 0.2, 0.1), UPRIGHT).all());
    assertEquals(4, query.hit().part());
    assertEquals(-0.05, query.hit().distance(), 1e-6);

    assertFalse(query.ray(0.5, -1, 0.4, 0, 2, 0).any());
    assertFalse(query.cast(BALL, vector(0.5, -1, 0.4), UPRIGHT, vector(0, 2, 0)).any());
    assertTrue(query.backFaces(true).nearest());
    assertNear(vector(0, -1, 0), normal(), 1e-6);
  }

  @Test
  void filtersLeaveOutWhatTheyName() {
    add(BodyDef.fixed(ColliderDef.of(CUBE).sensor(true)).at(0, 6, 0));
    RigidBody own = add(BodyDef.fixed(CUBE).at(0, 4, 0));
    add(BodyDef.fixed(CUBE).at(0, 2, 0).filter(new Filter(1L << 40, 0)));
    add(BodyDef.fixed(CUBE).userId(7));
    assertEquals(4.5, heightAt(0));
    query.sensors(true);
    assertEquals(6.5, heightAt(0));
    assertEquals(4, query.all());
    query.sensors(false).ignoring(own);
    assertEquals(2.5, heightAt(0));
    query.mask(1);
    assertEquals(0.5, heightAt(0));
    assertFalse(query.filter(collider -> collider.body().userId() != 7).any());
    assertEquals(1, query.ignoring(null).all());
  }

  @Test
  void aStepsCallbacksMayQuery() {
    add(floor());
    add(cube().at(0, 0.5, 0));
    List<Double> heights = new ArrayList<>();
    world.setPairFilter((first, second) -> heights.add(heightAt(0)));
    step();
    assertEquals(1, heights.getFirst());
  }

  @Test
  void misuseIsRefusedAndLeavesTheQueryUsable() {
    RigidBody body = add(cube());
    assertSays("question", assertThrows(IllegalStateException.class, query::any));
    assertSays("no hit", assertThrows(IllegalStateException.class, query::hit));
    Class<IllegalArgumentException> bad = IllegalArgumentException.class;
    Vector3d zero = vector(0, 0, 0);
    assertSays("position", assertThrows(bad, () -> query.ray(Double.NaN, 0, 0, 1, 0, 0)));
    assertSays(
        "travel", assertThrows(bad, () -> query.ray(0, 0, 0, Double.POSITIVE_INFINITY, 0, 0)));
    assertSays("travel", assertThrows(bad, () -> new RayBatch().add(0, 0, 0, Double.NaN, 0, 0)));
    assertSays("maxDistance", assertThrows(bad, () -> query.closest(zero, -1)));
    assertSays("convex", assertThrows(bad, () -> query.overlap(new Plane(), zero, UPRIGHT)));
    assertSays(
        "rotation",
        assertThrows(bad, () -> query.overlap(BALL, zero, new Quaternionf(0, 0, 0, 0))));

    query.overlap(0, 0, 0).filter(collider -> query.any());
    assertSays("its own filter", assertThrows(IllegalStateException.class, query::all));
    assertEquals(1, query.filter(null).all());
    body.setPosition(0, 0.1, 0);
    assertSays("stale", assertThrows(IllegalStateException.class, query.hit()::distance));
    query.filter(collider -> add(cube().at(9, 9, 9)).isValid());
    assertSays("stale", assertThrows(IllegalStateException.class, query::all));
    assertEquals(1, query.filter(null).all());
    world.close();
    assertSays("closed", assertThrows(IllegalStateException.class, query::any));
  }

  @Test
  void aFaultySupportFunctionIsReportedAndSpoilsNothing() {
    AtomicBoolean broken = new AtomicBoolean();
    add(BodyDef.fixed(new SupportShape((d, out) -> out.set(d).mul(broken.get() ? Float.NaN : 1))));
    broken.set(true);
    query.ray(0, 9, 0, 0, -20, 0);
    assertSays("support function", assertThrows(IllegalStateException.class, query::nearest));
    broken.set(false);
    assertEquals(1, heightAt(0), 1e-5);
  }

  @Test
  void hitOfABatchThatHasSinceMissedSaysSo() {
    RigidBody body = add(cube());
    Query query = world.newQuery();
    RayBatch batch = new RayBatch().add(0, 5, 0, 0, -9, 0);
    query.nearest(batch);
    QueryHit hit = batch.hit(0);
    world.remove(body);
    query.nearest(batch);
    assertSays("stale", assertThrows(IllegalStateException.class, hit::collider));
  }
}
