package dev.jounce.solver.kernel;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The form of each kernel that one world runs. All forms give the same bits, so each kernel starts
 * scalar and changes to vector code, between steps, when that has become fast.
 */
public final class KernelSet {
  private static final String NEVER_COMPILED = "the JIT did not compile the vector kernels";

  private record Request(KernelId id, CompletableFuture<Optional<Kernel>> warm) {}

  private final Map<KernelId, Kernel> scalar = new EnumMap<>(KernelId.class);
  private final Map<KernelId, Kernel> best = new EnumMap<>(KernelId.class);
  private final List<Request> pending = new ArrayList<>();
  private @Nullable String scalarReason;
  private boolean anyVector;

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
   * Waits until every vector kernel is fast.
   *
   * @throws IllegalStateException if they cannot run here
   */
  public static KernelSet vector() {
    KernelSet set = fastest();
    for (KernelId id : KernelId.values()) {
      set.need(id);
    }
    set.pending.forEach(request -> request.warm.join());
    set.upgrade();
    if (set.scalarReason != null) {
      throw new IllegalStateException("the vector back end cannot run: " + set.scalarReason);
    }
    return set;
  }

  /** Makes a kernel ready for use. Kernels are warmed in the order in which they are needed. */
  public void need(KernelId id) {
    if (!scalar.containsKey(id)) {
      scalar.put(id, ScalarKernels.create(id));
      best.put(id, scalar.get(id));
      if (scalarReason == null) {
        pending.add(new Request(id, Warmup.request(id)));
      }
    }
  }

  /** Switches to the vector kernels that have become fast. */
  public void upgrade() {
    for (int i = pending.size() - 1; i >= 0; i--) {
      if (pending.get(i).warm.isDone()) {
        Request request = pending.remove(i);
        Optional<Kernel> kernel = request.warm.join();
        if (kernel.isPresent()) {
          best.put(request.id, kernel.get());
          anyVector = true;
        } else {
          scalarReason = NEVER_COMPILED;
        }
      }
    }
  }

  public Kernel best(KernelId id) {
    return Objects.requireNonNull(best.get(id));
  }

  public Kernel scalar(KernelId id) {
    return Objects.requireNonNull(scalar.get(id));
  }

  /** The vector width once every kernel in use is vector code, else 1. */
  public int lanes() {
    return anyVector && pending.isEmpty() && scalarReason == null ? VectorSupport.lanes() : 1;
  }

  public String reason() {
    if (scalarReason != null) {
      return scalarReason;
    }
    return lanes() > 1 ? "the vector kernels are compiled" : "the vector kernels are warming up";
  }
}
