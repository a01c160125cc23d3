package dev.jounce.solver.kernel;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Exercises vector kernels in the background until C2 has compiled them; before that they are a
 * hundred times slower than scalar code. Compiled code belongs to the JVM, so this is the one thing
 * that worlds share. It has no bearing on results.
 */
final class Warmup {
  /** A compiled stage takes 10 to 40 ns for a bundle, and any other thousands. */
  private static final long COMPILED_NANOS_PER_BUNDLE = 300;

  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

  /** By this many calls the JIT has been asked, and running on would only compete with it. */
  private static final int CALLS_TO_COMPILE = Integer.getInteger("calls", 6_000);

  private static final Executor THREAD =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().name("jounce-warmup").daemon().factory());

  private static final Map<KernelId, CompletableFuture<Optional<Kernel>>> REQUESTS =
      new EnumMap<>(KernelId.class);

  /** Set once a kernel has stayed slow, as all do on a JVM without C2. */
  private static volatile boolean hopeless;

  private Warmup() {}

  /** The vector form of a kernel once it is fast, or nothing if it never becomes so. */
  static synchronized CompletableFuture<Optional<Kernel>> request(KernelId id) {
    return REQUESTS.computeIfAbsent(id, _ -> CompletableFuture.supplyAsync(() -> warm(id), THREAD));
  }

  /** The vector form of a kernel if it is fast already. */
  static synchronized Optional<Kernel> finished(KernelId id) {
    CompletableFuture<Optional<Kernel>> request = REQUESTS.get(id);
    return request == null ? Optional.empty() : request.getNow(Optional.empty());
  }

  static boolean isHopeless() {
    return hopeless;
  }

  private static Optional<Kernel> warm(KernelId id) {
    VectorKernel kernel = VectorSupport.create(id);
    Block block = dummyBlock(id);
    long start = System.nanoTime();
    for (int calls = 0; !hopeless; calls += block.count / VectorSupport.lanes()) {
      if (runStages(kernel, block)) {
        if (Boolean.getBoolean("wlog"))
          System.err.println(id + " " + (System.nanoTime() - start) / 1000000 + " ms " + calls);
        return Optional.of(kernel);
      }
      if (calls > CALLS_TO_COMPILE) {
        LockSupport.parkNanos(PAUSE_NANOS);
      }
      hopeless = System.nanoTime() - start > PATIENCE_NANOS;
    }
    return Optional.empty();
  }

  /** Runs each stage once, and says whether all were fast. */
  private static boolean runStages(VectorKernel kernel, Block block) {
    long limit = COMPILED_NANOS_PER_BUNDLE * block.count / VectorSupport.lanes();
    boolean fast = true;
    long before = System.nanoTime();
    for (int stage = 0; kernel.runStage(stage, block); stage++) {
      long after = System.nanoTime();
      fast &= after - before < limit;
      before = after;
    }
    return fast;
  }

  private static Block dummyBlock(KernelId id) {
    Block block = new Block(new Uniforms());
    block.count = Block.SIZE;
    block.lanes = new float[Block.SIZE / Layout.BUNDLE * id.laneStride];
    block.motion = new float[Block.SIZE * Layout.BODY_STRIDE];
    block.forcing = block.motion;
    block.constants = block.motion;
    block.frame = block.motion;
    block.bodyA = new int[Block.SIZE];
    block.bodyB = block.bodyA;
    return block;
  }
}
