package dev.jounce.samples.city;

import dev.jounce.Backend;
import dev.jounce.World;
import dev.jounce.ecs.EcsWorld;
import dev.jounce.ecs.authoring.Authoring;
import dev.jounce.ecs.authoring.Conversion;
import dev.jounce.ecs.physics.PhysicsSystem;
import dev.jounce.ecs.physics.Transform;
import dev.jounce.samples.traffic.TrafficAuthoring;
import dev.jounce.samples.traffic.TrafficSettings;
import dev.jounce.samples.traffic.TrafficSystem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A generated city, large enough for its cars. To draw it, query its {@link #world} between updates
 * for {@link Car} or {@link Building} with {@link Transform}.
 */
public final class City implements AutoCloseable {
  public enum Mode {
    /** The camera rides a rail, and there is no physics. */
    FLYOVER,
    /** The camera is with the player's car, a dynamic body that hits buildings and traffic. */
    PLAYER
  }

  private static final int FEWEST_BLOCKS = 12;
  private static final double CARS_PER_BLOCK = 24;
  private static final int MODELS = 4;

  private final EcsWorld world;
  private final Districts districts;
  private final TrafficSystem traffic = new TrafficSystem();
  private @Nullable Pilot pilot;

  /** Generates the city, which is the same for the same cap on cars. It starts with none. */
  public City(Mode mode, TrafficSettings settings, int threads) throws IOException {
    // Neither starts a thread before it has work, so a failure here leaves nothing behind.
    world = EcsWorld.builder().threads(threads).build();
    districts = new Districts();
    try {
      generate(mode, settings);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Runs a frame of this many seconds. */
  public void update(float delta) {
    world.update(delta);
    districts.count();
    focus();
  }

  /** Waits for the blocks in range to be read. Calling it before each update makes runs repeat. */
  public void awaitStreaming() {
    districts.streaming.awaitReads();
  }

  /**
   * Sets the velocity that the player wants, up to 100 m/s. Until then the car follows the rail.
   */
  public void fly(Vector3fc velocity) {
    pilot().fly(velocity);
  }

  /** Returns the entity of the player's car. */
  public long player() {
    return pilot().car();
  }

  /** Finds the point that blocks stream around: on the rail, or the player's car. */
  public Vector3d camera(Vector3d dest) {
    if (pilot == null) {
      return Rail.at(world.time().elapsed(), dest);
    }
    Transform car = world.get(pilot.car(), Transform.class);
    return dest.set(car.x(), car.y(), car.z());
  }

  public EcsWorld world() {
    return world;
  }

  public TrafficSystem traffic() {
    return traffic;
  }

  public long subscenesLoaded() {
    return districts.loads;
  }

  public long subscenesUnloaded() {
    return districts.unloads;
  }

  /** Hashes every bit of every car's components, the player's included. */
  public long stateHash() {
    var high = new CRC32C();
    var low = new CRC32();
    world
        .query(Car.class)
        .forEach(
            chunk -> {
              ByteBuffer bytes = ByteBuffer.allocate(chunk.size() * chunk.rowBytes());
              chunk.copyColumns(bytes);
              high.update(bytes.array());
              low.update(bytes.array());
            });
    return (high.getValue() << 32) | low.getValue();
  }

  @Override
  public void close() throws IOException {
    try (districts) {
      world.close();
    }
  }

  private void generate(Mode mode, TrafficSettings settings) throws IOException {
    int blocks =
        Math.max(
            FEWEST_BLOCKS, 2 * (int) Math.ceil(Math.sqrt(settings.maxCars() / CARS_PER_BLOCK) / 2));
    var random = new SplittableRandom(1);
    Skyways.lay(blocks, random).forEach(world::create);
    districts.generate(blocks, random);
    List<Authoring> models = IntStream.range(0, MODELS).mapToObj(City::model).toList();
    Conversion.convert(
        world, List.of(new TrafficAuthoring(settings, models, List.of(2f, 2.5f, 3.5f))));
    world.addSystem(districts.streaming);
    world.addSystem(traffic);
    if (mode == Mode.PLAYER) {
      // One dynamic body has no use for more threads or for vectors.
      world.addSystem(new PhysicsSystem(World.builder().threads(1).backend(Backend.SCALAR)));
      pilot = world.addSystem(new Pilot(world));
      world.addSystem(new SolidTraffic(world, pilot.car()));
    }
    focus();
  }

  private static Authoring model(int number) {
    return (entity, conversion) -> conversion.world().add(entity, new Car(number));
  }

  private void focus() {
    Vector3d camera = camera(new Vector3d());
    districts.streaming.setFocus(camera.x, 0, camera.z);
  }

  private Pilot pilot() {
    if (pilot == null) {
      throw new IllegalStateException("a flyover has no player");
    }
    return pilot;
  }
}
