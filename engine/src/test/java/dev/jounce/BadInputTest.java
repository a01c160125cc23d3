package dev.jounce;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jounce.shape.Sphere;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each bad call throws, says what is wrong, and leaves the world as it was. */
class BadInputTest extends WorldFixture {
  private static final float NAN = Float.NaN;
  private static final float INFINITY = Float.POSITIVE_INFINITY;

  private RigidBody floor;
  private RigidBody body;
  private RigidBody other;
  private Constraint joint;

  /** Asleep, so that a call which wakes a body before it throws changes the hash. */
  @BeforeEach
  void buildSleepingScene() {
    floor = add(floor());
    body = add(cube().at(0, 0.5, 0).userData("body"));
    other = add(cube().at(2, 0.5, 0));
    joint = world.createJoint(JointDef.ball(body, other, 1, 0.5, 0));
    runUntilAsleep();
  }

  @ParameterizedTest
  @ValueSource(floats = {NAN, INFINITY, -INFINITY, 1e30f})
  void vectorsMustBeFiniteAndInRange(float bad) {
    Vector3f unit = new Vector3f(1, 0, 0);
    refuses("position", () -> body.setPosition(0, bad, 0));
    refuses("position", () -> floor.setPosition(vector(0, 0, bad)));
    refuses("linearVelocity", () -> body.setLinearVelocity(bad, 0, 0));
    refuses("angularVelocity", () -> body.setAngularVelocity(0, 0, bad));
    refuses("force", () -> body.applyForce(bad, 0, 0));
    refuses("force", () -> body.applyForce(new Vector3f(bad), vector(0, 0, 0)));
    refuses("point", () -> body.applyForce(unit, vector(bad, 0, 0)));
    refuses("torque", () -> body.applyTorque(0, bad, 0));
    refuses("impulse", () -> body.applyImpulse(0, 0, bad));
    refuses("point", () -> body.applyImpulse(unit, vector(0, bad, 0)));
    refuses("impulse", () -> body.applyAngularImpulse(bad, 0, 0));
    refuses("gravity", () -> world.setGravity(0, bad, 0));
    refuses("gravity", () -> settings().gravity(bad, 0, 0));
    refuses("anchor", () -> JointDef.ball(body, other, 0, bad, 0));
    refuses("position", () -> cube().at(bad, 0, 0));
    refuses("linearVelocity", () -> cube().linearVelocity(0, bad, 0));
    refuses("angularVelocity", () -> cube().angularVelocity(0, bad, 0));
  }

  @ParameterizedTest
  @ValueSource(floats = {NAN, INFINITY, -1, -Float.MIN_VALUE})
  void amountsMustBeFiniteAndNotNegative(float bad) {
    refuses("duration", () -> world.step(bad));
    refuses("friction", () -> body.setFriction(bad));
    refuses("restitution", () -> body.setRestitution(bad));
    refuses("linear", () -> body.setDamping(bad, 1));
    refuses("angular", () -> body.setDamping(1, bad));
    refuses("mass", () -> cube().mass(bad));
    refuses("density", () -> cube().density(bad));
    refuses("friction", () -> cube().friction(bad));
    refuses("restitution", () -> cube().restitution(bad));
    refuses("linearDamping", () -> cube().linearDamping(bad));
    refuses("angularDamping", () -> cube().angularDamping(bad));
    refuses("maxSpeed", () -> settings().maxSpeed(bad));
    refuses("maxSpin", () -> settings().maxSpin(bad));
  }

