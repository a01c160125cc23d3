package dev.jounce.kernels.emit;

import static dev.jounce.kernels.graph.Area.BUNDLE;
import static java.util.stream.Collectors.joining;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Area.Access;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real.Field;
import dev.jounce.kernels.graph.Real.Op;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Prints a kernel as Vector API code. It runs in stages, each over the whole block: rows are
 * transposed into scratch lanes, small straight-line methods work on those, and the results are
 * transposed back.
 *
 * <p>Only forms known to compile well on every supported JDK are used. No vector is passed or
 * returned, constants are static fields, and lanes are in arrays.
 */
final class VectorEmitter implements MethodPrinter {
  /** C1 gives up on a much larger method, which may then never reach C2. */
  private static final int MAX_STATEMENTS = 88;

  private final int lanes;
  private final Area scratch = Area.lanes("scratch", 0);
  private final Map<Field, Field> transposed = new HashMap<>();
  private final Map<Float, String> constants = new LinkedHashMap<>();

  /** Runs of words, eight apart, that one transposition moves between a row and scratch lanes. */
  private record Window(Field first, int width, Field lanes, int runs) {
    boolean leadsTo(Window next) {
      return runs < TransposeEmitter.MAX_RUNS
          && next.first.equals(first.area().real(first.word() + runs * BUNDLE))
          && next.width == width
          && next.lanes.word() == lanes.word() + runs * width;
    }
  }

  VectorEmitter(int lanes) {
    this.lanes = lanes;
  }

  String emit(Kernel kernel) {
    List<Window> gathers = windows(kernel.loads());
    List<Window> scatters = windows(kernel.stores().keySet());
    List<List<Step>> methods = Cutter.cut(kernel, MAX_STATEMENTS, this::place, scratch);

    List<String> stages = new ArrayList<>();
    StringBuilder parts = new StringBuilder();
    gathers.forEach(window -> stages.add(transposition("gather", window)));
    for (int m = 0; m < methods.size(); m++) {
      stages.add("stage" + m + "(block)");
      parts.append(part(m, methods.get(m)));
    }
    scatters.forEach(window -> stages.add(transposition("scatter", window)));
    return classSource(kernel.name(), stages, parts);
  }

  /** The floats of scratch that one bundle needs; known once the kernel has been printed. */
  int scratchStride() {
    return scratch.stride();
  }

  /** Covers the fields that lie in rows with windows, and gives those fields scratch lanes. */
  private List<Window> windows(Collection<Field> fields) {
    Map<Area, TreeSet<Integer>> words = new LinkedHashMap<>();
    for (Field field : fields) {
      if (field.area().access() == Access.ROWS) {
        words.computeIfAbsent(field.area(), _ -> new TreeSet<>()).add(field.word());
      }
    }
    List<Window> windows = new ArrayList<>();
    words.forEach(
        (area, left) -> {
          while (!left.isEmpty()) {
            int first = area.windowStart(left.first());
            int span = left.headSet(first + BUNDLE).last() - first + 1;
            append(windows, window(area.real(first), TransposeEmitter.widthFor(span)));
            left.headSet(first + BUNDLE).clear();
          }
        });
    return windows;
  }

  private static void append(List<Window> windows, Window next) {
    if (!windows.isEmpty() && windows.getLast().leadsTo(next)) {
      Window last = windows.removeLast();
      windows.add(new Window(last.first, last.width, last.lanes, last.runs + 1));
    } else {
      windows.add(next);
    }
  }

