package dev.jounce.kernels.emit;

import dev.jounce.kernels.emit.Step.Compute;
import dev.jounce.kernels.emit.Step.Load;
import dev.jounce.kernels.emit.Step.Store;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Real.Constant;
import dev.jounce.kernels.graph.Real.Field;
import dev.jounce.kernels.graph.Real.Op;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints statements in the dialect of one back end. */
interface MethodPrinter {
  String constant(float value);

  String load(Field from);

  String store(Field to, String value);

  String compute(Op op, List<String> operands);

  default String valueType() {
    return "var";
  }

  default String body(List<Step> steps) {
    Map<Real, String> names = new HashMap<>();
    StringBuilder body = new StringBuilder();
    for (Step step : steps) {
      List<String> inputs =
          step.inputs().stream()
              .map(input -> input instanceof Constant(float c) ? constant(c) : names.get(input))
              .toList();
      String code =
          switch (step) {
            case Load load -> load(load.from());
            case Compute compute -> compute(compute.value().op(), inputs);
            case Store store -> store(store.to(), inputs.getFirst());
          };
      if (!(step instanceof Store)) {
        String name = "v" + names.size();
        names.put(step.value(), name);
        code = valueType() + " " + name + " = " + code;
      }
      body.append("    ").append(code).append(";\n");
    }
    return body.toString();
  }

  /** The fields that the statements read or write. */
  static List<Field> fields(List<Step> steps) {
    return steps.stream()
        .<Field>mapMulti(
            (step, fields) -> {
              switch (step) {
                case Load load -> fields.accept(load.from());
                case Store store -> fields.accept(store.to());
                case Compute _ -> {}
              }
            })
        .toList();
  }
}
