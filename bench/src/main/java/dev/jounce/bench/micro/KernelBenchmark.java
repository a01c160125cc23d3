package dev.jounce.bench.micro;

import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.Kernel;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.kernel.KernelSet;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.kernel.Uniform;
import dev.jounce.solver.kernel.Uniforms;
import dev.jounce.solver.kernel.Workspace;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each kernel on one full block that stays in the cache. Times are for one item. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class KernelBenchmark {
  @Param public KernelId kernel = KernelId.SOLVE_CONTACT_4;

  @Param({"scalar", "vector"})
  public String form = "scalar";

  private final Uniforms uniforms = new Uniforms();
  private final Block block = new Block(new Workspace(uniforms));
  private Kernel routine = _ -> {};

  @Setup
  public void fill() throws InterruptedException {
    KernelSet kernels = form.equals("vector") ? KernelSet.fastest() : KernelSet.scalar();
    kernels.need(kernel, 1);
    for (kernels.upgrade(); kernels.isWarming(); kernels.upgrade()) {
      Thread.sleep(10);
    }
    if (form.equals("vector") && kernels.lanes() == 1) {
      throw new IllegalStateException("no vector kernels: " + kernels.reason());
    }
    routine = kernels.best(kernel);

    Random random = new Random(1);
    List.of(Uniform.values()).forEach(uniform -> uniforms.set(uniform, 0.5f));
    int rows = 2 * Block.SIZE * Layout.BODY_STRIDE;
    block.count = Block.SIZE;
    block.lanes = randomize(new float[Block.SIZE / Layout.BUNDLE * kernel.laneStride], random);
    block.motion = randomize(new float[rows], random);
    block.forcing = randomize(new float[rows], random);
    block.constants = randomize(new float[rows], random);
    block.frame = randomize(new float[rows], random);
    block.bodyA = IntStream.range(0, 2 * Block.SIZE).map(i -> i * Layout.BODY_STRIDE).toArray();
    block.bodyB = block.bodyA;
    block.bodyBAt = Block.SIZE;
    block.indexStage();
    randomize(block.stage, random);
  }

  @Benchmark
  @OperationsPerInvocation(Block.SIZE)
  public void run() {
    routine.run(block);
  }

  private static float[] randomize(float[] values, Random random) {
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat(0.1f, 0.5f);
    }
    return values;
  }
}
