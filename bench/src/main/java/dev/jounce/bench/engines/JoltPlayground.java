package dev.jounce.bench.engines;

import static dev.jounce.bench.engines.JoltSimulation.MOVING_LAYER;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.StateRecorderImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.VehicleCollisionTesterRay;
import com.github.stephengold.joltjni.VehicleConstraint;
import com.github.stephengold.joltjni.VehicleConstraintSettings;
import com.github.stephengold.joltjni.WheelSettingsWv;
import com.github.stephengold.joltjni.WheeledVehicleController;
import com.github.stephengold.joltjni.WheeledVehicleControllerSettings;
import com.github.stephengold.joltjni.enumerate.EGroundState;
import dev.jounce.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Jolt's virtual characters, wheeled vehicles and state recorder. */
final class JoltPlayground implements Playground {
  private static final int MOST_CHARACTERS = 1024;

  private final JoltSimulation simulation;
  private final List<CharacterVirtual> characters = new ArrayList<>();
  private final List<Body> chassis = new ArrayList<>();
  private final List<WheeledVehicleController> cars = new ArrayList<>();
  private final CharacterVirtualSettings person;
  private final ExtendedUpdateSettings stairs;
  private final BroadPhaseLayerFilter trees;
  private final ObjectLayerFilter layers;
  private final BodyFilter bodies;
  private final ShapeFilter shapes;
  private final Vec3 gravity;
  private final Vec3 velocity = new Vec3();
  private @Nullable StateRecorderImpl earlier;

  JoltPlayground(Scene scene, int threads) {
    simulation = new JoltSimulation(scene, threads, scene.bodies().size() + MOST_CHARACTERS);
    gravity = JoltSimulation.vector(scene.gravity());
    trees = simulation.own(simulation.world.getDefaultBroadPhaseLayerFilter(MOVING_LAYER));
    layers = simulation.own(simulation.world.getDefaultLayerFilter(MOVING_LAYER));
    bodies = simulation.own(new BodyFilter());
    shapes = simulation.own(new ShapeFilter());
    stairs = simulation.own(new ExtendedUpdateSettings());
    stairs.setWalkStairsStepUp(new Vec3(0, STEP_HEIGHT, 0));
    stairs.setStickToFloorStepDown(new Vec3(0, -STEP_HEIGHT, 0));
    var capsule = new CapsuleShape(HEIGHT / 2 - RADIUS, RADIUS);
    person = new CharacterVirtualSettings();
    simulation.own(person.toRef());
    person.setShape(capsule);
    person.setShapeOffset(new Vec3(0, HEIGHT / 2, 0));
    person.setSupportingVolume(new Plane(0, 1, 0, -RADIUS));
    person.setMaxSlopeAngle((float) Math.PI / 4);
    // Inner bodies block each other through the broad phase. Jolt's other way tests every pair.
    person.setInnerBodyShape(capsule);
    person.setInnerBodyLayer(MOVING_LAYER);
  }

  @Override
  public void addCharacter(Vector3f feet) {
    var at = new RVec3(feet.x, feet.y, feet.z);
    var character = new CharacterVirtual(person, at, new Quat(), 0, simulation.world);
    simulation.own(character.toRef());
    characters.add(character);
  }

  @Override
  public void addCar(int body) {
    var settings = new VehicleConstraintSettings();
    for (int i = 0; i < 4; i++) {
      var wheel = new WheelSettingsWv();
      wheel
          .setPosition(
              new Vec3((i % 2 == 0 ? 1 : -1) * TRACK / 2, 0, (i < 2 ? 1 : -1) * WHEELBASE / 2))
          .setRadius(0.33f)
          .setSuspensionMinLength(0)
          .setSuspensionMaxLength(0.3f);
      wheel.setMaxSteerAngle(i < 2 ? 0.6f : 0);
      settings.addWheels(wheel);
    }
    settings.setNumAntiRollBars(2);
    for (int axle = 0; axle < 2; axle++) {
      settings.getAntiRollBar(axle).setLeftWheel(2 * axle);
      settings.getAntiRollBar(axle).setRightWheel(2 * axle + 1);
    }
    var driveTrain = new WheeledVehicleControllerSettings();
    driveTrain.setNumDifferentials(1);
    driveTrain.getDifferential(0).setLeftWheel(2);
    driveTrain.getDifferential(0).setRightWheel(3);
    settings.setController(driveTrain);
    chassis.add(simulation.bodies.get(body));
    var vehicle = new VehicleConstraint(chassis.getLast(), settings);
    vehicle.setVehicleCollisionTester(new VehicleCollisionTesterRay(MOVING_LAYER));
    simulation.world.addConstraint(vehicle);
    simulation.world.addStepListener(vehicle.getStepListener());
    cars.add((WheeledVehicleController) vehicle.getController());
  }

  /** Jolt leaves falling to its caller. */
  @Override
  public void walk(int index, float x, float z) {
    CharacterVirtual character = characters.get(index);
    boolean stands = character.getGroundState() == EGroundState.OnGround;
    float rise = stands ? 0 : character.getLinearVelocity().getY();
    velocity.set(x, rise + gravity.getY() * Scene.TIME_STEP, z);
    character.setLinearVelocity(velocity);
  }

  @Override
  public void drive(int car, float pedal, float steering) {
    cars.get(car).setDriverInput(Math.max(0, pedal), -steering, Math.max(0, -pedal), 0);
  }

  @Override
  public void readCharacter(int character, Vector3f feet) {
    read(characters.get(character).getPosition(), feet);
  }

  @Override
  public void readCar(int car, Vector3f position, Quaternionf rotation) {
    read(chassis.get(car).getPosition(), position);
    Quat q = chassis.get(car).getRotation();
    rotation.set(q.getX(), q.getY(), q.getZ(), q.getW());
  }

  @Override
  public void step() {
    for (CharacterVirtual character : characters) {
      character.extendedUpdate(
          Scene.TIME_STEP, gravity, stairs, trees, layers, bodies, shapes, simulation.scratch);
    }
    simulation.step();
  }

  /** The binding cannot clear or rewind a recorder, so each snapshot needs a new one. */
  @Override
  public void rollBack() {
    var later = new StateRecorderImpl();
    simulation.world.saveState(later);
    try (StateRecorderImpl last = earlier) {
      earlier = later;
      if (last != null && !simulation.world.restoreState(last)) {
        throw new IllegalStateException("jolt could not restore its state");
      }
    }
  }

  @Override
  public void close() {
    if (earlier != null) {
      earlier.close();
    }
    simulation.close();
  }

  private static void read(RVec3 source, Vector3f dest) {
    dest.set(source.xx(), source.yy(), source.zz());
  }
}
