package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bounces, and bodies that cover more than their size in a step. */
class ImpactTest extends WorldFixture {
  @ParameterizedTest
  @CsvSource({
    "1, 3, 4, 0, 1",
    "3, 1, 4, 1, 1",
    "1, 3, 2, 2, 1",
    "1, 3, 40, 0, 1",
    "1, 1, 7, 1, 1",
    "1, 3, 4, 0, 0.5",
    "1, 3, 4, 2, 0"
  })
  void headOnSpheresLeaveAtTextbookSpeeds(
      double massA, double massB, float speed, int axis, float restitution) {
    weightless();
    BodyDef ball = Solid.SPHERE.body().restitution(restitution);
    RigidBody b = add(ball.mass(massB).at(new Vector3d().setComponent(axis, 2.03)));
    RigidBody a =
        add(ball.mass(massA).at(0, 0, 0).linearVelocity(new Vector3f().setComponent(axis, speed)));
    run(1);
    double common = massA * speed / (massA + massB);
    assertEquals(common - restitution * (speed - common), velocity(a).get(axis), 0.005 * speed);
    assertWithinPercent(1, common + restitution * common, velocity(b).get(axis));
    Vector3d momentum = velocity(a).mul(massA).fma(massB, velocity(b));
    assertNear(new Vector3d().setComponent(axis, 1), momentum.div(massA * speed), 1e-5);
  }

  @ParameterizedTest
  @CsvSource({
    "BOX, 10, 15",
    "BOX, 3, 30",
    "HULL, 10, 15",
    "SPHERE, 5, 30",
    "SPHERE, 1.5, 30",
    "CAPSULE, 5, 30"
  })
  void elasticBodyKeepsBouncingToItsHeight(Solid solid, double start, double seconds) {
    add(BodyDef.fixed(new Box(0.375f, 0.375f, 0.375f)).at(0, -0.375, 0));
    RigidBody body = add(solid.body().at(0, start, 0).restitution(1));
    List<Double> heights = new ArrayList<>();
    run(seconds, () -> heights.add(position(body).y));
    List<Double> peaks =
        IntStream.range(1, heights.size() - 1)
            .filter(
                i -> heights.get(i) > heights.get(i - 1) && heights.get(i) >= heights.get(i + 1))
            .mapToObj(heights::get)
            .toList();
    assertAbove(seconds / 4, peaks.size(), "the number of peaks in " + peaks);
    assertBelow(start + 0.05, Collections.max(peaks), "the highest peak");
    assertAbove(start - 0.5, Collections.min(peaks), "the lowest peak");
  }

  @ParameterizedTest
  @EnumSource
  void halfRestitutionGivesAQuarterOfTheHeight(Solid solid) {
    add(floor().restitution(0.5f));
    RigidBody body = add(solid.body().at(0, 4.5, 0));
    run(1);
    assertEquals(1.5, greatestDuring(1, () -> position(body).y), 0.1);
  }

  @ParameterizedTest
  @EnumSource
  void withoutRestitutionNothingBounces(Solid solid) {
    add(floor());
    RigidBody body = add(solid.body().at(0, 5.4, 0));
    run(1.05);
    assertBelow(0.51, greatestDuring(1, () -> position(body).y), "height");
    assertEquals(0.5, position(body).y, 0.005);
  }

  @ParameterizedTest
  @CsvSource({
    "SPHERE, 100", "SPHERE, 500", "BOX, 100", "BOX, 500",
    "CAPSULE, 100", "CAPSULE, 500", "HULL, 100", "HULL, 500"
  })
  void fastBodyCrossesNeitherAThinBoxNorAMesh(Solid solid, float speed) {
    Random random = new Random(1);
    for (Shape wall : List.of(new Box(40, 0.025f, 40), grid(40, 40, 2))) {
      for (int shot = 0; shot < 12; shot++) {
        restart(settings().gravity(0, 0, 0));
        add(BodyDef.fixed(wall));
        float size = shot % 2 == 0 ? 0.2f : 1;
        RigidBody body =
            add(
                BodyDef.dynamic(solid.shape(size))
                    .at(0, random.nextDouble(1, 12), 0)
                    .rotation(shot / 4f, random.nextFloat(), 0, 1)
                    .linearVelocity(shot % 3 * speed / 20, -speed, 0));
        String what = "the depth of shot " + shot + " behind " + wall;
        assertBelow(0, greatestDuring(0.5, () -> -position(body).y), what);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.55, 0.9, 1.28, 1.7})
  void plateThatLandsOnFourSupportsAtOnceStaysDown(double height) {
    for (int i = 0; i < 4; i++) {
      add(BodyDef.fixed(CUBE).at(i < 2 ? -2 : 2, -0.5, i % 2 == 0 ? -2 : 2));
    }
    RigidBody plate = add(BodyDef.dynamic(new Box(2, 0.1f, 2)).at(0, height + 0.1, 0));
    assertBelow(
        0.03 * Math.sqrt(2 * G * height),
        greatestDuring(2, () -> velocity(plate).y),
        "the rebound");
    assertNear(vector(0, 0.1, 0), position(plate), 0.002);
  }

  @ParameterizedTest
  @CsvSource({"SPHERE, true", "SPHERE, false", "BOX, true", "CAPSULE, false", "HULL, false"})
  void bodyThatIsFiredFromRestDoesNotCrossAWall(Solid solid, boolean byForce) {
    weightless();
    add(BodyDef.fixed(new Box(0.025f, 40, 40)).at(3, 0, 0));
    RigidBody body = add(solid.body());
    runUntilAsleep();
    if (byForce) {
      body.applyForce(500 / STEP, 0, 0);
    } else {
      body.applyImpulse(500, 0, 0);
    }
    assertBelow(3, greatestDuring(0.5, () -> position(body).x), "x");
  }

  @Test
  void rodWhoseEndClipsAPostSpinsPastIt() {
    weightless();
    add(BodyDef.fixed(new Box(1.5f, 0.1f, 9)).at(3, 2, 0));
    RigidBody rod = add(BodyDef.dynamic(new Capsule(0.1f, 2)).linearVelocity(120, 0, 0));
    run(0.5);
    assertAbove(60, velocity(rod).x, "speed");
    assertAbove(1, spin(rod).length(), "spin");
  }

  @Test
  void fastSpheresMeetInsteadOfPassing() {
    weightless();
    RigidBody left = add(Solid.SPHERE.body().at(-7, 0, 0).linearVelocity(300, 0, 0));
    RigidBody right = add(Solid.SPHERE.body().at(7, 0, 0).linearVelocity(-300, 0, 0));
    run(0.2);
    assertAbove(0.9, position(right).x - position(left).x, "the distance between the centres");
  }

  @ParameterizedTest
  @CsvSource({"SPHERE, 10", "SPHERE, 100", "BOX, 100", "BOX, 500", "CAPSULE, 100", "HULL, 500"})
  void nearMissDeflectsNothing(Solid solid, float speed) {
    weightless();
    for (Solid obstacle : Solid.values()) {
      add(BodyDef.fixed(obstacle.shape(1)).at(3 + 2.3 * world.rawData().bodies().size(), -1.05, 0));
    }
    RigidBody body = add(solid.body().linearVelocity(speed, 0, 0));
    run(15.0 / speed + 0.1);
    assertNear(vector(speed, 0, 0), velocity(body), 1e-4);
    assertNear(vector(0, 0, 0), spin(body), 1e-4);
  }
}
