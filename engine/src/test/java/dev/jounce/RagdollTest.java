package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RagdollTest extends JointFixture {
  private static final RagdollDef PERSON = RagdollDef.humanoid(1.8f, 75);

  @ParameterizedTest
  @ValueSource(floats = {0, 0.7f, 2})
  void personFallsWithinItsLimitsAndComesToRest(float lean) {
    add(BodyDef.fixed(grid(20, 20, 1)));
    Ragdoll person =
        new Ragdoll(
            world,
            RagdollDef.humanoid(1.8f, 75).jointFriction(2),
            vector(0, 2, 0),
            new Quaternionf().rotationXYZ(lean, lean, 0.1f));
    assertEquals(11, person.bodies().size());
    assertEquals(75, person.bodies().stream().mapToDouble(RigidBody::mass).sum(), 1e-3);
    step();
    assertEquals(0, contactCount(), "no bones touch in the rest pose");
    runUntilAsleep();
    for (Constraint joint : person.joints()) {
      assertBelow(0.005, gap(joint), "a gap");
      assertBelow(joint.upperLimit(Axis.TURN_X) + 0.02, joint.position(), "a twist");
      assertAbove(joint.lowerLimit(Axis.TURN_X) - 0.02, joint.position(), "a twist");
      assertBelow(joint.swingLimit() + 0.02, joint.swing(), "a swing");
    }
    person.bodies().forEach(body -> assertEquals(0.3, position(body).y, 0.3));
    person.remove();
    assertEquals(0, world.rawData().constraints().size());
  }

  @Test
  void musclesHoldAPoseAgainstGravityUntilTheyRelax() {
    Quaternionf facing = new Quaternionf().rotationY(1);
    Ragdoll person = new Ragdoll(world, PERSON, ORIGIN, facing);
    person.body("pelvis").setMotionType(MotionType.KINEMATIC);
    List<Quaternionf> pose = Stream.generate(Quaternionf::new).limit(11).toList();
    pose.get(PERSON.indexOf("leftUpperArm")).rotationZ(1.5f);
    pose.get(PERSON.indexOf("rightUpperLeg")).rotationX(-1);
    pose.get(PERSON.indexOf("rightLowerLeg")).rotationX(1.5f);
    pose.get(PERSON.indexOf("head")).rotationY(0.8f);
    person.drive(Drive.spring(30, 1));
    person.setPose(pose);
    run(3);
    Map<String, Quaternionf> expected =
        Map.of(
            "leftLowerArm",
            new Quaternionf().rotationZ(1.5f),
            "rightLowerLeg",
            new Quaternionf().rotationX(0.5f),
            "head",
            new Quaternionf().rotationY(0.8f));
    expected.forEach(
        (name, turn) ->
            assertAbove(
                Math.cos(0.03 / 2),
                Math.abs(turn.premul(facing).dot(orientation(person.body(name)))),
                name));
    person.relax();
    assertAbove(
        1,
        greatestDuring(1, () -> velocity(person.body("leftLowerArm")).length()),
        "the arm's speed");
  }

  @Test
  void ragdollThatDoesNotFitLeavesNothingBehind() {
    restart(settings().capacity(100, 100, 9));
    assertThrows(
        CapacityException.class, () -> new Ragdoll(world, PERSON, ORIGIN, new Quaternionf()));
    assertEquals(0, world.rawData().bodies().size());
    assertSays(
        "no bone named tail",
        assertThrows(IllegalArgumentException.class, () -> PERSON.indexOf("tail")));
  }

  @Test
  void boneTooFarFromItsAnchorIsRefusedBeforeAnyBodyExists() {
    RagdollDef doll = RagdollDef.of("root", cube());
    Vector3f axis = new Vector3f(1, 0, 0);
    assertSays(
        "anchor",
        assertThrows(
            IllegalArgumentException.class,
            () -> doll.hinge("far", "root", cube().at(1e8, 0, 0), new Vector3d(), axis, 0, 1)));
  }

  @Test
  void poseIsSetWholeOrNotAtAllAndPassesOverLostLimbs() {
    Ragdoll doll =
        new Ragdoll(world, RagdollDef.humanoid(1.8f, 70), new Vector3d(), new Quaternionf());
    List<Quaternionf> pose =
        new ArrayList<>(Collections.nCopies(11, new Quaternionf().rotateY(0.3f)));
    pose.set(10, new Quaternionf(0, 0, 0, 0));
    long before = world.stateHash();
    assertThrows(IllegalArgumentException.class, () -> doll.setPose(pose));
    assertEquals(before, world.stateHash());

    pose.set(10, new Quaternionf());
    world.remove(doll.body("head"));
    doll.setPose(pose);
    assertEquals(0.3, doll.joints().getFirst().drive(Axis.TURN_X).target(), 1e-5);
  }
}
