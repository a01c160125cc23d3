package dev.jounce.scene;

import static dev.jounce.MotionType.DYNAMIC;
import static dev.jounce.MotionType.STATIC;

import dev.jounce.shape.Capsule;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The contents of each {@link BuiltInScene}. */
final class Layouts {
  private Layouts() {}

  static void pyramids(SceneBuilder scene) {
    int n = scene.side(14);
    scene.ground(7.0 * n);
    int cube = scene.box(0.5, 0.5, 0.5);
    for (int k = 0; k < n * n; k++) {
      double x = 12 * centred(k % n, n);
      double z = 12 * centred(k / n, n);
      for (int row = 0; row < 10; row++) {
        for (int i = 0; i < 10 - row; i++) {
          scene.body(cube, DYNAMIC, x + 1.02 * (i + row / 2.0), row + 0.5, z);
        }
      }
    }
  }

  static void ziggurat(SceneBuilder scene) {
    int n = scene.edge(20);
    scene.ground(2.0 * n);
    int cube = scene.box(0.5, 0.5, 0.5);
    for (int row = 0; row < n; row++) {
      int side = n - row;
      for (int k = 0; k < side * side; k++) {
        double x = 1.05 * centred(k / side, side);
        scene.body(cube, DYNAMIC, x, row + 0.5, 1.05 * centred(k % side, side));
      }
    }
  }

  static void pile(SceneBuilder scene) {
    int n = scene.side(24);
    scene.bin(0.8 * n);
    scene.scatter(scene.primitives(), scene.count(8000), n, 1.5, 1);
  }

  static void rocks(SceneBuilder scene) {
    int n = scene.side(18);
    scene.bin(0.8 * n);
    List<Integer> rocks = IntStream.range(0, 16).mapToObj(i -> scene.rock()).toList();
    scene.scatter(rocks, scene.count(3000), n, 1.5, 1);
  }

  static void mixer(SceneBuilder scene) {
    int n = scene.side(24);
    double half = 0.8 * n;
    scene.bin(half);
    int paddle = scene.box(0.35 * half, 1, 0.4);
    for (int x = -1; x <= 1; x += 2) {
      for (int z = -1; z <= 1; z += 2) {
        scene.paddle(paddle, x * half / 2, z * half / 2, x * z * 19.2 / half);
      }
    }
    scene.scatter(List.of(scene.brick()), scene.count(4000), n, 1.5, 3);
  }

  static void terrain(SceneBuilder scene) {
    int n = scene.side(32);
    scene.bowl(2 * n);
    var shapes = new ArrayList<>(scene.primitives());
    shapes.add(scene.rock());
    scene.scatter(shapes, scene.count(3000), n, 2, 3);
  }

  static void chains(SceneBuilder scene) {
    int n = scene.side(20);
    scene.bowl(2 * n);
    int link = scene.shape(new Capsule(0.15f, 0.2f));
    for (int k = 0; k < n * n; k++) {
      double x = 2.5 * centred(k % n, n);
      double z = 2.5 * centred(k / n, n);
      var push = new Vector(scene.uniform(-2, 2), 0, scene.uniform(-2, 2));
      for (int i = 0; i < 12; i++) {
        int body = scene.thrown(link, x, 3 + 0.9 * i, z, push.times(i / 12.0));
        if (i > 0) {
          scene.ball(body - 1, body, x, 3 + 0.9 * i - 0.45, z);
        }
      }
    }
  }

  static void net(SceneBuilder scene) {
    int n = scene.side(80);
    int knot = scene.shape(new Sphere(0.2f));
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        boolean innerRow = i > 0 && i < n - 1;
        boolean innerColumn = j > 0 && j < n - 1;
        int body = scene.body(knot, innerRow && innerColumn ? DYNAMIC : STATIC, i, 50, j);
        if (i > 0 && innerColumn) {
          scene.ball(body - n, body, i - 0.5, 50, j);
        }
        if (j > 0 && innerRow) {
          scene.ball(body - 1, body, i, 50, j - 0.5);
        }
      }
    }
  }

  static void ragdolls(SceneBuilder scene) {
    int n = scene.side(16);
    scene.bowl(2 * n + 2);
    var figure = new Figure(scene);
    scene.layers(scene.count(500), n, 2.2, 3, at -> figure.add(new Pose(at, scene.anyRotation())));
  }

  static void sleepers(SceneBuilder scene) {
    int n = scene.side(316);
    scene.letSleepFor(120);
    scene.ground(n + 60.0);
    int cube = scene.box(0.5, 0.5, 0.5);
    for (int z = -n; z < n; z += 2) {
      for (int x = -n; x < n; x += 2) {
        if (Math.max(Math.abs(x), Math.abs(z)) > 30) {
          scene.body(cube, DYNAMIC, x, 0.5, z);
        }
      }
    }
    scene.paddle(scene.box(8, 1, 0.4), 0, 0, 0.5);
    scene.scatter(List.of(scene.brick()), 300, 10, 1.5, 3);
  }

  static void small(SceneBuilder scene) {
    scene.bin(4);
    scene.scatter(scene.primitives(), 100, 5, 1.5, 1);
  }

  private static double centred(int index, int count) {
    return index - count / 2.0;
  }
}
