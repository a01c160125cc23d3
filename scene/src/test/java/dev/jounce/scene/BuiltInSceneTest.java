package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInSceneTest {
  @ParameterizedTest
  @CsvSource({
    "pyramids, 10781, 0",
    "ziggurat, 2871, 0",
    "pile, 8005, 0",
    "rocks, 3005, 0",
    "mixer, 4009, 0",
    "terrain, 3001, 0",
    "chains, 4801, 4400",
    "net, 6400, 12324",
    "ragdolls, 5501, 5000",
    "sleepers, 99197, 0",
    "small, 105, 0"
  })
  void scenesHaveTheirDocumentedSizes(String name, int bodies, int joints) {
    Scene scene = BuiltInScene.named(name).orElseThrow().build(1, 1);
    assertEquals(name, scene.name());
    assertEquals(bodies, scene.bodies().size());
    assertEquals(joints, scene.joints().size());
  }

  @Test
  void theSeedAloneDecidesTheBodies() {
    assertEquals(
        BuiltInScene.PILE.build(3, 0.1).bodies(), BuiltInScene.PILE.build(3, 0.1).bodies());
    assertNotEquals(
        BuiltInScene.PILE.build(3, 0.1).bodies(), BuiltInScene.PILE.build(4, 0.1).bodies());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, 101, Double.NaN})
  void aScaleOutOfRangeIsRefused(double scale) {
    assertThrows(IllegalArgumentException.class, () -> BuiltInScene.PILE.build(1, scale));
  }
}
