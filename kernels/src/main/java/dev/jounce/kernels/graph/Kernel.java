package dev.jounce.kernels.graph;

import dev.jounce.kernels.graph.Real.Field;
import dev.jounce.kernels.graph.Real.Op;
import dev.jounce.kernels.graph.Real.Operation;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the solver does to each item of a block: a name, and the values it stores. */
public final class Kernel {
  private record Expression(Op op, List<Real> operands) {}

  private final String name;
  private final Map<Field, Real> stores = new LinkedHashMap<>();
  private final Set<Field> loads = new LinkedHashSet<>();
  private final Map<Real, Real> shared = new HashMap<>();
  private final Map<Expression, Real> expressions = new HashMap<>();

  /** Starts a kernel with an UpperCamelCase name. */
  public Kernel(String name) {
    this.name = name;
  }

  /**
   * Stores a value. Values are computed in the order of their stores, and formulas always see what
   * memory held at the start. A target that is a constant has no memory, and is skipped.
   */
  public void store(Real target, Real value) {
    if (target instanceof Field field && stores.put(field, share(value)) != null) {
      throw new IllegalArgumentException(name + " stores twice to word " + field.word());
    }
  }

  public <T extends Compound> void store(T target, T value) {
    List<Real> targets = target.parts();
    List<Real> values = value.parts();
    for (int i = 0; i < targets.size(); i++) {
      store(targets.get(i), values.get(i));
    }
  }

  public String name() {
    return name;
  }

  public Set<Field> loads() {
    return Collections.unmodifiableSet(loads);
  }

  public Map<Field, Real> stores() {
    return Collections.unmodifiableMap(stores);
  }

  /** Makes equal expressions one object, so that each is computed once. */
  private Real share(Real value) {
    if (value instanceof Field field) {
      loads.add(field);
    }
    if (!(value instanceof Operation operation)) {
      return value;
    }
    Real known = shared.get(value);
    if (known == null) {
      List<Real> operands = operation.operands().stream().map(this::share).toList();
      known =
          expressions.computeIfAbsent(
              new Expression(operation.op(), operands), key -> new Operation(key.op, key.operands));
      shared.put(value, known);
    }
    return known;
  }
}
