package dev.jounce.bench.inspect;

import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;

/** One number of a record, named as C would reach it, such as {@code points[0].anchorA[2]}. */
record Column(String name, long offset, VarHandle reader) {
  /** Every number of a layout, in order. A union gives those of each of its members. */
  static List<Column> allOf(GroupLayout record) {
    var columns = new ArrayList<Column>();
    collect(record, "", 0, columns);
    return columns;
  }

  /** The shortest text that reads back as the same value. */
  String text(MemorySegment records, long startOfRecord) {
    Object value = reader.get(records, startOfRecord + offset);
    return String.valueOf(value);
  }

  private static void collect(MemoryLayout layout, String name, long offset, List<Column> columns) {
    switch (layout) {
      case ValueLayout value -> columns.add(new Column(name, offset, value.varHandle()));
      case SequenceLayout array -> {
        MemoryLayout element = array.elementLayout();
        for (long i = 0; i < array.elementCount(); i++) {
          collect(element, name + "[" + i + "]", offset + i * element.byteSize(), columns);
        }
      }
      case GroupLayout group -> {
        for (int i = 0; i < group.memberLayouts().size(); i++) {
          MemoryLayout member = group.memberLayouts().get(i);
          String path = (name.isEmpty() ? "" : name + ".") + member.name().orElse("");
          collect(member, path, offset + group.byteOffset(PathElement.groupElement(i)), columns);
        }
      }
      case PaddingLayout _ -> {}
    }
  }
}
