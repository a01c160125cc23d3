package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.RigidBodyData;
import java.lang.foreign.MemorySegment;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Spans and handles, in a world with one island asleep and one awake. */
class RawDataTest extends WorldFixture {
  private RigidBody floor;
  private RigidBody sleeper;
  private RigidBody mover;
  private Constraint sleepingJoint;
  private Constraint movingJoint;
  private RawData raw;

  @BeforeEach
  void buildScene() {
    floor = add(floor().userId(1));
    sleeper = add(cube().at(0, 0.5, 0).userId(Long.MIN_VALUE));
    sleepingJoint = world.createJoint(JointDef.ball(floor, sleeper, 0, 0, 0).collide(true));
    runUntilAsleep();
    mover = add(cube().mass(4).at(5, 0.5, 0).userId(3).angularVelocity(0, 3, 0));
    movingJoint = world.createJoint(JointDef.ball(mover, floor, 5, 1, 0).collide(true));
    step();
    raw = world.rawData();
  }

  @Test
  void activeRecordsComeFirstAndLeadBackToTheirObjects() {
    assertEquals(List.of(mover), list(raw.activeBodies(), raw.activeBodies()::body));
    assertEquals(
        Set.of(floor, sleeper), Set.copyOf(list(raw.inactiveBodies(), raw.inactiveBodies()::body)));
    assertSame(mover, raw.bodies().body(0));
    assertEquals(List.of(mover, sleeper), list(raw.contacts(), raw.contacts()::bodyB));
    assertSame(mover, raw.activeContacts().arbiter(0).bodyB());
    assertSame(sleeper, raw.inactiveContacts().arbiter(0).bodyB());
    assertEquals(
        List.of(movingJoint, sleepingJoint),
        list(raw.constraints(), raw.constraints()::constraint));
    assertSame(movingJoint, raw.activeConstraints().constraint(0));
    assertSame(sleepingJoint, raw.inactiveConstraints().constraint(0));
  }

  @Test
  void typedFieldsAgreeWithTheObjects() {
    BodySpan bodies = raw.bodies();
    for (int i = 0; i < bodies.size(); i++) {
      RigidBody body = bodies.body(i);
      assertEquals(body.userId(), bodies.userId(i));
      assertEquals(body.motionType(), bodies.motionType(i));
      assertEquals(position(body), bodies.position(i, new Vector3d()));
      assertEquals(orientation(body), bodies.orientation(i, new Quaternionf()));
      assertEquals(velocity(body), new Vector3d(bodies.linearVelocity(i, new Vector3f())));
      assertEquals(spin(body), new Vector3d(bodies.angularVelocity(i, new Vector3f())));
      assertEquals(1 / body.mass(), bodies.inverseMass(i));
    }
    ConstraintSpan joints = raw.activeConstraints();
    assertSame(floor, joints.bodyA(0));
    assertSame(mover, joints.bodyB(0));
    assertEquals(new Vector3f(5, 2, 0), joints.localAnchorA(0, new Vector3f()));
    assertEquals(new Vector3f(0, 0.5f, 0), joints.localAnchorB(0, new Vector3f()));
  }

  @Test
  void handlesShowTheRecordsThatTheHeaderDescribes() {
    MemorySegment body = sleeper.handle().data();
    assertEquals(sleeper.id(), RigidBodyData.id(body));
    assertEquals(Long.MIN_VALUE, RigidBodyData.userId(body));
    assertEquals(position(sleeper).y, RigidBodyData.position(body, 1));
    MemorySegment contact = raw.activeContacts().arbiter(0).handle().data();
    assertEquals(mover.id(), ContactData.bodyB(contact));
    assertEquals(4, ContactData.pointCount(contact));
    MemorySegment joint = movingJoint.handle().data();
    assertEquals(floor.id(), ConstraintData.bodyA(joint));
    assertEquals(0.5f, ConstraintData.anchorB(joint, 1));
  }

  @Test
  void segmentOfASpanIsItsHandlesRecordsInARow() {
    assertRow(raw.bodies(), i -> raw.bodies().body(i).handle());
    assertRow(raw.inactiveBodies(), i -> raw.inactiveBodies().body(i).handle());
    assertRow(raw.contacts(), i -> raw.contacts().arbiter(i).handle());
    assertRow(raw.inactiveContacts(), i -> raw.inactiveContacts().arbiter(i).handle());
    assertRow(raw.constraints(), i -> raw.constraints().constraint(i).handle());
    assertEquals(0, raw.bodies().segment().address() % 64);
  }

