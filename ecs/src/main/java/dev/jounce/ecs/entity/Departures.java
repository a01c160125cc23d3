package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.storage.ComponentType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes entities out of their rows, to another archetype or for good.
 *
 * <p>The entity table changes at once, but the chunks only by the next {@link #settle}, which must
 * come before anything else looks at a chunk. So a loop that makes the same change to many entities
 * has neighbouring rows copied as blocks, and never fills a hole with a row that is about to leave
 * too.
 */
final class Departures {
  /** Past this many rows, the next new chunk settles, so that emptied chunks are soon reused. */
  private static final int PATIENCE = 4096;

  /** No place, since no chunk has a row this high. */
  private static final int NO_RUN = -1;

  /** The chunk that the last entity moved to. */
  private @Nullable Chunk target;

  private final Store store;
  private final EntityTable table;

  /** The change that the waiting rows share: a type and its edge, or null for being destroyed. */
  private @Nullable ComponentType type;

  private @Nullable RowCopier edge;

  /** The holes that closed runs of neighbouring rows have left: a place, then a length. */
  private int[] runs = new int[48];

  private int runInts;
  private int waiting;

  // The open run, as places: where it began, and the next to continue it.
  private int firstFrom;
  private int nextFrom = NO_RUN;
  private int nextTo;
  private int endTo;
  private boolean hasReferences;

  /** Where the type's columns start in the target, or negative if it has none there. */
  private int start;

  Departures(Store store, EntityTable table) {
    this.store = store;
    this.table = table;
  }

  /** Adds a component that the entity at this place lacks. */
  void add(long entity, int place, ComponentType added, Object value) {
    int row = move(entity, place, added);
    Chunk chunk = target();
    if (start >= 0) {
      added.write(chunk.memory(), start, chunk.capacity(), row, value);
    } else {
      chunk.write(added, row, value);
    }
  }

  /**
   * Adds the type if the entity at this place lacks it, or else removes it. Returns the new row.
   */
  int move(long entity, int place, ComponentType toggled) {
    if (place != nextFrom || toggled != type || nextTo == endTo) {
      beginMove(join(entity, place, toggled), toggled);
    }
    int to = nextTo;
    table.move(entity, to);
    nextFrom++;
    nextTo = to + 1;
    if (hasReferences) {
      settle();
    }
    return EntityTable.row(to);
  }

  /** The chunk in which {@link #move} gave a row. */
  Chunk target() {
    return requireNonNull(target);
  }

  void destroy(long entity, int place) {
    if (place != nextFrom || type != null) {
      begin(join(entity, place, null), null, null);
    }
    table.destroy(entity);
    nextFrom++;
    if (hasReferences) {
      settle();
    }
  }

  /** Returns the entity's place, after settling unless this change can join those that wait. */
  private int join(long entity, int place, @Nullable ComponentType toggled) {
    Chunk chunk = table.chunk(place);
    boolean joins =
        toggled == type
            && (edge == null || edge.source == chunk.archetype)
            && (waiting < PATIENCE || chunk == table.chunk(firstFrom));
    if (nextFrom == NO_RUN || joins) {
      return place;
    }
    settleRuns();
    return table.place(entity);
  }

  void settle() {
    if (nextFrom != NO_RUN) {
      settleRuns();
    }
  }

  private void beginMove(int place, ComponentType toggled) {
    RowCopier way = store.toggle(table.chunk(place).archetype, toggled);
    begin(place, toggled, way);
    Chunk chunk = store.chunkWithRoom(way.target);
    target = chunk;
    start = way.target.has(toggled) ? way.target.start(toggled) : -1;
    nextTo = EntityTable.place(chunk, chunk.size);
    endTo = EntityTable.place(chunk, way.target.capacity);
    hasReferences |= way.target.references.length > 0;
  }

  private void begin(int place, @Nullable ComponentType toggled, @Nullable RowCopier way) {
    closeRun();
    type = toggled;
    edge = way;
    firstFrom = place;
    nextFrom = place;
    hasReferences = table.chunk(place).archetype.references.length > 0;
  }

  private void closeRun() {
    if (nextFrom == NO_RUN) {
      return;
    }
    int rows = nextFrom - firstFrom;
    if (runInts == runs.length) {
      runs = Arrays.copyOf(runs, 2 * runInts);
    }
    runs[runInts++] = firstFrom;
    runs[runInts++] = rows;
    waiting += rows;
    Chunk from = table.chunk(firstFrom);
    int row = EntityTable.row(firstFrom);
    from.holes += rows;
    if (edge != null) {
      Chunk to = target();
      int toRow = to.size;
      to.archetype.grow(to, rows);
      edge.copy(from.memory(), row, to.memory(), toRow, rows);
      if (hasReferences) {
        from.moveReferences(row, to, toRow);
      }
    } else if (hasReferences) {
      from.dropReferences(row);
    }
    nextFrom = NO_RUN;
  }

  private void settleRuns() {
    closeRun();
    for (int i = 0; i < runInts; i += 2) {
      Chunk chunk = table.chunk(runs[i]);
      if (chunk.holes > 0) {
        fill(chunk, EntityTable.row(runs[i]), runs[i + 1]);
      }
    }
    runInts = 0;
    waiting = 0;
  }

  /** Fills a run's rows from the chunk's last ones, and drops the holes at its end. */
  private void fill(Chunk chunk, int first, int rows) {
    int size = chunk.holes == chunk.size ? 0 : chunk.size;
    for (int row = first; row < first + rows && row < size; size--) {
      int last = size - 1;
      long entity = chunk.entity(last);
      if (last != row && table.isAt(entity, EntityTable.place(chunk, last))) {
        chunk.archetype.self.copy(chunk.memory(), last, chunk.memory(), row);
        chunk.moveReferences(last, chunk, row);
        table.move(entity, EntityTable.place(chunk, row++));
      }
    }
    if (size < chunk.size) {
      chunk.holes -= chunk.size - size;
      store.shrink(chunk, size);
    }
  }
}
