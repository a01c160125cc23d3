package dev.jounce.ecs.physics;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jounce.Collider;
import dev.jounce.Filter;
import dev.jounce.Lock;
import dev.jounce.Material;
import dev.jounce.MotionType;
import dev.jounce.RigidBody;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.streaming.StreamingSystem;
import dev.jounce.ecs.streaming.SubsceneFormat;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredBodiesTest extends PhysicsFixture {
  private static final SubsceneFormat FORMAT = SubsceneFormat.of(Transform.class).with(Body.CODEC);
  private static final float[] TETRAHEDRON = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};

  @TempDir Path folder;

  /** One body with every option, and one for each kind of shape. */
  static Path writeYard(Path file) throws IOException {
    var box = new Box(1, 2, 3);
    Material icy = Material.DEFAULT.withFriction(0.1f).withSurfaceVelocity(1, 2, 3);
    Part part = Part.of(box).at(1, 2, 3).withRotation(0, 1, 0, 0).withMaterials(icy).withDensity(5);
    Part sensor = Part.of(box).withSensor(true).withFilter(new Filter(2, 4, -1)).withHits(3);
    Body full =
        Body.of(MotionType.DYNAMIC, part, sensor)
            .withMass(8)
            .withDamping(1, 2)
            .withGravityScale(3)
            .withLocks(Lock.values()[1])
            .withContinuous(true)
            .withAsleep(true);
    try (var source = new EntityManager(1)) {
      source.create(Transform.at(0, 100, 0), full);
      for (Shape shape : shapes()) {
        source.create(Transform.at(200, 0, 0), Body.fixed(shape));
      }
      FORMAT.write(source.query(), file);
    }
    return file;
  }

  private static List<Shape> shapes() {
    return List.of(
        new Sphere(1),
        new Capsule(1, 2),
        new Cylinder(2, 3),
        new Cone(3, 4),
        new Plane(),
        new Sphere(1).scaled(1, 2, 3),
        new ConvexHull(TETRAHEDRON),
        new TriangleMesh(TETRAHEDRON, new int[] {0, 2, 1, 0, 1, 3}).withMaterials(0, 1),
        new HeightField(3, 2, new float[] {0, 1, 2, 3, 4, 5}, 2, 3)
            .withMaterials(HeightField.HOLE, 0));
  }

  @Test
  void everyShapeAndOptionComesBackFromNewAndVersionOneFiles() throws Exception {
    Path stored = Path.of(getClass().getResource("yard-v1.subscene").toURI());
    for (Path file : List.of(writeYard(folder.resolve("yard")), stored)) {
      long[] entities = FORMAT.read(world, file).join();
      assertOptions(physics.body(entities[0]));
      List<Shape> shapes = shapes();
      for (int i = 0; i < shapes.size(); i++) {
        Shape read = physics.body(entities[i + 1]).collider().shape();
        assertEquals(shapes.get(i).toString(), read.toString());
        assertEquals(shapes.get(i).materialCount(), read.materialCount());
        assertEquals(shapes.get(i).triangles().length, read.triangles().length);
        assertEquals(shapes.get(i).reach(), read.reach());
      }
    }
  }

  private static void assertOptions(RigidBody body) {
    assertEquals(
        List.of(8f, 1f, 2f, 3f, true, true, false),
        List.of(
            body.mass(),
            body.linearDamping(),
            body.angularDamping(),
            body.gravityScale(),
            body.isLocked(Lock.values()[1]),
            body.isContinuous(),
            body.isAwake()));
    Collider solid = body.colliders().getFirst();
    Collider sensor = body.colliders().getLast();
    assertEquals(new Vector3f(1, 2, 3), solid.localPosition(new Vector3f()));
    assertEquals(new Quaternionf(0, 1, 0, 0), solid.localRotation(new Quaternionf()));
    assertEquals(new Material(0.1f, 0, 0, 1, 2, 3), solid.material());
    assertEquals(5 * 48, solid.mass(), 1e-3);
    assertEquals(
        List.of(true, new Filter(2, 4, -1), 3f),
        List.of(sensor.isSensor(), sensor.filter(), sensor.leastHitSpeed()));
    assertSame(solid.shape(), sensor.shape());
  }

  @Test
  void aHullThatCouldNotBeReadBackIsNotWritten() {
    world.create(Body.fixed(new ConvexHull(TETRAHEDRON).scaled(100, 5e-4f, 100)));
    assertRefused(
        IllegalArgumentException.class,
        "too flat",
        () -> FORMAT.write(world.query(Body.class), folder.resolve("flat")));
  }

  @Test
  void aStreamedRoofCarriesABallUntilItUnloads() throws IOException {
    Path file = folder.resolve("roof");
    try (var source = new EntityManager(1)) {
      source.create(Transform.at(0, 4, 0), Body.fixed(new Box(2, 1, 2)));
      FORMAT.write(source.query(), file);
    }
    StreamingSystem streaming = world.addSystem(new StreamingSystem(FORMAT, 10, 20));
    streaming.add(file, 0, 0, 0);
    streaming.awaitReads();
    long ball = world.create(Transform.at(0, 6, 0), BALL);
    run(120);
    assertEquals(5.5, height(ball), 0.01);
    streaming.setFocus(30, 0, 0);
    run(120);
    assertEquals(0.5, height(ball), 0.01);
  }
}