  @ParameterizedTest
  @ValueSource(floats = {0, NAN, INFINITY})
  void quaternionMustHaveADirection(float bad) {
    refuses("orientation", () -> body.setOrientation(0, 0, 0, bad));
    refuses("rotation", () -> cube().rotation(bad, 0, 0, 0));
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.MIN_VALUE, Float.MAX_VALUE})
  void quaternionOfAnyLengthIsNormalised(float part) {
    body.setOrientation(part, part, part, part);
    assertEquals(new Quaternionf(0.5f, 0.5f, 0.5f, 0.5f), orientation(body));
  }

  @Test
  void otherRulesAreNamed() {
    refuses("duration", () -> world.step(1.5f));
    refuses("restitution", () -> body.setRestitution(1.01f));
    refuses("mass", () -> cube().mass(0));
    refuses("density", () -> add(BodyDef.dynamic(new Sphere(1e5f))));
    refuses("static", () -> floor.setLinearVelocity(1, 0, 0));
    refuses("static", () -> floor().angularVelocity(1, 0, 0));
    refuses("static or kinematic", () -> BodyDef.dynamic(grid(1, 1, 1)));
    refuses("different", () -> JointDef.ball(body, body, 0, 0, 0));
    refuses("anchor", () -> world.createJoint(JointDef.ball(body, other, 1e8, 0, 0)));
    refuses("numBodies", () -> new World(-1, 1, 1).close());
    refuses("numContacts", () -> new World(1, Integer.MAX_VALUE, 1).close());
    refuses("numConstraints", () -> new World(1, 1, -1).close());
    refuses("substeps", () -> settings().substeps(0));
    refuses("threads", () -> settings().threads(0));
    refuses("track", () -> VehicleDef.car(-1, 2, 0));
    refuses("wheelbase", () -> VehicleDef.car(1, NAN, 0));
    refuses("different", () -> VehicleDef.car(1, 2, 0).antiRollBar(1, 1, 100));
    RagdollDef person = RagdollDef.humanoid(2, 80);
    SoftBodyDef cloth = SoftBodyDef.sheet(1, 1, 2, 2);
    Quaternionf zero = new Quaternionf(0, 0, 0, 0);
    refuses("position", () -> new Ragdoll(world, person, vector(NAN, 0, 0), new Quaternionf()));
    refuses("rotation", () -> new SoftBody(world, cloth, vector(0, 0, 0), zero));
    refuses("normal", () -> JointDef.pointOnPlane(body, other, vector(0, 0, 0), new Vector3f()));
  }

  @Test
  @Timeout(5)
  void countsPastTheirLimitsAreRefusedAtOnce() {
    List<BodyDef> endless = Collections.nCopies(Integer.MAX_VALUE, cube());
    refuses(CapacityException.class, "2147483650 but numBodies", () -> world.createBodies(endless));
    List<Material> materials = Collections.nCopies(Integer.MAX_VALUE, Material.DEFAULT);
    refuses("materials", () -> ColliderDef.of(CUBE).materials(materials));
    refuses("particles", () -> SoftBodyDef.sheet(1, 1, 1024, 1025));
    refuses("particles", () -> SoftBodyDef.box(1, 1, 1, 1 << 16, 1 << 16, 1 << 16));

    VehicleDef train = new VehicleDef();
    RagdollDef snake = RagdollDef.of("0", cube());
    IntConsumer addWheel = _ -> train.add(WheelDef.at(0, 0, 0));
    IntConsumer addBone =
        i -> snake.hinge("" + i, "0", cube(), vector(0, 0, 0), new Vector3f(1), 0, 1);
    IntStream.range(0, 256).forEach(addWheel);
    IntStream.range(1, 1000).forEach(addBone);
    refuses("wheels", () -> addWheel.accept(256));
    refuses("bones", () -> addBone.accept(1000));
  }

  @Test
  void anotherWorldsObjectsAreRefused() {
    try (World foreign = settings().build()) {
      RigidBody first = foreign.createBody(cube());
      RigidBody second = foreign.createBody(cube());
      Constraint link = foreign.createJoint(JointDef.ball(first, second, 0, 0, 0));
      refuses("another world", () -> world.remove(first));
      refuses("another world", () -> world.remove(link));
      refuses("another world", () -> world.createJoint(JointDef.ball(body, second, 0, 0, 0)));
      refuses("another world", () -> world.createJoint(JointDef.ball(first, body, 0, 0, 0)));
    }
  }

  @Test
  void removedObjectsStayDeadWhenTheirIdsAreReused() {
    Handle bodyHandle = body.handle();
    Handle jointHandle = joint.handle();
    JointDef late = JointDef.ball(other, body, 0, 0, 0);
    List<Integer> ids = List.of(body.id(), joint.id());
    int generation = bodyHandle.generation();
    world.remove(body);
    RigidBody heir = add(cube().at(0, 0.5, 0));
    Constraint heirJoint = world.createJoint(JointDef.ball(heir, other, 1, 0.5, 0));
    runUntilAsleep();

    assertEquals(ids, List.of(heir.id(), heirJoint.id()));
    assertNotEquals(generation, heir.handle().generation());
    assertFalse(body.isValid() || joint.isValid());
    assertEquals("body", body.userData());
    Stream.concat(
            callsOnBodyAndJoint(),
            Stream.<Executable>of(
                bodyHandle::data, jointHandle::writableData, () -> world.createJoint(late)))
        .forEach(call -> refuses(IllegalStateException.class, "removed", call));
  }

  @Test
  void closedWorldRefusesEverything() {
    List<Executable> calls = callsOnEverything();
    MemorySegment record = body.handle().data();
    world.close();
    world.close();
    assertFalse(body.isValid() || joint.isValid());
    calls.forEach(call -> assertSays("closed", assertThrows(IllegalStateException.class, call)));
    assertThrows(IllegalStateException.class, () -> record.get(JAVA_INT, 0));
  }

  @Test
  void nothingCanBeCalledFromInsideAStep() {
    List<Executable> calls = new ArrayList<>();
    AtomicInteger visits = new AtomicInteger();
    Executor meddler =
        task -> {
          visits.incrementAndGet();
          calls.forEach(
              call -> assertSays("stepped", assertThrows(IllegalStateException.class, call)));
          task.run();
        };
    restart(settings().threads(2).executor(meddler));
    buildSleepingScene();
    addCrowd();
    calls.addAll(callsOnEverything());
    calls.add(world::close);
    run(0.1);
    long meddled = world.stateHash();
    assertAbove(0, visits.get(), "the executor's calls");

    restart(settings());
    buildSleepingScene();
    addCrowd();
    run(0.1);
    assertEquals(world.stateHash(), meddled);
  }

  private List<Executable> callsOnEverything() {
    RawData rawData = world.rawData();
    BodySpan span = rawData.bodies();
    Arbiter arbiter = rawData.contacts().arbiter(0);
    JointDef definition = JointDef.ball(body, other, 0, 0, 0);
    Stream<Executable> calls =
        Stream.of(
            this::step,
            () -> add(cube()),
            () -> world.createJoint(definition),
            () -> world.setGravity(1, 0, 0),
            world::stateHash,
            world::backend,
            () -> world.setBackend(Backend.SCALAR),
            world::profile,
            world::rawData,
            rawData::activeContacts,
            rawData::bytesInUse,
            span::refresh,
            span::segment,
            arbiter::bodyA,
            body.handle()::data);
    return Stream.concat(calls, callsOnBodyAndJoint()).toList();
  }

  private Stream<Executable> callsOnBodyAndJoint() {
    return Stream.of(
        () -> position(body),
        () -> body.setPosition(1, 2, 3),
        () -> body.setOrientation(1, 0, 0, 0),
        () -> body.setLinearVelocity(1, 0, 0),
        () -> body.applyImpulse(1, 0, 0),
        () -> body.setFriction(1),
        () -> body.setDamping(1, 1),
        () -> body.setUserId(9),
        () -> body.setUserData("new"),
        body::wake,
        body::collider,
        body::handle,
        () -> world.remove(body),
        () -> joint.firstAnchor(new Vector3d()),
        joint::handle,
        () -> world.remove(joint));
  }

  private void refuses(String words, Executable call) {
    refuses(IllegalArgumentException.class, words, call);
  }

  private void refuses(Class<? extends Exception> type, String words, Executable call) {
    long before = world.stateHash();
    assertSays(words, assertThrows(type, call, words));
    assertEquals(before, world.stateHash(), words);
  }
}
