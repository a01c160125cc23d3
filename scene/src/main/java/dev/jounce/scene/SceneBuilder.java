package dev.jounce.scene;

import dev.jounce.Axis;
import dev.jounce.JointType;
import dev.jounce.MotionType;
import dev.jounce.StepOptions;
import dev.jounce.scene.Scene.Capacity;
import dev.jounce.scene.Scene.Check;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** The parts that the built-in scenes are put together from. */
final class SceneBuilder {
  private final Random random;
  private final double scale;
  private final List<Shape> shapes = new ArrayList<>();
  private final List<SceneBody> bodies = new ArrayList<>();
  private final List<SceneJoint> joints = new ArrayList<>();
  private int warmupSteps;
  private boolean sleep;

  SceneBuilder(long seed, double scale) {
    this.random = new Random(seed);
    this.scale = scale;
  }

  Scene build(String name, int steps, Check check) {
    Capacity capacity = Capacity.ample(bodies.size(), joints.size());
    return new Scene(
        name,
        steps,
        warmupSteps,
        Scene.EARTH_GRAVITY,
        sleep,
        StepOptions.DEFAULT,
        check,
        capacity,
        shapes,
        bodies,
        joints,
        List.of());
  }

  void letSleepFor(int steps) {
    sleep = true;
    warmupSteps = steps;
  }

  /** A number of bodies, scaled. */
  int count(int base) {
    return (int) Math.rint(base * scale);
  }

  /** The side of a square of bodies, scaled. */
  int side(int base) {
    return Math.max(2, (int) Math.rint(base * Math.sqrt(scale)));
  }

  /** The edge of a solid of bodies, scaled. */
  int edge(int base) {
    return Math.max(1, (int) Math.rint(base * StrictMath.cbrt(scale)));
  }

