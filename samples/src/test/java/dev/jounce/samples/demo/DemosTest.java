package dev.jounce.samples.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class DemosTest {
  private static void play(Demo demo, int steps, Controls controls) {
    for (int step = 0; step < steps; step++) {
      demo.step(controls);
    }
  }

  private static Vector3d followed(Demo demo) {
    var target = new Vector3d();
    demo.follow(target);
    return target;
  }

  @Test
  void holdingForwardClimbsTheCoursesStairs() {
    try (Demo demo = new CharacterDemo()) {
      play(demo, 130, new Controls(1, 0, false, Controls.IDLE.facing()));
      assertEquals(2 + 1.2, followed(demo).y, 0.01);
    }
  }

  @Test
  void rightSteersTheCarToItsRight() {
    try (Demo demo = new CarDemo()) {
      play(demo, 90, new Controls(1, 0.5f, false, Controls.IDLE.facing()));
      assertTrue(followed(demo).z > 1 && followed(demo).x < -0.1, followed(demo).toString());
    }
  }

  @Test
  void everyReplayEndsAlike() {
    try (Demo demo = new RollbackDemo()) {
      play(demo, 3 * 180, Controls.IDLE);
      assertTrue(demo.caption().contains(": 3. Different endings: 1."), demo.caption());
    }
  }
}
