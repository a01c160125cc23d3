package dev.jounce.kernels.emit;

import static dev.jounce.kernels.graph.Area.BUNDLE;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real.Field;
import java.util.List;

/** Prints a kernel as plain Java that finishes one item before it starts the next. */
final class ScalarEmitter extends ItemPrinter {
  /** HotSpot never compiles a method of over 8,000 bytes, and a statement takes at most 20. */
  private static final int MAX_STATEMENTS = 380;

  private final Area scratch = Area.uniform("scratch");

  ScalarEmitter() {
    super("Fma.of", "(float) Math.sqrt");
  }

  String emit(Kernel kernel) {
    List<List<Step>> methods = Cutter.cut(kernel, MAX_STATEMENTS, field -> field, scratch);
    StringBuilder calls = new StringBuilder();
    StringBuilder parts = new StringBuilder();
    for (int m = 0; m < methods.size(); m++) {
      calls.append("      part%d(block, item);\n".formatted(m));
      parts.append("\n  private static void part%d(Block block, int item) {\n".formatted(m));
      MethodPrinter.fields(methods.get(m)).stream()
          .map(Field::area)
          .distinct()
          .forEach(area -> parts.append(locals(area)));
      parts.append(body(methods.get(m))).append("  }\n");
    }
    return """
        final class %sScalar implements Kernel {
          @Override
          public void run(Block block) {
            for (int item = 0; item < block.count; item++) {
        %s    }
          }
        %s}
        """
        .formatted(kernel.name(), calls, parts);
  }

  private static String locals(Area area) {
    String start =
        switch (area.access()) {
          case LANES -> "block.lanesAt + (item >> 3) * %d + (item & 7)".formatted(area.stride());
          case UNIFORM -> "0";
          case ROWS -> "block.%s[block.%1$sAt + item]".formatted(area.index());
        };
    return "    float[] %s = block.%s;\n    int %1$sAt = block.%2$sStart + %s;\n"
        .formatted(name(area), area.array(), start);
  }

  private static String name(Area area) {
    return area.array() + area.index();
  }

  @Override
  public String constant(float value) {
    return "(" + value + "f)";
  }

  @Override
  public String load(Field from) {
    int spacing = from.area().access() == Area.Access.ROWS ? 1 : BUNDLE;
    return "%s[%1$sAt + %d]".formatted(name(from.area()), from.word() * spacing);
  }
}