  private Window window(Field first, int width) {
    List<Field> row = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      row.add(first.area().real(first.word() + i));
    }
    // Words that were gathered are updated where they lie.
    if (row.stream().noneMatch(transposed::containsKey)) {
      row.forEach(field -> transposed.put(field, scratch.newReal()));
    }
    Field start = place(first);
    for (int i = 0; i < width; i++) {
      if (place(row.get(i)).word() != start.word() + i) {
        throw new IllegalArgumentException("a row is read and written in windows that differ");
      }
    }
    return new Window(first, width, start, 1);
  }

  private Field place(Field field) {
    return transposed.getOrDefault(field, field);
  }

  private String transposition(String direction, Window window) {
    Area rows = window.first.area();
    return "Transpose%d.%s%s(block, block.%s, block.%4$sStart + %d, block.%s, block.%6$sAt, %d, %d)"
        .formatted(
            lanes,
            direction,
            window.width + "x" + window.runs,
            rows.array(),
            window.first.word(),
            rows.index(),
            window.lanes.word() * BUNDLE,
            scratch.stride());
  }

  private String part(int number, List<Step> steps) {
    Map<Area, IntSummaryStatistics> areas = new LinkedHashMap<>();
    for (Field field : MethodPrinter.fields(steps)) {
      areas.computeIfAbsent(field.area(), _ -> new IntSummaryStatistics()).accept(field.word());
    }
    // With both ends checked first, C2 drops every other check and need not load values early.
    StringBuilder checks = new StringBuilder();
    areas.forEach(
        (area, words) -> {
          for (int word : new int[] {words.getMin(), words.getMax()}) {
            checks.append(
                "    Objects.checkIndex(%sAt + %d, %1$s.length - %d);\n"
                    .formatted(area.array(), word * BUNDLE, lanes - 1));
          }
        });
    // HotSpot calls in C2 after 5,000 calls, or after 1,024 if the method loops enough. The empty
    // loop, which C2 removes, spares warm-up most of the calls at a hundredth of the speed.
    return """

          private static void stage%d(Block block) {
            for (int item = 0; item < block.count; item += %d) {
              part%1$d(block, item);
            }
          }

          private static void part%1$d(Block block, int item) {
            for (int i = 0; i < 14; i++) {}
        %s%s%s  }
        """
        .formatted(
            number,
            lanes,
            areas.keySet().stream().map(this::locals).collect(joining()),
            checks,
            body(steps));
  }

  private String locals(Area area) {
    String start = "";
    if (area.access() == Access.LANES) {
      start = (area.equals(scratch) ? " + " : " + block.lanesAt + ") + offset(lanes, area.stride());
    }
    return "    float[] %s = block.%1$s;\n    int %1$sAt = block.%1$sStart%s;\n"
        .formatted(area.array(), start);
  }

  /** An expression for where the lanes of {@code item} start. */
  static String offset(int lanes, Object stride) {
    return "(item >> 3) * " + stride + (lanes < BUNDLE ? " + (item & 7)" : "");
  }

  private String classSource(String name, List<String> stages, CharSequence parts) {
    StringBuilder fields = new StringBuilder();
    constants.forEach(
        (value, field) ->
            fields.append(
                "  private static final FloatVector %s = FloatVector.broadcast(S, %sf);\n"
                    .formatted(field, value)));
    return """
        import java.util.Objects;
        import jdk.incubator.vector.FloatVector;
        import jdk.incubator.vector.VectorSpecies;

        final class %sVector%d implements Kernel {
          private static final VectorSpecies<Float> S = FloatVector.SPECIES_%d;
          private static final Class<? extends FloatVector> EXACT = FloatVector.zero(S).getClass();

        %s
          @Override
          public void run(Block block) {
        %s  }
        %s}
        """
        .formatted(
            name,
            lanes,
            lanes * Float.SIZE,
            fields,
            stages.stream().map("    %s;\n"::formatted).collect(joining()),
            parts);
  }

  @Override
  public String constant(float value) {
    return constants.computeIfAbsent(value, _ -> "C" + constants.size());
  }

  @Override
  public String load(Field from) {
    return "FloatVector.fromArray(S, %s)".formatted(address(from));
  }

  @Override
  public String store(Field to, String value) {
    return "%s.intoArray(%s)".formatted(value, address(to));
  }

  private static String address(Field field) {
    return "%s, %1$sAt + %d".formatted(field.area().array(), field.word() * BUNDLE);
  }

  @Override
  public String compute(Op op, List<String> operands) {
    String form =
        switch (op) {
          case ADD -> "%s.add(%s)";
          case SUB -> "%s.sub(%s)";
          case MUL -> "%s.mul(%s)";
          case DIV -> "%s.div(%s)";
          case FMA -> "%s.fma(%s, %s)";
          case NEG -> "%s.neg()";
          case SQRT -> "%s.sqrt()";
          case SELECT -> "%4$s.blend(%3$s, %1$s.lt(%2$s))";
        };
    // JDK 22's C2 boxes a vector if it learns its exact class too late. The cast, which costs
    // nothing in the end, tells it at once. Given an Object, javac checks the call only once.
    return "(FloatVector) EXACT.cast((Object) " + form.formatted(operands.toArray()) + ")";
  }
}
