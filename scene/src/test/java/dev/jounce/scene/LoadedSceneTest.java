package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.Backend;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadedSceneTest {
  @ParameterizedTest
  @EnumSource
  void builtInScenesMeetTheirLimits(BuiltInScene builtIn) {
    try (var loaded = new LoadedScene(builtIn.build(2, 0.04), settings())) {
      Score score = loaded.run(builtIn.checkpoints());
      assertTrue(score.meets(builtIn.limit()), score.toString());
    }
  }

  /**
   * A narrow bin jams its contents, which then press on each other with many times their weight.
   */
  @ParameterizedTest
  @ValueSource(longs = {11, 12, 13, 14, 15, 16})
  void aJammedPileMeetsItsLimit(long seed) {
    try (var loaded = new LoadedScene(BuiltInScene.PILE.build(seed, 0.02), settings())) {
      Score score = loaded.run(1);
      assertTrue(score.meets(BuiltInScene.PILE.limit()), score.toString());
    }
  }

  @Test
  void bodiesStartWhereTheSceneSays() {
    Scene scene = BuiltInScene.SMALL.build(1, 1);
    try (var loaded = new LoadedScene(scene, settings())) {
      List<Pose> poses = loaded.poses();
      var corner = new Vector(1, 2, 3);
      for (int i = 0; i < scene.bodies().size(); i++) {
        Vector expected = scene.bodies().get(i).pose().toWorld(corner);
        assertEquals(0, poses.get(i).toWorld(corner).minus(expected).length(), 1e-5);
      }
    }
  }

  @Test
  void theEngineAcceptsAmpleCapacityForMillionsOfBodies() {
    Scene.Capacity ample = Scene.Capacity.ample(10_000_000, 0);
    assertDoesNotThrow(
        () -> settings().capacity(ample.bodies(), ample.contacts(), ample.constraints()));
  }

  private static WorldBuilder settings() {
    return World.builder().threads(1).backend(Backend.SCALAR);
  }
}
