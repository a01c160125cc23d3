package dev.jounce.bench.micro;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A full default table of bodies, half of them active. Times are for one record. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class RecordTableBenchmark {
  private static final int RECORDS = 32768;

  /** Odd, so that it visits every id, and large, so that it defeats the prefetcher. */
  private static final int ID_STRIDE = 20251;

  private final RecordTable table = new RecordTable(RigidBodyData.layout(), RECORDS);
  private int id;

  @Setup
  public void fill() {
    for (int i = 0; i < RECORDS; i++) {
      table.add(i % 2 == 0);
    }
  }

  @TearDown
  public void close() {
    table.close();
  }

  @Benchmark
  public int removeAndAdd() {
    boolean active = table.isActive(nextId());
    table.remove(id);
    return table.add(active);
  }

  @Benchmark
  public void sleepOrWake() {
    boolean active = table.isActive(nextId());
    table.setActive(id, !active);
  }

  @Benchmark
  public int readById() {
    return table.getInt(table.start(nextId()));
  }

  @Benchmark
  @OperationsPerInvocation(RECORDS / 2)
  public int readActiveInOrder() {
    int sum = 0;
    for (int slot = 0; slot < table.activeCount(); slot++) {
      sum += table.idAt(slot);
    }
    return sum;
  }

  private int nextId() {
    id = (id + ID_STRIDE) % RECORDS;
    return id;
  }
}
