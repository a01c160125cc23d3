package dev.jounce.kernels.emit;

import static dev.jounce.kernels.graph.Area.BUNDLE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Prints the methods that turn one row for each item into lanes, and back.
 *
 * <p>A square is transposed along its diagonals. Rearranging row i by {@code lane ^ i} puts every
 * element in the lane of its diagonal; blends, which are cheaper than rearranging, sort each lane's
 * elements among the vectors; rearranging vector j by {@code lane ^ j} finishes.
 */
final class TransposeEmitter {
  /** How many runs, eight words apart, one method may move. */
  static final int MAX_RUNS = 2;

  private static final int NARROW = 6;

  private final int lanes;
  private final StringBuilder code = new StringBuilder();
  private int values;

  TransposeEmitter(int lanes) {
    this.lanes = lanes;
  }

  /** The narrowest width on offer that holds {@code words}. */
  static int widthFor(int words) {
    return words <= NARROW ? NARROW : BUNDLE;
  }

  String emit() {
    code.append(
        """
        import jdk.incubator.vector.FloatVector;
        import jdk.incubator.vector.VectorMask;
        import jdk.incubator.vector.VectorShuffle;
        import jdk.incubator.vector.VectorSpecies;

        final class Transpose%d {
          private static final VectorSpecies<Float> S = FloatVector.SPECIES_%d;
        """
            .formatted(lanes, lanes * Float.SIZE));
    for (int i = 1; i < lanes; i++) {
      code.append(
          "  private static final VectorShuffle<Float> X%d = VectorShuffle.fromOp(S, i -> i ^ %1$d);\n"
              .formatted(i));
    }
    for (int bit = 1; bit < lanes; bit *= 2) {
      int mask = 0;
      for (int lane = 0; lane < lanes; lane++) {
        mask |= (lane & bit) == 0 ? 0 : 1 << lane;
      }
      code.append(
          "  private static final VectorMask<Float> M%d = VectorMask.fromLong(S, %d);\n"
              .formatted(bit, mask));
    }
    for (int width : new int[] {NARROW, BUNDLE}) {
      for (int runs = 1; runs <= MAX_RUNS; runs++) {
        method(true, width, runs);
        method(false, width, runs);
      }
    }
    return code.append("}\n").toString();
  }

  private void method(boolean gather, int width, int runs) {
    code.append(
        """

          static void %s%dx%d(
              Block block, float[] rows, int word, int[] index, int indexAt, int first, int stride) {
            float[] scratch = block.scratch;
            int start = block.scratchStart + first;
            for (int item = 0, count = block.count; item < count; item += %d) {
              int at = start + %s;
        """
            .formatted(
                gather ? "gather" : "scatter",
                width,
                runs,
                lanes,
                VectorEmitter.offset(lanes, "stride")));
    for (int lane = 0; lane < lanes; lane++) {
      code.append("      int row%d = index[indexAt + item + %1$d] + word;\n".formatted(lane));
    }
    for (int run = 0; run < runs; run++) {
      for (int start = 0; start < width; start += lanes) {
        int inRow = run * BUNDLE + start;
        int inLanes = run * width + start;
        int words = Math.min(lanes, width - start);
        IntFunction<String> row = i -> "rows, row%d + %d".formatted(i, inRow);
        IntFunction<String> column = i -> "scratch, at + %d".formatted((inLanes + i) * BUNDLE);
        if (gather) {
          transpose(row, lanes, column, words);
        } else {
          transpose(column, words, row, lanes);
        }
      }
    }
    code.append("    }\n  }\n");
  }

  private void transpose(
      IntFunction<String> from, int inputs, IntFunction<String> to, int outputs) {
    List<String> v = new ArrayList<>();
    for (int i = 0; i < lanes; i++) {
      // Missing inputs only fill words that nobody reads, so any vector will do for them.
      v.add(i < inputs ? value(cross("FloatVector.fromArray(S, " + from.apply(i) + ")", i)) : "");
    }
    for (int bit = lanes / 2; bit > 0; bit /= 2) {
      for (int i = 0; i < lanes; i++) {
        if ((i & bit) == 0) {
          String low = v.get(i);
          String high = v.get(i + bit);
          boolean wanted = (i + bit & -bit) < outputs;
          v.set(i, high.isEmpty() ? low : blend(low, high, bit));
          v.set(i + bit, high.isEmpty() || !wanted ? low : blend(high, low, bit));
        }
      }
    }
    // Last first: spare lanes repeat the last item's row, and must not have the last word on it.
    for (int i = outputs - 1; i >= 0; i--) {
      code.append("      %s.intoArray(%s);\n".formatted(cross(v.get(i), i), to.apply(i)));
    }
  }

  private String blend(String kept, String taken, int bit) {
    return value("%s.blend(%s, M%d)".formatted(kept, taken, bit));
  }

  private static String cross(String vector, int by) {
    return by == 0 ? vector : "%s.rearrange(X%d)".formatted(vector, by);
  }

  private String value(String expression) {
    code.append("      var v%d = %s;\n".formatted(values, expression));
    return "v" + values++;
  }
}
