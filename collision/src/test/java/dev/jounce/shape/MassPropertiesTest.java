package dev.jounce.shape;

import static java.lang.Math.abs;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

/** Compares with sums over a grid of columns, whose ends are known exactly. */
class MassPropertiesTest {
  private static final int STEPS = 600;

  @Test
  void sphere() {
    check(new Sphere(0.7f), 0.7, (x, z) -> -cap(0.7, x, z), (x, z) -> cap(0.7, x, z));
  }

  @Test
  void capsule() {
    check(
        new Capsule(0.3f, 0.5f),
        0.3,
        (x, z) -> -0.5 - cap(0.3, x, z),
        (x, z) -> 0.5 + cap(0.3, x, z));
  }

  @Test
  void cylinder() {
    check(new Cylinder(0.7f, 0.2f), 0.7, (x, z) -> -0.2, (x, z) -> 0.2 + 0 * cap(0.7, x, z));
  }

  @Test
  void cone() {
    check(new Cone(0.5f, 1), 0.5, (x, z) -> -1, (x, z) -> 1 - 4 * Math.hypot(x, z));
  }

  @Test
  void mirroredAndSquashedCone() {
    Shape shape = new Cone(1, 1).scaled(1, -3, 0.5f);
    check(shape, 1, (x, z) -> 6 * Math.hypot(x, 2 * z) - 3, (x, z) -> 3);
  }

  @Test
  void usersShearedEllipsoidAwayFromItsOrigin() {
    Shape shape =
        new SupportShape(
            (d, out) -> {
              out.set(d.x() + d.y(), 0.3f * d.y(), d.z()).normalize();
              out.set(out.x, 5 + out.x + 0.3f * out.y, out.z);
            });
    check(shape, 1, (x, z) -> 5 + x - 0.3 * cap(1, x, z), (x, z) -> 5 + x + 0.3 * cap(1, x, z));
    Shape turned = shape.scaled(-1, 2, 1);
    check(
        turned,
        1,
        (x, z) -> 10 - 2 * x - 0.6 * cap(1, x, z),
        (x, z) -> 10 - 2 * x + 0.6 * cap(1, x, z));
  }

  @Test
  void usersBox() {
    Shape shape =
        new SupportShape(
            (d, out) ->
                out.set(Math.copySign(1, d.x()), Math.copySign(2, d.y()), Math.copySign(1, d.z())));
    check(shape, 1, (x, z) -> -2, (x, z) -> 2);
  }

  @Test
  void box() {
    check(new Box(1, 1.5f, 0.5f), 1, (x, z) -> -1.5, (x, z) -> abs(z) < 0.5 ? 1.5 : Double.NaN);
  }

  @Test
  void skewedWedgeAwayFromItsOrigin() {
    DoubleBinaryOperator low = (x, z) -> 5 + x - 0.5 * z;
    DoubleBinaryOperator high = (x, z) -> 8 + 2 * x + z;
    float[] points = new float[24];
    for (int i = 0; i < 8; i++) {
      points[3 * i] = 2 * (i & 1) - 1;
      points[3 * i + 2] = (i & 2) - 1;
      points[3 * i + 1] =
          (float) (i < 4 ? low : high).applyAsDouble(points[3 * i], points[3 * i + 2]);
    }
    check(new ConvexHull(points), 1, low, high);
  }

  @Test
  void aMeshHasNone() {
    Shape mesh = new TriangleMesh(new float[] {0, 0, 0, 0, 0, 1, 1, 0, 0}, new int[] {0, 1, 2});
    assertThrows(UnsupportedOperationException.class, mesh::massProperties);
  }

  /** NaN outside the disc. */
  private static double cap(double radius, double x, double z) {
    return Math.sqrt(radius * radius - x * x - z * z);
  }

  private static void check(
      Shape shape, double half, DoubleBinaryOperator low, DoubleBinaryOperator high) {
    MassProperties m = shape.massProperties();
    double cell = 2 * half / STEPS;
    double[] sums = new double[10];
    for (int i = 0; i < STEPS; i++) {
      for (int j = 0; j < STEPS; j++) {
        double px = (i + 0.5) * cell - half;
        double pz = (j + 0.5) * cell - half;
        double length = high.applyAsDouble(px, pz) - low.applyAsDouble(px, pz);
        double x = px - m.centerX();
        double y = low.applyAsDouble(px, pz) + length / 2 - m.centerY();
        double z = pz - m.centerZ();
        double yy = y * y + length * length / 12;
        double[] terms = {
          1, x, y, z, yy + z * z, x * x + z * z, x * x + yy, -x * y, -x * z, -y * z
        };
        for (int k = 0; k < terms.length && length > 0; k++) {
          sums[k] += terms[k] * length * cell * cell;
        }
      }
    }
    double[] claimed = {m.volume(), 0, 0, 0, m.xx(), m.yy(), m.zz(), m.xy(), m.xz(), m.yz()};
    for (int k = 0; k < sums.length; k++) {
      boolean zero = abs(claimed[k]) < 1e-6 * m.yy();
      assertEquals(sums[k], claimed[k], 1e-3 * (zero ? m.yy() : abs(claimed[k])));
    }
  }
}
