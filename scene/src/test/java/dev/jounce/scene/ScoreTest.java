package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.MotionType;
import dev.jounce.scene.Score.Measure;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreTest {
  @Test
  void driftIsTheFarthestMove() {
    Scene scene = BuiltInScene.PYRAMIDS.build(1, 0.01);
    Score score = Score.of(scene, shifted(scene, 5, new Vector(0.003, 0, 0.004)));
    assertEquals(Measure.DRIFT, score.measure());
    assertEquals(5, score.millimetres(), 1e-9);
    assertTrue(score.meets(5.1));
    assertFalse(score.meets(4.9));
  }

  @Test
  void dynamicBodiesBelowTheGroundOrNotFiniteAreLost() {
    Scene scene = BuiltInScene.ROCKS.build(1, 0.01);
    assertEquals(new Score(0, Measure.NONE, 0), Score.of(scene, shifted(scene, 0, Vector.ZERO)));
    for (Vector by : List.of(new Vector(0, -50, 0), new Vector(Double.NaN, 0, 0))) {
      Score score = Score.of(scene, shifted(scene, 9, by));
      assertEquals(1, score.lost());
      assertFalse(score.meets(Double.POSITIVE_INFINITY));
    }
  }

  @Test
  void aGapFollowsTheBodysRotation() {
    Scene scene = BuiltInScene.CHAINS.build(1, 0.01);
    List<Pose> poses = shifted(scene, 0, Vector.ZERO);
    poses.set(3, new Pose(poses.get(3).position(), new Rotation(0, 0, 1, 1).normalised()));
    assertEquals(450 * Math.sqrt(2), Score.of(scene, poses).millimetres(), 1e-6);
  }

  @Test
  void overlapIsTheNinetyNinthPercentileOfTheDepths() {
    var builder = new SceneBuilder(1, 1);
    int ball = builder.shape(new Sphere(0.5f));
    for (int depth = 1; depth <= 300; depth++) {
      builder.body(ball, MotionType.DYNAMIC, 0, 1, 2 * depth);
      builder.body(ball, MotionType.DYNAMIC, 1 - depth / 1000.0, 1, 2 * depth);
    }
    Scene scene = builder.build("pairs", 1, Scene.Check.CONTAINED);
    assertEquals(298, Score.of(scene, shifted(scene, 0, Vector.ZERO)).millimetres(), 1e-6);
  }

  @Test
  void theNetTakesTheMedianOfEveryFortiethStep() {
    Scene scene = BuiltInScene.NET.build(1, 0.01);
    var scorer = new Scorer(scene, BuiltInScene.NET.checkpoints());
    var asked = new ArrayList<Integer>();
    double[] gaps = {0.09, 0.01, 0.5, 0.03, 0.02};
    for (int step = 1; step <= 200; step++) {
      int now = step;
      scorer.afterStep(
          () -> {
            asked.add(now);
            return shifted(scene, 20, new Vector(0, gaps[asked.size() - 1], 0));
          });
    }
    assertEquals(List.of(40, 80, 120, 160, 200), asked);
    assertEquals(30, scorer.score().millimetres(), 1e-6);
  }

  private static List<Pose> shifted(Scene scene, int body, Vector by) {
    var poses = new ArrayList<>(scene.bodies().stream().map(SceneBody::pose).toList());
    poses.set(body, new Pose(poses.get(body).position().plus(by), poses.get(body).rotation()));
    return poses;
  }
}
