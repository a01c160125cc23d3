package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.shape.Capsule;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoftBodyTest extends JointFixture {
  private SoftBody create(SoftBodyDef definition, double height) {
    return new SoftBody(world, definition, vector(0, height, 0), new Quaternionf());
  }

  private static double lowest(SoftBody body) {
    return body.particles().stream()
        .mapToDouble(particle -> position(particle).y)
        .min()
        .orElseThrow();
  }

  private static double volume(SoftBody body) {
    int[] t = body.triangles();
    IntFunction<Vector3d> corner = i -> position(body.particles().get(t[i]));
    return IntStream.range(0, t.length / 3)
        .mapToDouble(
            i ->
                corner.apply(3 * i).cross(corner.apply(3 * i + 1)).dot(corner.apply(3 * i + 2)) / 6)
        .sum();
  }

  @ParameterizedTest
  @EnumSource
  void hammockCatchesABodyFarSmallerThanItsCells(Solid solid) {
    SoftBody cloth = create(SoftBodyDef.sheet(4, 4, 5, 5).mass(10).thickness(0.03f), 0);
    IntStream.of(0, 4, 20, 24)
        .forEach(i -> cloth.particles().get(i).setMotionType(MotionType.STATIC));
    RigidBody body = add(BodyDef.dynamic(solid.shape(0.2f)).mass(0.5).at(0.3, 1, 0.6));
    run(4);
    assertAbove(lowest(cloth), position(body).y, "the height");
    assertAbove(-1, lowest(cloth), "the sag");
  }

  @Test
  void clothHangsOnAPoleBetweenItsParticles() {
    add(BodyDef.fixed(new Capsule(0.02f, 3)).rotation(1, 0, 0, 1).friction(1));
    SoftBody cloth = create(SoftBodyDef.sheet(2, 1, 6, 4).thickness(0.02f).damping(1), 0.1);
    run(6);
    assertEquals(-0.8, lowest(cloth), 0.15);
  }

  @Test
  void hangingClothStretchesAsItsSpringsSayAndTearsWhereTheyGo() {
    float k = 500;
    SoftBodyDef strip =
        SoftBodyDef.cloth(
                new float[] {-0.5f, 0, 0, 0.5f, 0, 0, 0, -1, 0}, new int[] {0, 1, 2, 0, 1, 1})
            .mass(3)
            .stretch(Drive.stiffness(k, 20));
    SoftBody cloth = create(strip, 0);
    assertEquals(3, cloth.springs().size());
    cloth.particles().subList(0, 2).forEach(particle -> particle.setMotionType(MotionType.STATIC));
    run(2);
    assertWithinPercent(2, G / (2 * k * 0.8), -1 - lowest(cloth));
    cloth.springs().forEach(world::remove);
    run(1);
    assertBelow(-4, lowest(cloth), "the height");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void bendingSpringsKeepASheetFromFoldingSharply(boolean stiff) {
    List<RigidBody> particles =
        create(
                SoftBodyDef.sheet(2, 1, 9, 5)
                    .damping(3)
                    .bend(stiff ? Drive.spring(40, 1) : Drive.NONE),
                0)
            .particles();
    IntStream.range(0, 5)
        .forEach(row -> particles.get(9 * row + 4).setMotionType(MotionType.STATIC));
    run(4);
    assertEquals(
        stiff ? 0.5 : 0, position(particles.get(21)).distance(position(particles.get(23))), 0.05);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void softBoxesStackAndKeepMostOfTheirVolume(boolean onMesh) {
    add(onMesh ? BodyDef.fixed(grid(9, 9, 1)) : floor());
    SoftBody lower = create(SoftBodyDef.box(1, 0.5f, 1, 4, 3, 4).mass(20).thickness(0.05f), 0.8);
    SoftBody upper =
        create(SoftBodyDef.box(0.5f, 0.25f, 0.5f, 3, 2, 3).mass(4).thickness(0.05f), 2);
    assertEquals(4, volume(lower), 1e-4);
    runUntilAsleep();
    assertEquals(0.05, lowest(lower), 0.003);
    assertEquals(1.13, lowest(upper), 0.03);
    assertWithinPercent(3, 4, volume(lower));
  }

  @Test
  void removedParticleLeavesAHoleThatItsSuccessorDoesNotFill() {
    weightless();
    SoftBody cloth = create(SoftBodyDef.sheet(4, 4, 3, 3).thickness(0.02f), 0);
    world.remove(cloth.particles().get(4));
    add(cube().filter(new Filter(1, 0)));
    RigidBody ball = add(BodyDef.dynamic(BOB).at(0.6, 1, 0.3).linearVelocity(0, -2, 0));
    assertFalse(world.newQuery().ray(1.5, 5, 1.9, 0, -9, 0).any());
    run(1);
    assertEquals(-2, velocity(ball).y, 1e-5);
  }

  @Test
  void badMeshesAreRefusedByName() {
    assertSays(
        "each index",
        assertThrows(
            IllegalArgumentException.class,
            () -> SoftBodyDef.cloth(new float[9], new int[] {0, 1, 3})));
    assertSays(
        "particles along Z",
        assertThrows(
            IllegalArgumentException.class, () -> SoftBodyDef.sheet(1, 1, 50_000, 50_000)));
  }

  @Test
  void surfaceColliderThatIsCopiedToAnotherWorldDoesNothing() {
    SoftBody sheet =
        new SoftBody(world, SoftBodyDef.sheet(9, 9, 9, 9), new Vector3d(), new Quaternionf());
    ColliderDef surface = sheet.particles().getLast().colliders().getLast().definition();
    restart(settings());
    add(BodyDef.fixed(surface));
    add(cube());
    step();
    assertEquals(0, contactCount());
  }
}
