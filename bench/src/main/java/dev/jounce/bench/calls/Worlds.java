package dev.jounce.bench.calls;

import dev.jounce.MotionType;
import dev.jounce.StepOptions;
import dev.jounce.bench.calls.Circuits.Circle;
import dev.jounce.bench.calls.Circuits.Kind;
import dev.jounce.bench.engines.Sandbox;
import dev.jounce.bench.engines.ShapeSource;
import dev.jounce.scene.Pose;
import dev.jounce.scene.Rotation;
import dev.jounce.scene.Scene;
import dev.jounce.scene.SceneBody;
import dev.jounce.scene.SceneCollider;
import dev.jounce.scene.Vector;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3f;

/** The seeded worlds, paths and shapes of the suites. */
final class Worlds {
  // Every scene starts with these shapes.
  static final int BOX = 0;
  static final int SPHERE = 1;
  static final int CAPSULE = 2;

  private static final int KINDS = 4;
  private static final float SPACING = 2;
  private static final float JITTER = 0.3f;
  private static final int LAYERS = 4;
  private static final float PATH_LENGTH = 30;
  private static final float TRACK_CELL = 4;
  private static final Vector GRAVITY = new Vector(0, -9.81, 0);

  private final Random random;

  Worlds(long seed) {
    random = new Random(seed);
  }

  /** Boxes, spheres, capsules and hulls of about 1 m, turned at random; every other four static. */
  Scene crowd(int count) {
    float[] places = places(count);
    var bodies = new ArrayList<SceneBody>();
    for (int i = 0; i < count; i++) {
      Quaterniond q = new Quaterniond(gaussian(), gaussian(), gaussian(), gaussian()).normalize();
      MotionType motion = i / KINDS % 2 == 0 ? MotionType.STATIC : MotionType.DYNAMIC;
      bodies.add(body(i % KINDS, motion, places, i, new Rotation(q.x, q.y, q.z, q.w)));
    }
    return scene(bodies, List.of());
  }

  /** Upright dynamic boxes. */
  Scene boxes(float[] places) {
    var bodies = new ArrayList<SceneBody>();
    for (int i = 0; i < places.length / 3; i++) {
      bodies.add(body(BOX, MotionType.DYNAMIC, places, i, Rotation.IDENTITY));
    }
    return scene(bodies, List.of());
  }

  Scene terrain(ShapeSource mesh) {
    return scene(
        List.of(body(KINDS, MotionType.STATIC, new float[3], 0, Rotation.IDENTITY)),
        List.of(mesh.build()));
  }

  /** Returns circles on a square grid, each with a phase of its own. */
  List<Circle> circles(Kind kind, int count) {
    int side = (int) Math.ceil(Math.sqrt(count));
    var circles = new ArrayList<Circle>();
    for (int i = 0; i < count; i++) {
      int row = i / side;
      float phase = random.nextFloat((float) Math.TAU);
      circles.add(new Circle(kind.spacing * (i % side + 1), kind.spacing * (row + 1), phase));
    }
    return circles;
  }

  /** Hills with a step on each walker's circle, and a post beside it. */
  Scene yard(List<Circle> circles) {
    var bodies = new ArrayList<SceneBody>();
    for (Circle circle : circles) {
      // Clear of the start, and not met by all walkers at once.
      float ahead = random.nextFloat(0.5f, 5.8f);
      Vector3f step = circle.point(Kind.WALKERS, ahead, new Vector3f());
      bodies.add(fixed(BOX, step.x, hill(step.x, step.z) - 0.25f, step.z));
      Vector3f post = circle.point(Kind.WALKERS, ahead + Math.PI, new Vector3f());
      post.lerp(new Vector3f(circle.x(), 0, circle.z()), 0.3f);
      bodies.add(fixed(CAPSULE, post.x, hill(post.x, post.z) + 0.6f, post.z));
    }
    bodies.add(fixed(KINDS, 0, 0, 0));
    Shape ground = hills((int) width(Kind.WALKERS, circles)).build();
    return scene(bodies, List.of(ground), GRAVITY, circles.size());
  }

  /** A chassis of 1,200 kg on each circle and facing along it, and then hills of 4 m cells. */
  Scene track(List<Circle> circles) {
    var chassis = new Box(0.9f, 0.25f, 2);
    float density = (float) (1200 / chassis.massProperties().volume());
    var bodies = new ArrayList<SceneBody>();
    for (Circle circle : circles) {
      Vector3f at = circle.point(Kind.CARS, 0, new Vector3f());
      double half = (circle.phase() + Math.PI / 2) / 2;
      bodies.add(
          new SceneBody(
              MotionType.DYNAMIC,
              new Pose(
                  new Vector(at.x, hill(at.x / TRACK_CELL, at.z / TRACK_CELL) + 0.8, at.z),
                  new Rotation(0, Math.sin(half), 0, Math.cos(half))),
              Vector.ZERO,
              Vector.ZERO,
              List.of(SceneCollider.of(KINDS + 1, SceneCollider.MATERIAL, density)),
              SceneBody.Traits.DEFAULT,
              OptionalLong.empty()));
    }
    bodies.add(fixed(KINDS, 0, 0, 0));
    Shape ground = hills((int) (width(Kind.CARS, circles) / TRACK_CELL), TRACK_CELL).build();
    return scene(bodies, List.of(ground, chassis), GRAVITY, 0);
  }

  private static double width(Kind kind, List<Circle> circles) {
    return circles.stream().mapToDouble(Circle::x).max().orElseThrow() + kind.spacing;
  }

