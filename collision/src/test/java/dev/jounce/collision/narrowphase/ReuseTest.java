package dev.jounce.collision.narrowphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.sun.management.ThreadMXBean;
import dev.jounce.collision.math.Pose;
import dev.jounce.shape.Shape;
import dev.jounce.shape.TriangleMesh;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** One narrow phase serves many pairs, in an order that depends on the thread count. */
class ReuseTest {
  private record Call(Shape a, Shape b, Pose pose) {
    int on(NarrowPhase phase, long hint) {
      return phase.collide(a, b, pose, 0.02f, 0.1f, hint);
    }
  }

  private final List<Call> calls = new ArrayList<>();

  ReuseTest() {
    Random random = new Random(1);
    List<Shape> shapes = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      shapes.add(Model.of(Model.Kind.values()[i % 10], random, 0.6f).shape());
    }
    List<Shape> grounds = Samples.roughSurfaces();
    TriangleMesh mesh = Samples.terrain(12, 0.4f, (x, z) -> 0.2 * Math.sin(4 * x) * z);
    for (int i = 0; i < 1000; i++) {
      Shape ground = i % 2 == 0 ? mesh : grounds.get(i % 3);
      Shape a = i % 5 == 4 ? ground : shapes.get(random.nextInt(40));
      Shape b = shapes.get(random.nextInt(40));
      Vector3d position = Placement.randomDirection(random).mul(random.nextDouble(1.2));
      calls.add(new Call(a, b, Placement.random(random, position).pose()));
    }
  }

  @Test
  void anAnswerDoesNotDependOnEarlierCalls() {
    NarrowPhase used = new NarrowPhase();
    for (Call call : calls) {
      assertEquals(describe(call, new NarrowPhase()), describe(call, used));
    }
  }

  @Test
  void aWarmNarrowPhaseAllocatesNothing() {
    NarrowPhase phase = new NarrowPhase();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The JVM itself may allocate in a round, as it links or compiles.
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < calls.size(); i++) {
        calls.get(i).on(phase, 0);
        calls.get(i).on(phase, phase.hint());
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(0, least);
  }

  private static String describe(Call call, NarrowPhase phase) {
    call.on(phase, 0);
    int count = call.on(phase, phase.hint());
    StringBuilder text = new StringBuilder().append(phase.hint());
    if (count == 0) {
      text.append(phase.gapAxis()).append(phase.gap());
    }
    for (int m = 0; m < count; m++) {
      Manifold manifold = phase.manifold(m);
      for (int i = 0; i < manifold.count; i++) {
        text.append(manifold.normal).append(manifold.anchorA[i]).append(manifold.anchorB[i]);
        text.append(manifold.separation[i]);
      }
    }
    assertFalse(text.toString().contains("NaN"), text.toString());
    return text.toString();
  }
}
