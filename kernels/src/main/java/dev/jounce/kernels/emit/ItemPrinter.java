package dev.jounce.kernels.emit;

import dev.jounce.kernels.graph.Real.Field;
import dev.jounce.kernels.graph.Real.Op;
import java.util.List;

/** Prints the statements of one item, with the operators that Java and C share. */
abstract class ItemPrinter implements MethodPrinter {
  private final String fma;
  private final String sqrt;

  /** Takes the dialect's names for its two functions. */
  ItemPrinter(String fma, String sqrt) {
    this.fma = fma;
    this.sqrt = sqrt;
  }

  @Override
  public final String store(Field to, String value) {
    return load(to) + " = " + value;
  }

  @Override
  public final String compute(Op op, List<String> operands) {
    String form =
        switch (op) {
          case ADD -> "%s + %s";
          case SUB -> "%s - %s";
          case MUL -> "%s * %s";
          case DIV -> "%s / %s";
          case FMA -> fma + "(%s, %s, %s)";
          case NEG -> "-%s";
          case SQRT -> sqrt + "(%s)";
          case SELECT -> "%s < %s ? %s : %s";
        };
    return form.formatted(operands.toArray());
  }
}
