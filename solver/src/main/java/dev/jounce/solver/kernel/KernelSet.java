package dev.jounce.solver.kernel;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The form of each kernel that one world runs. All forms give the same bits, so each kernel starts
 * scalar and changes to vector code, between steps, when that has become fast.
 */
public final class KernelSet {
  private static final KernelId[] IDS = KernelId.values();

  private static final class Entry {
    final KernelId id;
    final Kernel scalar;
    Kernel best;
    boolean settled;

    /** How many items it ran on in a recent step. */
    long load;

    Entry(KernelId id) {
      this.id = id;
      scalar = ScalarKernels.create(id);
      best = scalar;
    }
  }

  private final @Nullable Entry[] entries = new Entry[IDS.length];
  private @Nullable CompletableFuture<?> warming;
  private @Nullable String scalarReason;
  private int inUse;
  private int settled;
  private boolean anyFailed;
  private boolean patient;

  private KernelSet(@Nullable String scalarReason) {
    this.scalarReason = scalarReason;
  }

  public static KernelSet scalar() {
    return new KernelSet("it was asked for");
  }

  public static KernelSet fastest() {
    return new KernelSet(VectorSupport.OBSTACLE);
  }

  /**
   * Waits for each vector kernel to be fast before its first use.
   *
   * @throws IllegalStateException if they cannot run here
   */
  public static KernelSet vector() {
    KernelSet set = fastest();
    if (set.scalarReason == null) {
      set.patient = true;
      set.need(KernelId.LOAD_BODIES, 0);
    }
    if (set.lanes() == 1) {
      throw new IllegalStateException("the vector back end cannot run: " + set.reason());
    }
    return set;
  }

  /** Makes a kernel ready for use, and says on how many items it will run in a step. */
  @SuppressWarnings("EnumOrdinal") // Kernels are looked up for every block.
  public void need(KernelId id, long load) {
    if (entries[id.ordinal()] == null) {
      entries[id.ordinal()] = new Entry(id);
      inUse++;
      if (patient) {
        Warmup.request(id).join();
        settle(entry(id));
      }
    }
    entry(id).load = load;
  }

  /**
   * Switches to the vector kernels that have become fast, and has the next one warmed. Compiling
   * takes seconds in all, so the kernel that runs most goes first.
   */
  public void upgrade() {
    while (isWarming() && (warming == null || warming.isDone())) {
      Entry busiest = null;
      for (Entry entry : entries) {
        if (entry != null && !entry.settled && !settle(entry)) {
          busiest = busiest == null || entry.load > busiest.load ? entry : busiest;
        }
      }
      warming = busiest == null ? null : Warmup.request(busiest.id);
    }
  }

  /** Whether some kernel in use is still to become vector code. */
  public boolean isWarming() {
    return scalarReason == null && settled < inUse;
  }

  public Kernel best(KernelId id) {
    return entry(id).best;
  }

  public Kernel scalar(KernelId id) {
    return entry(id).scalar;
  }

  /** The vector width once every kernel in use is vector code, else 1. */
  public int lanes() {
    return settled > 0 && settled == inUse && !anyFailed ? VectorSupport.lanes() : 1;
  }

  public String reason() {
    if (scalarReason != null) {
      return scalarReason;
    }
    if (anyFailed) {
      return "the JIT did not compile all vector kernels; those that it did are in use";
    }
    return lanes() > 1 ? "the vector kernels are compiled" : "the vector kernels are warming up";
  }

  private boolean settle(Entry entry) {
    if (Warmup.isSettled(entry.id)) {
      Optional<Kernel> vector = Warmup.request(entry.id).join();
      entry.best = vector.orElse(entry.scalar);
      anyFailed |= vector.isEmpty();
      entry.settled = true;
      settled++;
    }
    return entry.settled;
  }

  @SuppressWarnings("EnumOrdinal")
  private Entry entry(KernelId id) {
    return Objects.requireNonNull(entries[id.ordinal()]);
  }
}
