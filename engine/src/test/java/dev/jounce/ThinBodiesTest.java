package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies a few millimetres thick, on surfaces that have no thickness at all. */
class ThinBodiesTest extends WorldFixture {
  private static final int SAMPLES = 80;
  private static final double HILL_HEIGHT = 0.3;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noneSpinsOrSinksThroughGentleHills(boolean rods) {
    float[] heights = new float[SAMPLES * SAMPLES];
    for (int i = 0; i < heights.length; i++) {
      heights[i] =
          (float) (HILL_HEIGHT * Math.sin(i % SAMPLES * 0.5) * Math.cos(i / SAMPLES * 0.4));
    }
    add(BodyDef.fixed(new HeightField(SAMPLES, SAMPLES, heights, 1, 1)));
    Shape shape = rods ? new Capsule(0.005f, 0.5f) : new Box(0.5f, 0.002f, 0.5f);
    Random random = new Random(1);
    List<RigidBody> bodies = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      bodies.add(
          add(
              BodyDef.dynamic(shape)
                  .at(10 + i % 15 * 4, 1 + random.nextFloat(), 10 + i / 15 * 4)
                  .angularVelocity(
                      random.nextFloat(-8, 8), random.nextFloat(20, 40), random.nextFloat(-8, 8))));
    }

    run(2.5);

    bodies.forEach(body -> assertAbove(-HILL_HEIGHT, position(body).y, "a body's height"));
  }

  @Test
  void plateOnASheetWithTwoFacesIsNotDrawnToTheOther() {
    float[] corners = {
      -9, 0, -9, -9, 0, 9, 9, 0, 0, -9, -0.004f, -9, -9, -0.004f, 9, 9, -0.004f, 0
    };
    add(BodyDef.fixed(new TriangleMesh(corners, new int[] {0, 1, 2, 3, 5, 4})));
    RigidBody plate =
        add(BodyDef.dynamic(new Box(0.5f, 0.002f, 0.5f)).at(0, 0.3, 0).linearVelocity(2, 0, 0));

    run(2);

    assertEquals(0.002, position(plate).y, 2e-4);
  }
}
