package dev.jounce.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.Backend;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import java.util.function.Consumer;
import java.util.function.Function;

/** Two worlds that are given the same calls, one on the CPU and one on the device. */
public final class Twins implements AutoCloseable {
  public final World cpu;
  public final World device;
  private int steps;

  public Twins(Function<WorldBuilder, World> make) {
    cpu = make.apply(World.builder().threads(1).backend(Backend.SCALAR));
    device = make.apply(World.builder().threads(2).backend(Backend.OPENCL));
  }

  public static Twins of(BuiltInScene builtIn, double scale) {
    Scene scene = builtIn.build(1, scale);
    return new Twins(settings -> new LoadedScene(scene, settings).world());
  }

  public void both(Consumer<World> action) {
    action.accept(cpu);
    action.accept(device);
  }

  /** Steps both, and compares them after every step. */
  public void step(int count) {
    for (int i = 0; i < count; i++) {
      both(world -> world.step(Scene.TIME_STEP));
      assertEquals(cpu.stateHash(), device.stateHash(), "after step " + ++steps);
    }
  }

  @Override
  public void close() {
    both(World::close);
  }
}
