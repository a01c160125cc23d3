package dev.jounce.bench.engines;

import dev.jounce.CharacterController;
import dev.jounce.CharacterDef;
import dev.jounce.Snapshot;
import dev.jounce.Vehicle;
import dev.jounce.VehicleDef;
import dev.jounce.World;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

final class JouncePlayground implements Playground {
  private final LoadedScene loaded;
  private final World world;
  private final List<CharacterController> characters = new ArrayList<>();
  private final List<Vehicle> cars = new ArrayList<>();
  private final Snapshot[] snapshots = {new Snapshot(), new Snapshot()};
  private final Vector3d point = new Vector3d();
  private int taken;

  JouncePlayground(Scene scene, int threads) {
    loaded = new LoadedScene(scene, World.builder().threads(threads));
    world = loaded.world();
  }

  @Override
  public void addCharacter(Vector3f feet) {
    CharacterDef def = CharacterDef.capsule(RADIUS, HEIGHT).stepHeight(STEP_HEIGHT);
    characters.add(new CharacterController(world, def.at(feet.x, feet.y, feet.z)));
  }

  @Override
  public void addCar(int body) {
    cars.add(new Vehicle(loaded.bodies().get(body), VehicleDef.car(TRACK, WHEELBASE, 0)));
  }

  @Override
  public void walk(int character, float x, float z) {
    characters.get(character).walk(x, z);
  }

  @Override
  public void drive(int car, float pedal, float steering) {
    Vehicle vehicle = cars.get(car);
    vehicle.setThrottle(Math.max(0, pedal));
    vehicle.setBrake(Math.max(0, -pedal));
    vehicle.setSteering(steering);
  }

  @Override
  public void readCharacter(int character, Vector3f feet) {
    feet.set(characters.get(character).body().position(point));
  }

  @Override
  public void readCar(int car, Vector3f position, Quaternionf rotation) {
    position.set(cars.get(car).chassis().position(point));
    cars.get(car).chassis().orientation(rotation);
  }

  @Override
  public void step() {
    world.step(Scene.TIME_STEP);
  }

  @Override
  public void rollBack() {
    world.snapshot(snapshots[taken++ % 2]);
    if (taken > 1) {
      world.restore(snapshots[taken % 2]);
    }
  }

  @Override
  public void close() {
    loaded.close();
  }
}