  private static SceneBody fixed(int shape, float... place) {
    return body(shape, MotionType.STATIC, place, 0, Rotation.IDENTITY);
  }

  /** Returns places on a jittered grid four layers high, where no two bodies touch. */
  float[] places(int count) {
    int side = side(count);
    float[] places = new float[3 * count];
    for (int i = 0; i < count; i++) {
      int column = i % side;
      int row = i / side % side;
      int layer = i / side / side;
      places[3 * i] = SPACING * column + random.nextFloat(JITTER);
      places[3 * i + 1] = SPACING * layer + random.nextFloat(JITTER);
      places[3 * i + 2] = SPACING * row + random.nextFloat(JITTER);
    }
    return places;
  }

  /** Returns paths from anywhere in a crowd, in any direction. */
  float[] pathsInCrowd(int bodies, int count) {
    float width = SPACING * (side(bodies) - 1);
    float[] paths = new float[Sandbox.PATH * count];
    for (int i = 0; i < count; i++) {
      float y = random.nextFloat(SPACING * (LAYERS - 1));
      put(paths, i, new Vector3f(random.nextFloat(width), y, random.nextFloat(width)), direction());
    }
    return paths;
  }

  /** Returns such paths, each from the nearest gap between eight bodies. */
  static float[] fromGaps(float[] paths) {
    float[] moved = paths.clone();
    for (int at = 0; at < moved.length; at += Sandbox.PATH) {
      for (int i = at; i < at + 3; i++) {
        moved[i] = SPACING * ((int) (moved[i] / SPACING) + 0.5f) + JITTER / 2;
      }
    }
    return moved;
  }

  /** Returns paths that start between two heights above the hills, and go downwards. */
  float[] pathsOverHills(int cells, float lowest, float highest, int count) {
    float[] paths = new float[Sandbox.PATH * count];
    for (int i = 0; i < count; i++) {
      float x = random.nextFloat(cells);
      float z = random.nextFloat(cells);
      Vector3f direction = direction();
      direction.y = -Math.abs(direction.y);
      put(paths, i, new Vector3f(x, hill(x, z) + random.nextFloat(lowest, highest), z), direction);
    }
    return paths;
  }

  /** Hills of 1 m cells, two triangles each. */
  static ShapeSource hills(int cells) {
    return hills(cells, 1);
  }

  private static ShapeSource hills(int cells, float size) {
    int row = cells + 1;
    float[] vertices = new float[3 * row * row];
    int[] indices = new int[6 * cells * cells];
    for (int z = 0; z < row; z++) {
      for (int x = 0; x < row; x++) {
        int at = z * row + x;
        System.arraycopy(new float[] {size * x, hill(x, z), size * z}, 0, vertices, 3 * at, 3);
        if (x < cells && z < cells) {
          int[] cell = {at, at + row, at + 1, at + 1, at + row, at + row + 1};
          System.arraycopy(cell, 0, indices, 6 * (z * cells + x), 6);
        }
      }
    }
    return new ShapeSource(vertices, indices);
  }

  /** Points through a ball of radius 0.5 m, or only on it. */
  ShapeSource rock(int count, boolean solid) {
    float[] points = new float[3 * count];
    for (int i = 0; i < count; i++) {
      Vector3f p = direction().mul(solid ? 0.5f * (float) Math.cbrt(random.nextDouble()) : 0.5f);
      System.arraycopy(new float[] {p.x, p.y, p.z}, 0, points, 3 * i, 3);
    }
    return new ShapeSource(points);
  }

  static float hill(float x, float z) {
    return (float)
        (6 * Math.sin(0.03 * x) * Math.cos(0.04 * z) + 0.5 * Math.sin(0.5 * x + 0.3 * z));
  }

  private static int side(int bodies) {
    return (int) Math.ceil(Math.sqrt(bodies / (double) LAYERS));
  }

  private double gaussian() {
    return random.nextGaussian();
  }

  private Vector3f direction() {
    return new Vector3f((float) gaussian(), (float) gaussian(), (float) gaussian()).normalize();
  }

  private static void put(float[] paths, int index, Vector3f start, Vector3f direction) {
    float[] path = {start.x, start.y, start.z, direction.x, direction.y, direction.z, PATH_LENGTH};
    System.arraycopy(path, 0, paths, Sandbox.PATH * index, Sandbox.PATH);
  }

  private static SceneBody body(
      int shape, MotionType motion, float[] places, int i, Rotation turn) {
    Pose pose = new Pose(new Vector(places[3 * i], places[3 * i + 1], places[3 * i + 2]), turn);
    return SceneBody.of(shape, motion, pose, Vector.ZERO, Vector.ZERO);
  }

  private Scene scene(List<SceneBody> bodies, List<Shape> more) {
    return scene(bodies, more, Vector.ZERO, 0);
  }

  private Scene scene(List<SceneBody> bodies, List<Shape> more, Vector gravity, int spareBodies) {
    var shapes = new ArrayList<Shape>();
    shapes.add(new Box(0.5f, 0.4f, 0.45f));
    shapes.add(new Sphere(0.5f));
    shapes.add(new Capsule(0.3f, 0.5f));
    shapes.add(rock(16, false).build());
    shapes.addAll(more);
    var capacity =
        new Scene.Capacity(bodies.size() + spareBodies, 1024 + bodies.size() + 4 * spareBodies, 1);
    return new Scene(
        "calls",
        1,
        0,
        gravity,
        true,
        StepOptions.DEFAULT,
        Scene.Check.NONE,
        capacity,
        shapes,
        bodies,
        List.of(),
        List.of());
  }
}
