package dev.jounce.bench.calls;

import dev.jounce.bench.engines.Playground;
import dev.jounce.scene.Scene;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The player of all the characters or cars of one playground. Each chases a point that goes round a
 * circle of its own, so the work stays the same however long an engine runs.
 */
final class Circuits {
  /**
   * The radius and spacing of the circles in metres, the speed in m/s, and the steps to reach it.
   */
  enum Kind {
    /** Their circles come close enough for them to meet. */
    WALKERS(2.2f, 4.8f, 3, 90),
    CARS(12, 36, 8, 600);

    final float radius;
    final float spacing;
    final float speed;
    final int startingSteps;

    Kind(float radius, float spacing, float speed, int startingSteps) {
      this.radius = radius;
      this.spacing = spacing;
      this.speed = speed;
      this.startingSteps = startingSteps;
    }
  }

  /** How far behind its point a car tries to stay, in metres. */
  private static final float FOLLOWING_DISTANCE = 5;

  private final Playground playground;
  private final Kind kind;
  private final List<Circle> circles;
  private final List<Vector3f> places;
  private final float[] inputs;
  private final Vector3f now = new Vector3f();
  private final Vector3f aim = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();
  private double turned;
  private double meanSpeed;

  /** A circle about a level centre, whose point starts at an angle about Y from +Z. */
  record Circle(float x, float z, float phase) {
    Vector3f point(Kind kind, double turned, Vector3f dest) {
      double angle = phase + turned;
      return dest.set(x + kind.radius * Math.sin(angle), 0, z + kind.radius * Math.cos(angle));
    }
  }

  Circuits(Playground playground, Kind kind, List<Circle> circles) {
    this.playground = playground;
    this.kind = kind;
    this.circles = circles;
    places = circles.stream().map(circle -> circle.point(kind, 0, new Vector3f())).toList();
    inputs = new float[2 * circles.size()];
    turned = kind == Kind.CARS ? FOLLOWING_DISTANCE / kind.radius : 0;
  }

  /** Gives the engine the inputs and steps it. Returns the mean level speed of the step before. */
  double step() {
    for (int i = 0; i < circles.size(); i++) {
      if (kind == Kind.WALKERS) {
        playground.walk(i, inputs[2 * i], inputs[2 * i + 1]);
      } else {
        playground.drive(i, inputs[2 * i], inputs[2 * i + 1]);
      }
    }
    playground.step();
    return meanSpeed;
  }

  /** Works out the inputs of the next step. */
  void plan() {
    turned += kind.speed / kind.radius * Scene.TIME_STEP;
    meanSpeed = 0;
    for (int i = 0; i < circles.size(); i++) {
      if (kind == Kind.WALKERS) {
        playground.readCharacter(i, now);
      } else {
        playground.readCar(i, now, rotation);
      }
      now.y = 0;
      float speed = now.distance(places.get(i)) / Scene.TIME_STEP;
      meanSpeed += speed / circles.size();
      places.get(i).set(now);
      float distance = circles.get(i).point(kind, turned, aim).sub(now).length();
      if (kind == Kind.WALKERS) {
        aim.mul(Math.min(4, 1.5f * kind.speed / distance));
        inputs[2 * i] = aim.x;
        inputs[2 * i + 1] = aim.z;
      } else {
        rotation.transformInverse(aim);
        float haste = Math.min(distance - FOLLOWING_DISTANCE, 4) / 3 + kind.speed - speed;
        inputs[2 * i] = Math.clamp(haste / 3, -0.7f, 0.7f);
        inputs[2 * i + 1] = Math.clamp(1.7f * (float) Math.atan2(aim.x, aim.z), -1, 1);
      }
    }
  }
}
