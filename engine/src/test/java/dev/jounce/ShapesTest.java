package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.SupportShape;
import dev.jounce.shape.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How curved shapes stand and roll, and how bodies travel over each kind of ground. */
class ShapesTest extends WorldFixture {
  private static final Quaternionf AXIS_ALONG_Z = new Quaternionf().rotateX((float) Math.PI / 2);

  /** Each has its top at y = 0, at least from -15 to 15 m. */
  static Stream<Named<BodyDef>> grounds() {
    Shape field = new HeightField(81, 81, new float[81 * 81], 0.4f, 0.4f);
    return Stream.of(
        Named.of("box", floor()),
        Named.of("plane", BodyDef.fixed(new Plane())),
        Named.of("disc", BodyDef.fixed(new Cylinder(25, 1)).at(0, -1, 0)),
        Named.of("mesh", BodyDef.fixed(grid(20, 20, 1).scaled(-2, 1, 1.7f))),
        Named.of("field", BodyDef.fixed(field).at(-16, 0, -16)));
  }

  @ParameterizedTest
  @MethodSource("grounds")
  void uprightCylindersStackAndSleepUnderACone(BodyDef ground) {
    add(ground);
    List<RigidBody> stack = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      Shape shape = i < 3 ? new Cylinder(0.5f, 0.5f) : new Cone(0.4f, 0.5f);
      Quaternionf turn = new Quaternionf().rotateY(i);
      stack.add(add(BodyDef.dynamic(shape).at(0.02 * i, 0.5 + 1.01 * i, 0).rotation(turn)));
    }
    run(5);
    for (int i = 0; i < 4; i++) {
      assertFalse(stack.get(i).isAwake());
      assertBelow(0.5, tilt(stack.get(i)), "tilt");
      assertNear(vector(0.02 * i, 0.5 + i, 0), position(stack.get(i)), 0.01);
    }
  }

  @ParameterizedTest
  @MethodSource("grounds")
  void aCylinderRollsStraightAndSmoothly(BodyDef ground) {
    add(ground);
    RigidBody wheel = add(rolling(new Cylinder(0.5f, 0.5f), 0));
    RigidBody oval = add(rolling(new Sphere(1).scaled(0.5f, 0.8f, 0.5f), 3));
    assertBelow(0.05, greatestDuring(5, () -> Math.abs(velocity(wheel).y)), "vertical speed");
    assertEquals(10, position(wheel).x, 0.2);
    assertEquals(0, position(wheel).z, 0.02);
    assertEquals(0.5, position(wheel).y, 0.003);
    assertNear(vector(10, 0.5, 3), position(oval), 0.2);
  }

  private static BodyDef rolling(Shape shape, double z) {
    return BodyDef.dynamic(shape)
        .at(0, 0.5, z)
        .rotation(AXIS_ALONG_Z)
        .linearVelocity(2, 0, 0)
        .angularVelocity(0, 0, -4);
  }

  @Test
  void aCylinderRollsDownASlopeAtTwoThirdsOfTheSlidingRate() {
    add(BodyDef.fixed(new Plane()));
    double angle = Math.toRadians(20);
    world.setGravity((float) (G * Math.sin(angle)), (float) (-G * Math.cos(angle)), 0);
    RigidBody wheel =
        add(BodyDef.dynamic(new Cylinder(0.5f, 0.3f)).at(0, 0.5, 0).rotation(AXIS_ALONG_Z));
    run(2);
    assertWithinPercent(2, 2 * 2 / 3.0 * G * Math.sin(angle), velocity(wheel).x);
  }

  @ParameterizedTest
  @MethodSource("grounds")
  void aConeOnItsSideRollsRoundItsTip(BodyDef ground) {
    add(ground);
    double slant = Math.atan(0.4);
    Quaternionf turn = new Quaternionf().rotateZ((float) (Math.PI / 2 + slant));
    Vector3d center = turn.transform(vector(0, -0.5, 0));
    Vector3d centerOfMass = new Vector3d(center).mul(1.5);
    RigidBody cone =
        add(
            BodyDef.dynamic(new Cone(0.4f, 0.5f))
                .at(center)
                .rotation(turn)
                .angularVelocity(2, 0, 0)
                .linearVelocity(0, 0, (float) (2 * centerOfMass.y)));
    run(4, () -> assertEquals(center.y, position(cone).y, 0.003));
    assertNear(
        vector(0, 0, 0), orientation(cone).transform(vector(0, 0.5, 0)).add(position(cone)), 0.05);
    assertWithinPercent(5, 2, spin(cone).length());
  }

  @ParameterizedTest
  @MethodSource("grounds")
  void tumbledShapesOfEveryKindStayAboveGroundAndApart(BodyDef ground) {
    add(ground);
    Random random = new Random(1);
    List<RigidBody> heap = new ArrayList<>();
    for (int i = 0; i < 21; i++) {
      Quaternionf turn = new Quaternionf().rotateXYZ(random.nextFloat(7), i, random.nextFloat(7));
      BodyDef def = BodyDef.dynamic(QueryTest.SOLIDS.get(i % 7)).rotation(turn).angularDamping(2);
      heap.add(add(def.at(random.nextDouble(), 1 + 0.9 * i, random.nextDouble())));
    }
    run(5);
    Query query = world.newQuery();
    for (RigidBody body : heap) {
      query
          .ignoring(body)
          .closest(body.collider().shape(), position(body), orientation(body), 1)
          .nearest();
      assertEquals(0, query.hit().distance(), 0.01, body.collider().shape().toString());
      assertAbove(0.1, position(body).y, "height");
    }
  }

  @Test
  void bodiesCrossTheSeamOfTwoHeightFieldsWithoutABump() {
    Shape tile = new HeightField(33, 49, new float[33 * 49], 0.5f, 0.5f);
    for (Shape shape : List.of(new Capsule(0.3f, 0.2f), CUBE, new Cylinder(0.4f, 0.5f))) {
      for (float speed : new float[] {6, 0.4f}) {
        restart(settings());
        add(BodyDef.fixed(tile).at(-16, 0, -4).friction(0));
        add(BodyDef.fixed(tile).at(0, 0, -4).friction(0));
        BodyDef def = BodyDef.dynamic(shape).at(-2.5 * speed, 0.5, 0).friction(0);
        slide(add(def.linearVelocity(speed, 0, speed / 3)));
      }
    }
  }

  @Test
  void anExportersMeshIsAsSmoothAsACleanOne() {
    float[] clean = grid(128, 48, 0.25f).triangles();
    float[] soup = new float[2 * clean.length];
    for (int i = 0; i < clean.length; i++) {
      soup[i / 9 * 18 + i % 9] = clean[i];
      soup[i / 9 * 18 + 9 + i % 9] = clean[i / 9 * 9 + i % 6];
    }
    add(BodyDef.fixed(new TriangleMesh(soup)).friction(0));
    slide(add(cube().at(-15, 0.5, -5).friction(0).linearVelocity(6, 0, 2)));
  }

  private void slide(RigidBody body) {
    Vector3d goal = position(body).fma(5, velocity(body));
    String what = body.collider().shape() + " at " + velocity(body).x;
    assertBelow(
        0.05,
        greatestDuring(5, () -> Math.max(Math.abs(velocity(body).y), spin(body).length())),
        what);
    assertNear(goal, position(body), 0.1);
  }

  @Test
  void aBallFallsThroughAHoleAndNotBesideIt() {
    Shape field = new HeightField(3, 2, new float[6], 2, 2).withMaterials(HeightField.HOLE, 0);
    add(BodyDef.fixed(field));
    RigidBody through = add(BodyDef.dynamic(new Sphere(0.5f)).at(1, 2, 1));
    RigidBody beside = add(BodyDef.dynamic(new Sphere(0.5f)).at(3, 2, 1));
    run(2);
    assertEquals(2 - 2 * G, position(through).y, 0.2);
    assertNear(vector(3, 0.5, 1), position(beside), 0.002);
  }

  @Test
  void aPlaneStopsWhatIsFastAndRaisesWhatIsBuried() {
    add(BodyDef.fixed(new Plane()));
    RigidBody fast =
        add(
            BodyDef.dynamic(new Box(0.05f, 0.05f, 0.05f))
                .at(9e4, 20, 0)
                .linearVelocity(0, -400, 0));
    RigidBody buried = add(cube().at(0, -3, 0));
    run(4, () -> assertAbove(0, position(fast).y, "height"));
    assertNear(vector(0, 0.5, 0), position(buried), 0.01);
  }

  @Test
  void aStepWhoseSupportFunctionThrowsCompletesAndThenThrows() {
    AtomicBoolean broken = new AtomicBoolean();
    Shape ball =
        new SupportShape(
            (d, out) -> {
              if (broken.get()) {
                throw new ArithmeticException("mine");
              }
              out.set(d).mul(0.5f);
            });
    add(floor());
    RigidBody body = add(rolling(ball, 0));
    broken.set(true);
    assertThrows(ArithmeticException.class, this::step);
    assertAbove(0.03, position(body).x, "travel");
    broken.set(false);
    run(1);
    assertNear(vector(2.03, 0.5, 0), position(body), 0.1);
  }
}
