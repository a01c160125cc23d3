package dev.jounce.scene;

import com.sun.management.ThreadMXBean;
import dev.jounce.Backend;
import dev.jounce.World;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * Runs every built-in scene, and one with every joint and surface, in a JVM of its own. Prints the
 * vector width, the greatest median of bytes allocated in a step, and the state hashes for each
 * thread count, a line each.
 */
final class JvmProbe {
  private static final double SCALE = 0.06;
  private static final int SETTLING_STEPS = 120;
  private static final int STEPS = 30;
  private static final int RETRIES = 5;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private static int lanes;
  private static long garbage;
  private static long overhead;

  /** Takes a back end, then thread counts. */
  public static void main(String[] args) {
    Backend backend = Backend.valueOf(args[0]);
    StringJoiner lines = new StringJoiner("\n");
    for (String threads : Arrays.copyOfRange(args, 1, args.length)) {
      StringJoiner hashes = new StringJoiner(" ");
      for (BuiltInScene scene : BuiltInScene.values()) {
        hashes.add(scene + "=" + run(scene.build(3, SCALE), backend, Integer.parseInt(threads)));
      }
      // Waiting for the vector kernels of every joint takes over half a minute.
      if (backend != Backend.VECTOR) {
        hashes.add("everything=" + run(Everything.scene(), backend, Integer.parseInt(threads)));
      }
      lines.add(hashes.toString());
    }
    System.out.println(lanes + "\n" + garbage + "\n" + lines);
  }

  private record Outcome(long hash, long garbage) {}

  /** Deoptimised code allocates until the JIT has caught up. Our own garbage shows in every run. */
  private static String run(Scene scene, Backend backend, int threads) {
    Outcome first = runOnce(scene, backend, threads);
    long least = first.garbage;
    for (int i = 0; i < RETRIES && least > 0; i++) {
      least = Math.min(least, runOnce(scene, backend, threads).garbage);
    }
    garbage = Math.max(garbage, least);
    return Long.toHexString(first.hash);
  }

  private static Outcome runOnce(Scene scene, Backend backend, int threads) {
    var settings = World.builder().backend(backend).threads(threads);
    try (var loaded = new LoadedScene(scene, settings)) {
      World world = loaded.world();
      // No scene bounces, and the kernels for that need a run too.
      for (int i = 0; i < loaded.bodies().size(); i += 5) {
        loaded.bodies().get(i).setRestitution(0.3f);
      }
      // Buffers grow for as long as the bodies are still piling up.
      for (int i = 0; i < SETTLING_STEPS; i++) {
        world.step(Scene.TIME_STEP);
      }
      long[] ids = steppingThreads();
      long[] bytes = new long[STEPS];
      for (int i = 0; i < STEPS; i++) {
        long before = allocated(ids);
        world.step(Scene.TIME_STEP);
        bytes[i] = allocated(ids) - before;
      }
      Arrays.sort(bytes);
      lanes = world.backend().lanes();
      return new Outcome(world.stateHash(), bytes[STEPS / 2]);
    }
  }

  private static long[] steppingThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("jounce-worker"))
        .mapToLong(Thread::threadId)
        .toArray();
  }

  /** Asking about another thread allocates, so that is kept out of this thread's own figure. */
  private static long allocated(long[] workers) {
    long mark = THREADS.getCurrentThreadAllocatedBytes();
    long own = mark - overhead;
    long others =
        Arrays.stream(THREADS.getThreadAllocatedBytes(workers)).map(n -> Math.max(n, 0)).sum();
    overhead += THREADS.getCurrentThreadAllocatedBytes() - mark;
    return own + others;
  }
}
