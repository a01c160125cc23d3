package dev.jounce.solver.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The emulation against {@link Math#fma}, bit for bit. */
class FmaTest {
  private static final int TRIES = 100_000;

  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void anyBits() {
    for (int i = 0; i < TRIES; i++) {
      check(anyFloat(), anyFloat(), anyFloat());
    }
  }

  @Test
  void termsOfLikeSize() {
    for (int i = 0; i < TRIES; i++) {
      check(near(0), near(0), near(random.nextInt(-60, 60)));
    }
  }

  @Test
  void termsThatCancel() {
    for (int i = 0; i < TRIES; i++) {
      float a = near(5);
      float b = near(-9);
      check(a, b, -a * b + random.nextInt(-2, 3) * Math.ulp(a * b));
    }
  }

  @Test
  void denormalResults() {
    for (int i = 0; i < TRIES; i++) {
      check(near(-70), near(random.nextInt(-85, -55)), near(random.nextInt(-152, -124)));
    }
  }

  /** The product is a hair short of half an ulp of the addend, which rounding to a double hides. */
  @Test
  void sumsJustOffHalfway() {
    int doubleRoundingErrors = 0;
    for (int i = 0; i < TRIES; i++) {
      float c = near(random.nextInt(-135, 100));
      float hair = random.nextInt(200) * Math.ulp(1f);
      float a = (1 + hair) * (random.nextBoolean() ? 0x1p-25f : -0x1p-25f);
      float b = (1 - hair) * 0x1p24f * Math.ulp(c);
      check(a, b, c);
      doubleRoundingErrors += (float) ((double) a * b + c) == Math.fma(a, b, c) ? 0 : 1;
    }
    assertTrue(doubleRoundingErrors > TRIES / 10, "these cases must defeat plain doubles");
  }

  @Test
  void specialValues() {
    float[] magnitudes = {
      0,
      Float.MIN_VALUE,
      Float.MIN_NORMAL,
      0.5f,
      1,
      2,
      Float.MAX_VALUE,
      Float.POSITIVE_INFINITY,
      Float.NaN
    };
    for (float a : magnitudes) {
      for (float b : magnitudes) {
        for (float c : magnitudes) {
          check(a, b, c);
          check(a, b, -c);
          check(-a, b, c);
          check(a, -b, -c);
        }
      }
    }
  }

  private float anyFloat() {
    return Float.intBitsToFloat(random.nextInt());
  }

  private float near(int exponent) {
    return Math.scalb(random.nextFloat(1, 2) * (random.nextBoolean() ? 1 : -1), exponent);
  }

  private static void check(float a, float b, float c) {
    assertEquals(Math.fma(a, b, c), Fma.emulated(a, b, c), () -> "%a * %a + %a".formatted(a, b, c));
  }
}