  double uniform(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  int shape(Shape shape) {
    shapes.add(shape);
    return shapes.size() - 1;
  }

  int box(double x, double y, double z) {
    return shape(new Box((float) x, (float) y, (float) z));
  }

  int body(int shape, MotionType motion, double x, double y, double z) {
    return add(shape, motion, upright(x, y, z), Vector.ZERO, Vector.ZERO);
  }

  int thrown(int shape, double x, double y, double z, Vector velocity) {
    return add(shape, MotionType.DYNAMIC, upright(x, y, z), velocity, Vector.ZERO);
  }

  /** A kinematic body just clear of the ground, which turns about Y at {@code spin} rad/s. */
  void paddle(int shape, double x, double z, double spin) {
    add(shape, MotionType.KINEMATIC, upright(x, 1.05, z), Vector.ZERO, new Vector(0, spin, 0));
  }

  void ball(int a, int b, double x, double y, double z) {
    joint(
        JointType.BALL,
        a,
        b,
        upright(x, y, z),
        Map.of(),
        SceneJoint.Options.of(Float.POSITIVE_INFINITY, true));
  }

  /** A joint whose frames start together, at a pose in the world. */
  void joint(
      JointType type,
      int a,
      int b,
      Pose frame,
      Map<Axis, SceneJoint.Setting> axes,
      SceneJoint.Options options) {
    Pose onA = bodies.get(a).pose().toLocal(frame);
    joints.add(new SceneJoint(type, a, b, onA, bodies.get(b).pose().toLocal(frame), axes, options));
  }

  void ground(double half) {
    body(box(half, 1, half), MotionType.STATIC, 0, -1, 0);
  }

  void bin(double half) {
    ground(half + 2);
    int across = box(1, 40, half + 2);
    int along = box(half + 2, 40, 1);
    for (int side = -1; side <= 1; side += 2) {
      body(across, MotionType.STATIC, side * (half + 1), 40, 0);
      body(along, MotionType.STATIC, 0, 40, side * (half + 1));
    }
  }

  /** A bumpy mesh of 1 m cells, whose rim is higher than anything can bounce. */
  void bowl(int half) {
    int cells = 2 * half;
    int n = cells + 1;
    float[] vertices = new float[3 * n * n];
    for (int k = 0; k < n * n; k++) {
      int x = k / n - half;
      int z = k % n - half;
      double rim = Math.max(0, Math.max(Math.abs(x), Math.abs(z)) - 0.8 * half);
      double bumps = 0.6 * StrictMath.sin(0.5 * x) * StrictMath.cos(0.4 * z);
      vertices[3 * k] = (float) x;
      vertices[3 * k + 1] = (float) rounded(bumps + 0.6 + 1.5 * rim);
      vertices[3 * k + 2] = (float) z;
    }
    int[] indices = new int[6 * cells * cells];
    for (int cell = 0; cell < cells * cells; cell++) {
      int a = cell / cells * n + cell % cells;
      int[] triangles = {a, a + 1, a + n, a + 1, a + n + 1, a + n};
      System.arraycopy(triangles, 0, indices, 6 * cell, 6);
    }
    body(shape(new TriangleMesh(vertices, indices)), MotionType.STATIC, 0, 0, 0);
  }

  int brick() {
    return box(0.5, 0.4, 0.3);
  }

  List<Integer> primitives() {
    return List.of(brick(), shape(new Sphere(0.45f)), shape(new Capsule(0.3f, 0.35f)));
  }

  /** A hull of 20 points, symmetric about the origin so that this is its centre of mass. */
  int rock() {
    double[] radii = {uniform(0.45, 0.7), uniform(0.45, 0.7), uniform(0.45, 0.7)};
    float[] points = new float[60];
    for (int at = 0; at < points.length; at += 6) {
      double[] direction = unit(3);
      for (int axis = 0; axis < 3; axis++) {
        points[at + axis] = (float) rounded(radii[axis] * direction[axis]);
        points[at + 3 + axis] = -points[at + axis];
      }
    }
    return shape(new ConvexHull(points));
  }

  /** Bodies turned at random, in square layers from the height {@code base} up. */
  void scatter(List<Integer> choices, int count, int side, double spacing, double base) {
    layers(
        count,
        side,
        spacing,
        base,
        position -> {
          int shape = choices.get(random.nextInt(choices.size()));
          dropped(shape, new Pose(position, anyRotation()));
        });
  }

  int dropped(int shape, Pose pose) {
    return add(shape, MotionType.DYNAMIC, pose, Vector.ZERO, Vector.ZERO);
  }

  Rotation anyRotation() {
    double[] q = unit(4);
    return new Rotation(q[0], q[1], q[2], q[3]);
  }

  /** Gives an action jittered places in square layers from the height {@code base} up. */
  void layers(int count, int side, double spacing, double base, Consumer<Vector> action) {
    double middle = (side - 1) / 2.0;
    for (int k = 0; k < count; k++) {
      int layer = k / (side * side);
      double x = spacing * (k % side - middle) + uniform(-0.03, 0.03);
      double y = spacing * layer + uniform(-0.03, 0.03);
      double z = spacing * (k / side % side - middle) + uniform(-0.03, 0.03);
      action.accept(point(x, y + base, z));
    }
  }

  private int add(int shape, MotionType motion, Pose pose, Vector linear, Vector angular) {
    bodies.add(SceneBody.of(shape, motion, pose, linear, angular));
    return bodies.size() - 1;
  }

  private double[] unit(int dimensions) {
    double[] v = new double[dimensions];
    double squares = 0;
    for (int i = 0; i < dimensions; i++) {
      v[i] = random.nextGaussian();
      squares += v[i] * v[i];
    }
    for (int i = 0; i < dimensions; i++) {
      v[i] /= Math.sqrt(squares);
    }
    return v;
  }

  private static Pose upright(double x, double y, double z) {
    return new Pose(point(x, y, z), Rotation.IDENTITY);
  }

  private static Vector point(double x, double y, double z) {
    return new Vector(rounded(x), rounded(y), rounded(z));
  }

  /** To a tenth of a millimetre, which keeps files short. */
  private static double rounded(double metres) {
    return Math.rint(metres * 1e4) / 1e4;
  }
}
