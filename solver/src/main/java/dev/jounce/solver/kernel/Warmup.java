package dev.jounce.solver.kernel;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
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
  /** Half a minute or more. By the clock, a JVM that was suspended or starved would give up. */
  private static final int MAX_ROUNDS = 300;

  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  /** How long C2 may take over one method before it is taken to have nothing in hand. */
  private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** HotSpot considers a method for C2 once in this many calls. */
  private static final int CALLS_PER_REVIEW = 1024;

  /** And it first has the method compiled by C1, after at most this many. */
  private static final int CALLS_TO_C1 = 256;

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

  // Only the warm-up thread uses these.
  private static boolean anyCompiled;
  private static boolean anyFailed;

  private Warmup() {}

  /** The vector form of a kernel once it is fast, or nothing if it never becomes so. */
  static synchronized CompletableFuture<Optional<Kernel>> request(KernelId id) {
    return REQUESTS.computeIfAbsent(id, _ -> CompletableFuture.supplyAsync(() -> warm(id), THREAD));
  }

  /** Whether a kernel has been requested, and the answer is in. */
  static synchronized boolean isSettled(KernelId id) {
    CompletableFuture<?> request = REQUESTS.get(id);
    return request != null && request.isDone();
  }

  private static Optional<Kernel> warm(KernelId id) {
    Kernel kernel = VectorSupport.create(id);
    Block block = dummyBlock(id);
    for (int round = 0; worthTrying(round); round++) {
      int calls = CALLS_PER_REVIEW + (round == 0 ? CALLS_TO_C1 : 0);
      block.count = Block.SIZE;
      for (int done = 0; done < calls; done += Block.SIZE / VectorSupport.lanes()) {
        kernel.run(block);
      }
      if (awaitCompiler(kernel, block)) {
        anyCompiled = true;
        return Optional.of(kernel);
      }
    }
    anyFailed = true;
    return Optional.empty();
  }

  /** If the very first kernel stays slow there is no C2, and the rest would too. */
  private static boolean worthTrying(int round) {
    return (anyCompiled || !anyFailed) && round < MAX_ROUNDS;
  }

  /**
   * Waits for as long as the compiler makes headway, and says whether it has finished. Only C2
   * keeps vectors in registers, so a kernel's garbage falls with each method that it compiles.
   */
  private static boolean awaitCompiler(Kernel kernel, Block block) {
    block.count = 1;
    long least = Long.MAX_VALUE;
    for (long headway = System.nanoTime(); System.nanoTime() - headway < IDLE_NANOS; ) {
      long garbage = garbageOf(kernel, block);
      if (garbage == 0) {
        return true;
      }
      if (garbage < least) {
        least = garbage;
        headway = System.nanoTime();
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return false;
  }

  private static long garbageOf(Kernel kernel, Block block) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    kernel.run(block);
    return before < 0 ? Long.MAX_VALUE : threads.getCurrentThreadAllocatedBytes() - before;
  }

  private static Block dummyBlock(KernelId id) {
    Block block = new Block(new Workspace(new Uniforms()));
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
