package dev.jounce.kernels.emit;

import static dev.jounce.kernels.graph.Area.BUNDLE;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real.Field;

/**
 * Prints a kernel as an OpenCL C function of one item. The device back end defines {@code
 * ITEM_PARAMETERS} and calls it.
 */
final class OpenClEmitter extends ItemPrinter {
  private static final String CONSTRAINT_LANES = "lanes";
  private static final String STAGE = "stage";

  OpenClEmitter() {
    super("fma", "sqrt");
  }

  String emit(String function, Kernel kernel) {
    return "void %s(ITEM_PARAMETERS) {\n%s}\n".formatted(function, body(Cutter.whole(kernel)));
  }

  @Override
  public String valueType() {
    return "float";
  }

  /** In hexadecimal, which no compiler can round. */
  @Override
  public String constant(float value) {
    return "(" + Float.toHexString(value) + "f)";
  }

  @Override
  public String load(Field from) {
    Area area = from.area();
    return switch (area.access()) {
      case UNIFORM -> "%s[%d]".formatted(area.array(), from.word());
      case ROWS ->
          area.array().equals(STAGE)
              ? "stage[%d]".formatted(from.word())
              : "%s[%s].words[%d]".formatted(area.array(), area.index(), from.word());
      // Lanes in a body's rows are the components of its motion.
      case LANES ->
          area.array().equals(CONSTRAINT_LANES)
              ? "lanes[%d * BLOCK_SIZE]".formatted(from.word())
              : "%s[bodyB].words[%d + component]".formatted(area.array(), from.word() * BUNDLE);
    };
  }
}