  @Test
  void safeWritesTakeEffect() {
    RigidBody flyer = add(cube().at(0, 50, 0));
    RigidBodyData.linearVelocity(flyer.handle().writableData(), 0, 6);
    RigidBodyData.userId(flyer.handle().writableData(), 42);
    step();
    assertEquals(0.1, position(flyer).x, 1e-6);
    assertEquals(42, flyer.userId());
  }

  @Test
  void handleFollowsItsRecordWhileAnOldSegmentFailsSafely() {
    Handle handle = sleeper.handle();
    MemorySegment old = handle.data();
    long reserved = raw.bytesReserved();
    List<RigidBody> more = stack(200);
    assertEquals(Long.MIN_VALUE, RigidBodyData.userId(handle.data()));
    assertThrows(IllegalStateException.class, () -> RigidBodyData.userId(old));
    long grown = raw.bytesReserved();
    assertAbove(reserved, grown, "the bytes reserved");
    more.forEach(world::remove);
    assertEquals(grown, raw.bytesReserved());
    assertEquals(3 * (RigidBodyData.sizeof() + 8), raw.bodies().bytesInUse());
  }

  @Test
  void spansAndArbitersGoStaleWhenRecordsMayMove() {
    List<Runnable> edits =
        List.of(
            this::step,
            sleeper::wake,
            () -> add(cube().at(0, 9, 0)),
            () -> mover.setPosition(5, 0.5, 0),
            () -> world.remove(sleepingJoint),
            () -> world.remove(mover));
    for (Runnable edit : edits) {
      BodySpan span = raw.bodies();
      Arbiter arbiter = raw.contacts().arbiter(0);
      Handle handle = arbiter.handle();
      edit.run();
      List<Executable> reads =
          List.of(span::size, span::segment, () -> span.body(0), arbiter::bodyB, handle::data);
      reads.forEach(read -> assertSays("stale", assertThrows(IllegalStateException.class, read)));
      span.refresh();
      assertEquals(raw.bodies().size(), span.size());
      step();
    }
  }

  @Test
  void arbiterStaysStaleWhenItsSpanIsRefreshed() {
    ContactSpan contacts = raw.contacts();
    Arbiter arbiter = contacts.arbiter(0);
    step();
    contacts.refresh();
    assertThrows(IllegalStateException.class, arbiter::pointCount);
  }

  @Test
  void spanOutlivesCallsThatMoveNoRecord() {
    BodySpan bodies = raw.bodies();
    mover.applyForce(1, 0, 0);
    mover.setLinearVelocity(1, 0, 0);
    sleeper.setUserId(5);
    floor.applyForce(1, 0, 0);
    floor.wake();
    world.step(0);
    assertSame(mover, bodies.body(0));
  }

  @Test
  void indicesAreChecked() {
    List<Executable> reads =
        List.of(
            () -> raw.activeBodies().body(1),
            () -> raw.inactiveBodies().userId(-1),
            () -> raw.activeContacts().arbiter(1),
            () -> raw.contacts().normalImpulse(0, 4),
            () -> raw.contacts().pointOnA(0, -1, new Vector3d()),
            () -> raw.constraints().constraint(2));
    reads.forEach(read -> assertThrows(IndexOutOfBoundsException.class, read));
  }

  @Test
  void posesAreCopiedFromAnOriginOrNotAtAll() {
    RigidBody far = add(cube().at(2.9e7, 0.25, 0).rotation(1, 0, 0, 0));
    BodySpan awake = raw.activeBodies();
    assertSame(far, awake.body(1));
    FloatBuffer poses = FloatBuffer.allocate(16).position(1);
    awake.copyPoses(vector(2.9e7 - 0.125, 0, 0), poses);
    assertEquals(15, poses.position());
    assertArrayEquals(
        new float[] {0.125f, 0.25f, 0, 1, 0, 0, 0}, Arrays.copyOfRange(poses.array(), 8, 15));
    assertThrows(IllegalArgumentException.class, () -> awake.copyPoses(vector(0, 0, 0), poses));
    assertEquals(15, poses.position());
  }

  private static <T> List<T> list(RecordSpan span, IntFunction<T> getter) {
    return IntStream.range(0, span.size()).mapToObj(getter).toList();
  }

  private static void assertRow(RecordSpan span, IntFunction<Handle> handles) {
    long bytes = span.layout().byteSize();
    assertEquals(span.size() * bytes, span.segment().byteSize());
    assertTrue(span.segment().isReadOnly());
    for (int i = 0; i < span.size(); i++) {
      Handle handle = handles.apply(i);
      assertEquals(span.id(i), handle.id());
      assertEquals(span.layout(), handle.layout());
      assertEquals(span.segment().address() + i * bytes, handle.data().address());
      assertEquals(bytes, handle.data().byteSize());
      assertTrue(handle.data().isReadOnly());
    }
  }
}
