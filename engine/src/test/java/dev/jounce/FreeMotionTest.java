package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.shape.Box;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.ode.FirstOrderDifferentialEquations;
import org.apache.commons.math3.ode.nonstiff.DormandPrince853Integrator;
import org.joml.Matrix3d;
import org.joml.Matrix3f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Newton's and Euler's laws for bodies that touch nothing. */
class FreeMotionTest extends WorldFixture {
  @ParameterizedTest
  @EnumSource
  void everyShapeFallsAtG(Solid solid) {
    RigidBody body = add(solid.body().rotation(1, 2, 3, 4));
    run(1);
    assertNear(vector(0, -G, 0), velocity(body), 1e-3);
    assertNear(vector(0, -G / 2, 0), position(body), 0.025);
    assertNear(vector(0, 0, 0), spin(body), 1e-6);
  }

  @ParameterizedTest
  @CsvSource({"9.81, 0, 0, 1e-6, 1", "0, 0, -1.62, 1, 4", "3, 4, 5, 1e9, 8"})
  void fallFollowsGravityWhateverTheMassAndSubsteps(
      float x, float y, float z, double mass, int substeps) {
    restart(settings().gravity(x, y, z).substeps(substeps));
    RigidBody body = add(cube().mass(mass));
    run(1);
    assertNear(vector(x, y, z), velocity(body), 1e-3);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 240})
  void dampingIsTheSameAtAnyRate(int hertz) {
    weightless();
    RigidBody body =
        add(
            cube()
                .linearVelocity(10, 0, 0)
                .linearDamping(0.5f)
                .angularVelocity(0, 8, 0)
                .angularDamping(1.5f));
    for (int i = 0; i < 2 * hertz; i++) {
      world.step(1f / hertz);
    }
    assertWithinPercent(0.5, 10 * Math.exp(-1), velocity(body).x);
    assertWithinPercent(0.5, 8 * Math.exp(-3), spin(body).y);
  }

  @Test
  void columnHasTheTextbookInertia() {
    RigidBody column = add(BodyDef.dynamic(new Box(0.5f, 1.5f, 0.5f)).mass(3));
    assertEquals(3, column.mass(), 1e-6);
    assertTrue(inertia(column).equals(new Matrix3d().scaling(2.5, 0.5, 2.5), 1e-5));
  }

  @Test
  void massFollowsFromDensity() {
    assertWithinPercent(1e-3, 1000, add(BodyDef.dynamic(CUBE)).mass());
    assertWithinPercent(1e-3, 4 * Math.PI, add(BodyDef.dynamic(new Sphere(1)).density(3)).mass());
    assertEquals(Float.POSITIVE_INFINITY, add(BodyDef.kinematic(CUBE)).mass());
  }

  @Test
  void shiftedAndRotatedHullHasTheRotatedInertia() {
    Quaterniond turn = new Quaterniond(1, 2, 3, 4).normalize();
    float[] points = Solid.corners(0.5f, 1.5f, 1, 5);
    for (int i = 0; i < points.length; i += 3) {
      Vector3d point = turn.transform(vector(points[i], points[i + 1], points[i + 2]));
      points[i] = (float) point.x;
      points[i + 1] = (float) point.y;
      points[i + 2] = (float) point.z;
    }
    RigidBody body = add(BodyDef.dynamic(new ConvexHull(points)).density(2));
    Matrix3d rotation = new Matrix3d().set(turn);
    Matrix3d expected = new Matrix3d(rotation).scale(13, 5, 10).mul(rotation.transpose());
    assertEquals(12, body.mass(), 1e-3);
    assertNear(turn.transform(vector(5, 5, 5)), body.centerOfMass(new Vector3d()), 1e-4);
    assertTrue(inertia(body).equals(expected, 1e-3), () -> inertia(body).toString());
  }

  @ParameterizedTest
  @CsvSource({"3, 0, 0", "0, 3, 0", "1, 2, 3"})
  void shiftedHullSpinsAboutItsCentreOfMass(float x, float y, float z) {
    weightless();
    Shape shifted = new ConvexHull(Solid.corners(0.5f, 1.5f, 0.5f, 5));
    RigidBody body = add(BodyDef.dynamic(shifted).angularVelocity(x, y, z));
    run(2, () -> assertNear(vector(5, 5, 5), body.centerOfMass(new Vector3d()), 1e-3));
    assertAbove(1, position(body).length(), "the origin's travel");
  }

  @ParameterizedTest
  @ValueSource(floats = {0.5f, 5, 50})
  void steadySpinTurnsByItsAngle(float rate) {
    weightless();
    RigidBody body = add(cube().angularVelocity(0, 0, rate));
    run(0.1);
    Vector3d expected = vector(Math.cos(rate / 10), Math.sin(rate / 10), 0);
    assertNear(expected, orientation(body).transform(vector(1, 0, 0)), 0.001 * rate);
  }

  /** The sizes put the middle axis along Y, Z and X in turn. */
  @ParameterizedTest
  @CsvSource({"1, 2, 3, 1, 3", "3, 1, 2, 2, 3", "2, 3, 1, 0, 3", "1, 2, 3, 1, 6"})
  void boxSpunNearItsMiddleAxisFlipsAsEulerSays(float x, float y, float z, int axis, float rate) {
    weightless();
    Vector3d moments = vector(y * y + z * z, x * x + z * z, x * x + y * y);
    Vector3f start = new Vector3f(0.1f).setComponent(axis, rate);
    RigidBody box = add(BodyDef.dynamic(new Box(x / 2, y / 2, z / 2)).angularVelocity(start));
    double[] euler = {start.x, start.y, start.z};
    double energy = new Vector3d(euler).mul(moments).dot(new Vector3d(euler));
    Vector3d momentum = new Vector3d(euler).mul(moments);
    List<Integer> flips = new ArrayList<>();
    List<Integer> eulerFlips = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      step();
      advanceEuler(moments, euler);
      Vector3d local = orientation(box).transformInverse(spin(box));
      Vector3d localMomentum = new Vector3d(local).mul(moments);
      noteFlip(flips, i, local.get(axis));
      noteFlip(eulerFlips, i, euler[axis]);
      assertBelow(1.0001, localMomentum.dot(local) / energy, "energy, as a share of the first,");
      assertNear(momentum, orientation(box).transform(localMomentum), 0.05 * momentum.length());
    }
    String times = "flips at steps " + flips + ", Euler's at " + eulerFlips;
    assertTrue(flips.size() >= 2, times);
    assertEquals(eulerFlips.get(0), flips.get(0), 0.03 * eulerFlips.get(0), times);
    assertEquals(eulerFlips.get(1), flips.get(1), 0.1 * eulerFlips.get(1), times);
  }

  @Test
  void speedAndSpinAreCapped() {
    restart(settings().gravity(0, -1e4f, 0).maxSpeed(20).maxSpin(5));
    RigidBody body = add(cube().angularVelocity(30, 40, 0));
    run(0.5);
    assertNear(vector(0, -20, 0), velocity(body), 1e-3);
    assertNear(vector(3, 4, 0), spin(body), 1e-3);
  }

  @Test
  void kinematicBodyKeepsItsVelocityThroughGravityAndWalls() {
    add(floor());
    RigidBody body = add(BodyDef.kinematic(CUBE).at(0, 1, 0).linearVelocity(1, -2, 0));
    run(1);
    assertNear(vector(1, -1, 0), position(body), 1e-5);
    assertEquals(0, contactCount());
  }

  private static Matrix3d inertia(RigidBody body) {
    return new Matrix3d(body.inverseInertia(new Matrix3f())).invert();
  }

  private static void noteFlip(List<Integer> flips, int step, double rate) {
    if ((rate < 0) == (flips.size() % 2 == 0)) {
      flips.add(step);
    }
  }

  private static void advanceEuler(Vector3d moments, double[] spin) {
    FirstOrderDifferentialEquations equations =
        new FirstOrderDifferentialEquations() {
          @Override
          public int getDimension() {
            return 3;
          }

          @Override
          public void computeDerivatives(double time, double[] w, double[] change) {
            change[0] = (moments.y - moments.z) * w[1] * w[2] / moments.x;
            change[1] = (moments.z - moments.x) * w[2] * w[0] / moments.y;
            change[2] = (moments.x - moments.y) * w[0] * w[1] / moments.z;
          }
        };
    new DormandPrince853Integrator(1e-9, 1, 1e-10, 1e-10).integrate(equations, 0, spin, STEP, spin);
  }
}
