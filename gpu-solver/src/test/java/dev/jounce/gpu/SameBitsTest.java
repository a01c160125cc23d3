package dev.jounce.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.Backend;
import dev.jounce.BodyDef;
import dev.jounce.Counter;
import dev.jounce.RigidBody;
import dev.jounce.Snapshot;
import dev.jounce.World;
import dev.jounce.WorldBuilder;
import dev.jounce.gpu.driver.Rig;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.shape.Box;
import dev.jounce.solver.graph.Colors;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.pass.Routines;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(Requirements.class)
class SameBitsTest {
  @ParameterizedTest
  @EnumSource
  void everySceneAcrossSwitches(BuiltInScene scene) {
    try (var twins = Twins.of(scene, 0.02)) {
      twins.step(40);
      twins.device.setBackend(Backend.SCALAR);
      twins.step(5);
      twins.device.setBackend(Backend.OPENCL);
      twins.step(35);
      assertEquals(Backend.OPENCL, twins.device.backend().running());
    }
  }

  @Test
  void coloursThatFillManyWorkGroups() {
    try (var twins = Twins.of(BuiltInScene.PYRAMIDS, 0.2)) {
      twins.step(4);
      assertTrue(twins.device.profile().count(Counter.DEVICE_LAUNCHES) > 20);
    }
  }

  @Test
  void everyKernelEvenIfFirstNeededMidRun() {
    try (var rig = new Rig();
        var twins = new Twins(WorldBuilder::build)) {
      twins.both(world -> world.createBody(BodyDef.dynamic(new Box(1, 1, 1))));
      twins.step(2);
      twins.both(world -> new Zoo(world).contacts().joints().overflow().extremes());
      Set<KernelId> unused = EnumSet.allOf(KernelId.class);
      unused.removeIf(id -> !id.name().matches("(SOLVE|BOUNCE)_.*"));
      boolean overflowed = false;
      for (int step = 0; step < 60; step++) {
        twins.step(1);
        for (int i = 0; i < rig.graph.size(); i++) {
          Routines routines = Routines.of(rig.graph.batchAt(i) % Kind.COUNT);
          unused.remove(routines.solve());
          unused.remove(routines.bounce());
          overflowed |= rig.graph.batchAt(i) / Kind.COUNT == Colors.OVERFLOW;
        }
      }
      assertEquals(Set.of(), unused);
      assertTrue(overflowed);
      twins.both(world -> world.step(0.2f));
      twins.step(1);
    }
  }

  @Test
  void whileBodiesComeGoSleepAndAreRestored() {
    try (var twins = new Twins(WorldBuilder::build)) {
      twins.step(1);
      Editor onCpu = new Editor(twins.cpu);
      Editor onDevice = new Editor(twins.device);
      int fewestAwake = Integer.MAX_VALUE;
      for (int step = 0; step < 400; step++) {
        onCpu.edit(step);
        onDevice.edit(step);
        twins.step(1);
        if (step > 150) {
          fewestAwake = Math.min(fewestAwake, twins.cpu.profile().count(Counter.ACTIVE_BODIES));
        }
      }
      assertTrue(fewestAwake < onCpu.bodies.size() / 2, "awake: " + fewestAwake);
    }
  }

  /** Makes the same edits in any world. */
  private static final class Editor {
    final List<RigidBody> bodies = new ArrayList<>();
    private final Random random = new Random(2);
    private final Snapshot snapshot = new Snapshot();
    private final World world;
    private RigidBody floor;

    Editor(World world) {
      this.world = world;
      floor = newFloor();
    }

    void edit(int step) {
      if (step < 150 || step >= 350) {
        bodies.add(world.createBody(BodyDef.dynamic(new Box(.5f, .5f, .5f)).at(any(), 1, any())));
        RigidBody chosen = bodies.get(random.nextInt(bodies.size()));
        if (step % 3 == 0) {
          bodies.remove(chosen);
          world.remove(chosen);
        } else {
          chosen.applyForce(100, 0, 0);
          chosen.setFriction(random.nextFloat());
        }
      }
      switch (step) {
        case 60 -> floor.setPosition(0.5, -1.001, 0);
        case 90 -> {
          world.remove(floor);
          floor = newFloor();
        }
        case 160 -> world.snapshot(snapshot);
        case 161, 170, 200 -> world.restore(snapshot);
        default -> {}
      }
    }

    private RigidBody newFloor() {
      return world.createBody(BodyDef.fixed(new Box(50, 1, 50)).at(0, -1, 0));
    }

    private double any() {
      return random.nextDouble(-12, 12);
    }
  }
}
