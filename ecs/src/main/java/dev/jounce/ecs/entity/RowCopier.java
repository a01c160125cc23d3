package dev.jounce.ecs.entity;

import dev.jounce.ecs.storage.Cell;
import dev.jounce.ecs.storage.ComponentType;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Copies the entity and the cells that two archetypes share, from rows of one to the other's. */
final class RowCopier {
  /** With fewer rows, a block copy costs more to set up than it saves. */
  private static final int BLOCK_ROWS = 8;

  final Archetype source;
  final Archetype target;

  /** For each column: its width, and the bytes at which it starts in the source and the target. */
  private final int[] columns;

  RowCopier(Archetype source, Archetype target) {
    this.source = source;
    this.target = target;
    IntStream.Builder shared = IntStream.builder().add(Long.BYTES).add(0).add(0);
    for (ComponentType type : source.types) {
      if (type.kind() == ComponentType.Kind.DATA && target.has(type)) {
        for (Cell cell : type.cells()) {
          shared
              .add(cell.width())
              .add(source.start(type) + cell.offset() * source.capacity)
              .add(target.start(type) + cell.offset() * target.capacity);
        }
      }
    }
    columns = shared.build().toArray();
  }

  void copy(ByteBuffer from, int fromRow, ByteBuffer to, int toRow) {
    for (int i = 0; i < columns.length; i += 3) {
      if (columns[i] == Integer.BYTES) {
        int value = from.getInt(columns[i + 1] + fromRow * Integer.BYTES);
        to.putInt(columns[i + 2] + toRow * Integer.BYTES, value);
      } else {
        long value = from.getLong(columns[i + 1] + fromRow * Long.BYTES);
        to.putLong(columns[i + 2] + toRow * Long.BYTES, value);
      }
    }
  }

  void copy(ByteBuffer from, int fromRow, ByteBuffer to, int toRow, int rows) {
    if (rows < BLOCK_ROWS) {
      for (int row = 0; row < rows; row++) {
        copy(from, fromRow + row, to, toRow + row);
      }
      return;
    }
    for (int i = 0; i < columns.length; i += 3) {
      int width = columns[i];
      to.put(columns[i + 2] + toRow * width, from, columns[i + 1] + fromRow * width, rows * width);
    }
  }
}
