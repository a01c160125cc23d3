package dev.jounce.bench.inspect;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** How rows are printed. Cells are names and numbers, so none needs quoting. */
enum Format {
  TEXT,
  CSV;

  /** Rows are made as they are needed, since a table's text may be larger than the heap. */
  void print(List<String> headings, int count, IntFunction<List<String>> rows, PrintWriter out) {
    int[] widths = headings.stream().mapToInt(String::length).toArray();
    for (int row = 0; row < count && this == TEXT; row++) {
      List<String> cells = rows.apply(row);
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], cells.get(i).length());
      }
    }
    out.println(line(headings, widths));
    // An error means that the reader has gone, as `head` does.
    for (int row = 0; row < count && !out.checkError(); row++) {
      out.println(line(rows.apply(row), widths));
    }
  }

  private String line(List<String> cells, int[] widths) {
    if (this == CSV) {
      return String.join(",", cells);
    }
    return String.join(
        "  ",
        IntStream.range(0, widths.length)
            .mapToObj(i -> " ".repeat(widths[i] - cells.get(i).length()) + cells.get(i))
            .toList());
  }
}
