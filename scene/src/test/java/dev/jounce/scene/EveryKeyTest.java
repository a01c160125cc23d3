package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.Axis;
import dev.jounce.Collider;
import dev.jounce.Constraint;
import dev.jounce.Drive;
import dev.jounce.Filter;
import dev.jounce.Inventory;
import dev.jounce.JointType;
import dev.jounce.Lock;
import dev.jounce.Material;
import dev.jounce.RigidBody;
import dev.jounce.StepOptions;
import dev.jounce.World;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Matrix3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What the keys of {@code everything.json} do to a world. */
class EveryKeyTest {
  private static final float INFINITY = Float.POSITIVE_INFINITY;

  private final LoadedScene loaded = Everything.load(Everything.scene());
  private final World world = loaded.world();

  @AfterEach
  void close() {
    loaded.close();
  }

  @Test
  void theWorldHasTheSettings() {
    assertEquals(new StepOptions(6, 0.01f, 3, 200, 80), new Inventory(world).stepOptions());
    assertEquals(new Vector3f(0, -9, 0.5f), world.gravity(new Vector3f()));
    assertEquals(500, world.rawData().contacts().capacity());
    assertTrue(world.isIgnored(world.body(3), world.body(4)));
  }

  @Test
  void bodiesHaveTheirTraits() {
    assertEquals(
        List.of(-Long.MAX_VALUE, 1L, (1L << 53) + 1),
        loaded.bodies().stream().limit(3).map(RigidBody::userId).toList());
    assertEquals(30000000.125, world.body(2).position(new Vector3d()).x);
    RigidBody ball = world.body(3);
    assertEquals(500 * 4 / 3.0 * Math.PI * 0.027, ball.mass(), 1e-3);
    assertEquals(List.of(0.1f, 0.2f), List.of(ball.linearDamping(), ball.angularDamping()));
    assertTrue(ball.isContinuous());
    RigidBody rock = world.body(5);
    assertFalse(rock.isAwake());
    assertEquals(12, rock.mass(), 1e-5);
    assertEquals(0.5f, rock.gravityScale());
    assertEquals(0, rock.centerOfMass(new Vector3d()).distance(-8.9, 5.2, 0.3), 1e-6);
    assertEquals(
        new Matrix3f(2, 0.5f, 0, 0.5f, 3, 0, 0, 0, 4), rock.inertiaOverride(new Matrix3f()));
    assertEquals(
        List.of(Lock.TRAVEL_Z, Lock.TURN_X),
        EnumSet.allOf(Lock.class).stream().filter(rock::isLocked).toList());
  }

  @Test
  void collidersInheritWhatTheyDoNotSet() {
    assertEquals(
        List.of(new Material(0.1f, 0.25f, 0, 0, 0, 2), new Material(0.6f, 0.5f, 0.2f, 0, 0, 0)),
        world.body(1).collider().materials());
    assertEquals(new Filter(Long.MIN_VALUE, 3, -4), world.body(3).collider().filter());
    assertEquals(2, world.body(3).collider().leastHitSpeed());
    List<Collider> parts = world.body(4).colliders();
    assertEquals(
        List.of(0.9f, 0.2f, 0f), parts.stream().map(part -> part.material().friction()).toList());
    assertEquals(new Vector3f(0, 1, 0), parts.getFirst().localPosition(new Vector3f()));
    assertEquals(7 + 200 * Math.PI * 0.09 / 3, world.body(4).mass(), 1e-3);
    assertTrue(parts.getLast().isSensor());
  }

  @Test
  void everyTypeOfJointIsThereWithItsTerms() {
    assertEquals(
        EnumSet.complementOf(EnumSet.of(JointType.CUSTOM)),
        new Inventory(world).joints().stream().map(Constraint::type).collect(Collectors.toSet()));
    Constraint ball = world.constraint(0);
    assertEquals(List.of(-0.5f, 0.25f), limits(0, Axis.TURN_X));
    assertEquals(
        List.of(0.75f, 5000f, 6000f),
        List.of(ball.swingLimit(), ball.breakForce(), ball.breakTorque()));
    assertEquals(List.of(-2f, INFINITY), limits(4, Axis.X));
    assertEquals(new Drive(0.5f, 0.1f, 2, 0.7f, true, 90000), world.constraint(4).drive(Axis.X));
    assertEquals(Drive.stiffness(4000, 100), world.constraint(7).drive(Axis.Z));
    assertEquals(List.of(-INFINITY, INFINITY), limits(7, Axis.Z));
    assertEquals(List.of(0f, 0f), limits(7, Axis.TURN_X));
    assertEquals(List.of(5f, 5f), limits(10, Axis.X));
    assertEquals(Drive.spring(3, 0).towards(2), world.constraint(11).drive(Axis.X));
    assertEquals(List.of(-INFINITY, INFINITY), limits(11, Axis.X));
    assertTrue(world.constraint(5).collides());
    assertFalse(world.constraint(13).isEnabled());
  }

  @Test
  void motorsTurnAboutTheirAxesAndJointsHold() {
    assertTrue(loaded.run(1).millimetres() < 15);
    assertEquals(2 * Math.TAU + 20 * 62 / 60.0, world.constraint(1).position(), 0.1);
    assertEquals(20, world.body(8).angularVelocity(new Vector3f()).y, 0.01);
    assertEquals(-10, world.body(9).angularVelocity(new Vector3f()).y, 0.01);
    assertEquals(-15, world.body(15).angularVelocity(new Vector3f()).z, 0.1);
    assertEquals(1, world.body(21).linearVelocity(new Vector3f()).y, 0.01);
  }

  @Test
  void noKeyIsIgnored() {
    JsonNode root = JsonMapper.shared().readTree(Everything.text());
    var ignored = new ArrayList<String>();
    removeEach(root, root, outcome(root), ignored);
    // These two have their defaults.
    assertEquals(List.of("version", "sleep"), ignored);
  }

  private static void removeEach(JsonNode root, JsonNode node, Object whole, List<String> ignored) {
    if (node instanceof ObjectNode object) {
      for (String key : List.copyOf(object.propertyNames())) {
        JsonNode value = object.remove(key);
        if (outcome(root).equals(whole)) {
          ignored.add(key);
        }
        object.set(key, value);
      }
    }
    node.forEach(child -> removeEach(root, child, whole, ignored));
  }

  private static Object outcome(JsonNode file) {
    try (var loaded = Everything.load(Everything.parse(file.toString()))) {
      Scene scene = Everything.parse(file.toString());
      return List.of(
          scene.name() + scene.steps() + scene.warmupSteps() + scene.check(),
          Everything.tree(Scene.of(loaded.world(), "world")));
    } catch (SceneException refusal) {
      return refusal;
    }
  }

  private List<Float> limits(int joint, Axis axis) {
    return List.of(
        world.constraint(joint).lowerLimit(axis), world.constraint(joint).upperLimit(axis));
  }
}
