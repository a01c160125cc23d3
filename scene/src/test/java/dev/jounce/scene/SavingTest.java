package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.jounce.Axis;
import dev.jounce.BodyDef;
import dev.jounce.CharacterController;
import dev.jounce.CharacterDef;
import dev.jounce.ColliderDef;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.Vehicle;
import dev.jounce.VehicleDef;
import dev.jounce.World;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.SupportShape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SavingTest {
  private final LoadedScene loaded = Everything.load(Everything.scene());
  private final World world = loaded.world();

  @TempDir Path folder;

  @AfterEach
  void close() {
    loaded.close();
  }

  @Test
  void aWorldInMotionComesBackAndGoesOnAlike() throws IOException {
    loaded.run(1);
    SceneWriter.write(world, file());
    JsonNode saved = JsonMapper.shared().readTree(file());
    try (var copy = Everything.load(SceneReader.read(file()))) {
      SceneWriter.write(copy.world(), file());
      assertAlike("", saved, JsonMapper.shared().readTree(file()));
      for (int joint : new int[] {1, 3, 9}) {
        double angle = world.constraint(joint).position();
        assertTrue(Math.abs(angle) > Math.TAU);
        assertEquals(angle, copy.world().constraint(joint).position(), 1e-5);
      }
      assertEquals(
          world.constraint(6).position(Axis.TURN_Z),
          copy.world().constraint(6).position(Axis.TURN_Z),
          1e-5);
      assertEquals(
          loaded.bodies().stream().map(RigidBody::userId).toList(),
          copy.bodies().stream().map(RigidBody::userId).toList());
      assertFalse(copy.world().body(5).isAwake());
      for (int step = 0; step < 20; step++) {
        world.step(Scene.TIME_STEP);
        copy.world().step(Scene.TIME_STEP);
      }
      for (int i = 0; i < copy.bodies().size(); i++) {
        Vector apart = loaded.poses().get(i).position().minus(copy.poses().get(i).position());
        assertEquals(0, apart.length(), 0.02, "body " + i);
      }
    }
  }

  @Test
  void removalsCloseUpAndSharedShapesStayShared() throws IOException {
    world.remove(world.body(1));
    world.remove(world.body(7));
    SceneWriter.write(world, file());
    Scene scene = SceneReader.read(file());
    assertEquals(9, scene.shapes().size());
    try (var copy = Everything.load(scene)) {
      List<RigidBody> bodies = copy.bodies();
      assertSame(bodies.get(6).collider().shape(), bodies.get(7).collider().shape());
      assertTrue(copy.world().isIgnored(bodies.get(2), bodies.get(3)));
      assertEquals(8, copy.world().constraint(0).secondBody().userId());
    }
  }

  @Test
  void aRopeAndASlackDistanceJointDoNotBecomeRods() throws IOException {
    var far = new Vector3d(1e8 + 0.25, 0, 0);
    RigidBody ball = world.createBody(BodyDef.dynamic(new Sphere(1)).at(1e8, 0, 0));
    JointDef rope = JointDef.rope(null, ball, far, new Vector3d(1e8, 0, 0), 3);
    world.createJoint(rope);
    int slack = world.createJoint(rope.free(Axis.X)).id();
    SceneWriter.write(world, file());
    try (var copy = Everything.load(SceneReader.read(file()))) {
      assertEquals(3, copy.world().constraint(slack - 1).upperLimit(Axis.X));
      assertEquals(Float.POSITIVE_INFINITY, copy.world().constraint(slack).upperLimit(Axis.X));
      assertEquals(far, copy.world().constraint(slack).firstAnchor(new Vector3d()));
    }
  }

  static Stream<Arguments> whatCannotBeStored() {
    var support = new SupportShape((direction, out) -> out.set(direction));
    return Stream.of(
        refused("support shape on Collider", w -> add(w, ColliderDef.of(support))),
        refused("support shape on Collider", w -> add(w, ColliderDef.of(support.scaled(1, 2, 1)))),
        refused("contact callback on Collider", w -> add(w, ball().contactCallback(_ -> {}))),
        refused("contact generator", w -> add(w, ball().contactGenerator(_ -> {}))),
        refused("custom rows", w -> w.createJoint(JointDef.custom(null, w.body(3), _ -> {}))),
        refused(
            "character on RigidBody 22",
            w -> new CharacterController(w, CharacterDef.capsule(0.3f, 2))),
        refused("vehicle on RigidBody 4", w -> new Vehicle(w.body(4), VehicleDef.car(1, 2, 0))),
        refused("pair filter", w -> w.setPairFilter((_, _) -> true)),
        refused("step hook", w -> w.afterStep(_ -> {})),
        refused("force that waits for a step on RigidBody 3", w -> w.body(3).applyTorque(0, 1, 0)),
        refused("target that waits", w -> w.body(1).moveTo(0, 0, 0, 0, 0, 0, 1)));
  }

  @ParameterizedTest
  @MethodSource
  void whatCannotBeStored(String name, Consumer<World> change) throws IOException {
    Files.writeString(file(), "old");
    change.accept(world);
    var refusal =
        assertThrows(IllegalArgumentException.class, () -> SceneWriter.write(world, file()));
    assertTrue(refusal.getMessage().contains(name), refusal.getMessage());
    assertOnlyTheOldFileIsThere();
  }

  @Test
  void aSceneThatCouldNotBeReadBackLeavesTheOldFile() throws IOException {
    Files.writeString(file(), "old");
    var builder = new SceneBuilder(1, 1);
    builder.thrown(builder.brick(), 0, 0, 0, new Vector(1e7, 0, 0));
    Scene tooFast = builder.build("fast", 1, Scene.Check.NONE);
    assertThrows(SceneException.class, () -> SceneWriter.write(tooFast, file()));
    assertOnlyTheOldFileIsThere();
  }

  @Test
  void aWriteThatIsInterruptedLeavesTheOldFile() throws IOException {
    Files.writeString(file(), "old");
    Thread.currentThread().interrupt();
    try {
      assertThrows(IOException.class, () -> SceneWriter.write(world, file()));
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertOnlyTheOldFileIsThere();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkAndPermissionsSurvive() throws IOException {
    var own = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(Files.writeString(file(), "old"), own);
    Path link = Files.createSymbolicLink(folder.resolve("link.json"), file());
    SceneWriter.write(world, link);
    assertTrue(Files.isSymbolicLink(link));
    assertEquals(own, Files.getPosixFilePermissions(file()));
    assertEquals(22, SceneReader.read(file()).bodies().size());
    assertThrows(IOException.class, () -> SceneWriter.write(world, folder));
  }

  private void assertOnlyTheOldFileIsThere() throws IOException {
    assertEquals("old", Files.readString(file()));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file()), files.toList());
    }
  }

  /** Rotations are normalised again on the way in, and a hull may list its corners otherwise. */
  private static void assertAlike(String place, JsonNode expected, JsonNode actual) {
    assertEquals(expected.size(), actual.size(), place);
    if (place.endsWith("points")) {
      assertEquals(sum(expected), sum(actual), place);
    } else if (expected.isObject()) {
      expected.forEachEntry(
          (key, value) -> assertAlike(place + "." + key, value, actual.path(key)));
    } else if (expected.isArray()) {
      for (int i = 0; i < expected.size(); i++) {
        assertAlike(place + "[" + i + "]", expected.get(i), actual.get(i));
      }
    } else if (place.contains("rotation") || place.endsWith("startNear")) {
      assertEquals(expected.asDouble(), actual.asDouble(), 1e-5, place);
    } else {
      assertEquals(expected, actual, place);
    }
  }

  private static double sum(JsonNode numbers) {
    return numbers.valueStream().mapToDouble(JsonNode::asDouble).sum();
  }

  private static Arguments refused(String name, Consumer<World> change) {
    return arguments(name, change);
  }

  private static ColliderDef ball() {
    return ColliderDef.of(new Sphere(1));
  }

  private static void add(World world, ColliderDef collider) {
    world.body(3).addCollider(collider);
  }

  private Path file() {
    return folder.resolve("saved.json");
  }
}
