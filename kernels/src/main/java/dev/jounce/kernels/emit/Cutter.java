package dev.jounce.kernels.emit;

import dev.jounce.kernels.emit.Step.Compute;
import dev.jounce.kernels.emit.Step.Load;
import dev.jounce.kernels.emit.Step.Store;
import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Real.Constant;
import dev.jounce.kernels.graph.Real.Field;
import dev.jounce.kernels.graph.Real.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Lays a kernel out as statements, and cuts them into methods small enough for the JIT. Values that
 * cross a cut pass through scratch memory, and the cuts fall where that costs least.
 */
final class Cutter {
  /** What a method call costs, in statements. */
  private static final int CALL_COST = 8;

  private final UnaryOperator<Field> place;
  private final Area scratch;
  private final List<Step> steps = new ArrayList<>();
  private final Set<Real> computed = new HashSet<>();
  private final Map<Real, Integer> lastUse = new HashMap<>();
  private final Map<Real, Integer> firstStore = new HashMap<>();

  private Cutter(Kernel kernel, UnaryOperator<Field> place, Area scratch) {
    this.place = place;
    this.scratch = scratch;
    kernel.stores().forEach(this::addStore);
    index();
    loadBeforeOverwriting();
    index();
  }

  /**
   * Returns the statements of each method, at most {@code limit} of them.
   *
   * @param place where the emitter keeps each of the kernel's fields
   */
  static List<List<Step>> cut(Kernel kernel, int limit, UnaryOperator<Field> place, Area scratch) {
    Cutter cutter = new Cutter(kernel, place, scratch);
    return cutter.methods(cutter.cheapestCuts(limit));
  }

  /** Returns all statements as one method. */
  static List<Step> whole(Kernel kernel) {
    Cutter cutter = new Cutter(kernel, field -> field, Area.uniform("unused"));
    return cutter.methods(List.of(0, cutter.steps.size())).getFirst();
  }

  private void addStore(Field target, Real value) {
    addComputation(value);
    steps.add(new Store(value, target));
  }

  private void addComputation(Real value) {
    if (value instanceof Operation operation && computed.add(value)) {
      // The addend of a fused chain goes first, so that its factors need not wait in registers.
      boolean fused = operation.op() == Real.Op.FMA;
      (fused ? operation.operands().reversed() : operation.operands())
          .forEach(this::addComputation);
      steps.add(new Compute(operation));
    }
  }

  private void index() {
    firstStore.clear();
    for (int i = 0; i < steps.size(); i++) {
      for (Real input : steps.get(i).inputs()) {
        lastUse.put(input, i);
      }
      if (steps.get(i) instanceof Store store) {
        firstStore.putIfAbsent(store.value(), i);
      }
    }
  }

  /** A field whose old value is needed after a store to it becomes a value like any other. */
  private void loadBeforeOverwriting() {
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (steps.get(i) instanceof Store(Real _, Field to) && lastUse.getOrDefault(to, -1) > i) {
        steps.add(i, new Load(to, place.apply(to)));
      }
    }
  }

  /** The first step of each method, and the end; a shortest path over all methods that fit. */
  private List<Integer> cheapestCuts(int limit) {
    int[] cost = new int[steps.size() + 1];
    int[] start = new int[steps.size() + 1];
    for (int end = 1; end <= steps.size(); end++) {
      cost[end] = Integer.MAX_VALUE;
      Set<Real> loads = new HashSet<>();
      int size = 0;
      for (int first = end - 1; first >= 0 && size <= limit; first--) {
        Step step = steps.get(first);
        step.inputs().stream().filter(input -> !(input instanceof Constant)).forEach(loads::add);
        size++;
        if (!(step instanceof Store)) {
          loads.remove(step.value());
          size += needsSpill(step.value(), end) ? 1 : 0;
        }
        int total = cost[first] + size + loads.size() + CALL_COST;
        if (size + loads.size() <= limit && total < cost[end]) {
          cost[end] = total;
          start[end] = first;
        }
      }
    }
    List<Integer> cuts = new ArrayList<>(List.of(steps.size()));
    while (cuts.getFirst() > 0) {
      cuts.addFirst(start[cuts.getFirst()]);
    }
    return cuts;
  }

  private boolean needsSpill(Real value, int end) {
    return lastUse.getOrDefault(value, -1) >= end
        && (value instanceof Field || firstStore.getOrDefault(value, end) >= end);
  }

  private List<List<Step>> methods(List<Integer> cuts) {
    Map<Real, Field> kept = new HashMap<>();
    Map<Real, Field> spilled = new LinkedHashMap<>();
    Deque<Field> freeSpills = new ArrayDeque<>();
    List<List<Step>> methods = new ArrayList<>();
    for (int m = 1; m < cuts.size(); m++) {
      int end = cuts.get(m);
      List<Step> method = new ArrayList<>();
      Set<Real> atHand = new HashSet<>();
      for (Step step : steps.subList(cuts.get(m - 1), end)) {
        for (Real input : step.inputs()) {
          if (!(input instanceof Constant) && atHand.add(input)) {
            Field from = kept.get(input);
            method.add(new Load(input, from != null ? from : place.apply((Field) input)));
          }
        }
        if (step instanceof Store(Real value, Field to)) {
          method.add(new Store(value, place.apply(to)));
          kept.put(value, place.apply(to));
          continue;
        }
        if (atHand.add(step.value())) {
          method.add(step);
        }
        if (needsSpill(step.value(), end)) {
          Field spill = freeSpills.isEmpty() ? scratch.newReal() : freeSpills.pop();
          method.add(new Store(step.value(), spill));
          kept.put(step.value(), spill);
          spilled.put(step.value(), spill);
        }
      }
      for (Real value : List.copyOf(spilled.keySet())) {
        if (lastUse.getOrDefault(value, -1) < end) {
          freeSpills.push(Objects.requireNonNull(spilled.remove(value)));
        }
      }
      methods.add(method);
    }
    return methods;
  }
}
