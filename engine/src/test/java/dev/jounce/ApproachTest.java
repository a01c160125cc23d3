package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Sphere;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApproachTest {
  @ParameterizedTest
  @ValueSource(floats = {0.5f, 1, 2, 3, 5})
  void spheresMeetWithoutSinkingInWhereverInAStepThatHappens(float speed) {
    for (int millimetres = 200; millimetres < 290; millimetres += 7) {
      try (var world = World.builder().gravity(0, 0, 0).backend(Backend.SCALAR).build()) {
        BodyDef ball = BodyDef.dynamic(new Sphere(0.5f));
        RigidBody struck = world.createBody(ball.at(1 + millimetres / 1000.0, 0, 0));
        RigidBody striker = world.createBody(ball.at(0, 0, 0).linearVelocity(speed, 0, 0));
        for (int step = 0; step < 45; step++) {
          world.step(1 / 60f);
          double apart = struck.position(new Vector3d()).distance(striker.position(new Vector3d()));
          assertTrue(apart > 0.99, apart + " m apart, from a gap of " + millimetres + " mm");
        }
      }
    }
  }
}
