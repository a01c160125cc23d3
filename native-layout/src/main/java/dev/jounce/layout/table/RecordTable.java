package dev.jounce.layout.table;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemorySegment;

/**
 * Dense native records behind a fixed-capacity index-list.
 *
 * <p>A record's <em>id</em> is its entry in the index-list and never changes. Its <em>slot</em> is
 * its place in the blob, where active records come first; adding, removing, activating and
 * deactivating move records between slots. Every record starts with its id. Many threads may read
 * the table, and write to distinct records, while nobody changes its structure.
 */
public final class RecordTable implements AutoCloseable {
  private static final int ALIGNMENT = 64;
  private static final int FIRST_BLOB_RECORDS = 64;
  private static final int SMALL_BLOB_RECORDS = 512;
  private static final int NONE = -1;

  // An entry is a slot (or, while free, the next free id) and a generation, odd while in use.
  private static final long ENTRY_BYTES = 8;
  private static final long GENERATION = 4;

  private final GroupLayout layout;
  private final long recordBytes;
  private final int capacity;
  private final Arena indexArena = Arena.ofShared();
  private final MemorySegment index;
  private final float[] blank;
  private final float[] spare;
  private Arena blobArena = Arena.ofShared();
  private MemorySegment blob;
  private int size;
  private int activeCount;
  private int idLimit;
  private int firstFree = NONE;
  private long arrangement;

  /** Makes an empty table that can hold up to {@code capacity} records of the given layout. */
  public RecordTable(GroupLayout layout, int capacity) {
    this.layout = layout;
    this.recordBytes = layout.byteSize();
    this.capacity = capacity;
    this.blank = new float[(int) (recordBytes / Float.BYTES)];
    this.spare = new float[blank.length];
    this.index = indexArena.allocate(capacity * ENTRY_BYTES, ALIGNMENT);
    this.blob = blobArena.allocate(Math.min(capacity, FIRST_BLOB_RECORDS) * recordBytes, ALIGNMENT);
  }

  /** Has new records start with a value, rather than zero, in the float at a byte offset. */
  public void setDefault(long field, float value) {
    blank[Words.word(field)] = value;
  }

  /** Adds a record that has only its id and the defaults, and returns that id. */
  public int add(boolean active) {
    if (size == capacity) {
      throw new IllegalStateException("the table is full at " + capacity + " records");
    }
    if (size * recordBytes == blob.byteSize()) {
      reserve(1);
    }
    int id = firstFree == NONE ? idLimit++ : firstFree;
    if (id == firstFree) {
      firstFree = slot(id);
    }
    arrangement += active ? 1 : 0;
    int slot = size++;
    if (active) {
      move(activeCount, slot);
      slot = activeCount++;
    }
    nextGeneration(id);
    setSlot(id, slot);
    long start = slot * recordBytes;
    write(start, blank, 0, blank.length);
    setInt(start, id);
    return id;
  }

  /** Removes a record. Its id may be given out again, under a new generation. */
  public void remove(int id) {
    int hole = slot(id);
    if (hole < activeCount) {
      arrangement++;
      move(--activeCount, hole);
      hole = activeCount;
    }
    move(--size, hole);
    setSlot(id, firstFree);
    firstFree = id;
    nextGeneration(id);
  }

  /** Moves a record into or out of the active range; does nothing if it is there already. */
  public void setActive(int id, boolean active) {
    int slot = slot(id);
    if (active == slot < activeCount) {
      return;
    }
    swap(slot, active ? activeCount++ : --activeCount);
  }

  /** Exchanges the records in two slots. Each takes on the other's activity. */
  public void swap(int first, int second) {
    arrangement++;
    if (first != second) {
      read(first * recordBytes, spare, 0, spare.length);
      move(second, first);
      write(second * recordBytes, spare, 0, spare.length);
      setSlot(idAt(second), second);
    }
  }

  /** A number that changes whenever the active slots may have come to hold other records. */
  public long arrangement() {
    return arrangement;
  }

  public boolean isActive(int id) {
    return slot(id) < activeCount;
  }

  /** Whether the id names a record now. Any int may be asked about. */
  public boolean contains(int id) {
    return id >= 0 && id < idLimit && (generation(id) & 1) == 1;
  }

  /** A number that changes whenever the id is given out or taken back. */
  public int generation(int id) {
    return index.get(JAVA_INT_UNALIGNED, id * ENTRY_BYTES + GENERATION);
  }

  public int slot(int id) {
    return index.get(JAVA_INT_UNALIGNED, id * ENTRY_BYTES);
  }

  public int idAt(int slot) {
    return getInt(slot * recordBytes);
  }

  /** Where a record starts in the blob, in bytes. */
  public long start(int id) {
    return slot(id) * recordBytes;
  }

  /** Where a slot starts in the blob, in bytes. */
  public long startOfSlot(int slot) {
    return slot * recordBytes;
  }

  public int getInt(long at) {
    return blob.get(JAVA_INT_UNALIGNED, at);
  }

  public void setInt(long at, int value) {
    blob.set(JAVA_INT_UNALIGNED, at, value);
  }

  public float getFloat(long at) {
    return blob.get(JAVA_FLOAT_UNALIGNED, at);
  }

  public void setFloat(long at, float value) {
    blob.set(JAVA_FLOAT_UNALIGNED, at, value);
  }

  public double getDouble(long at) {
    return blob.get(JAVA_DOUBLE_UNALIGNED, at);
  }

  public void setDouble(long at, double value) {
    blob.set(JAVA_DOUBLE_UNALIGNED, at, value);
  }

  /**
   * Reads a word from each cache line of a part of some records. Those misses overlap, as they
   * would not between calls to copy. The caller must store the result, or the JIT drops the reads.
   */
  public int touch(long[] starts, int count, long from, long to) {
    int sum = 0;
    for (long line = from & -ALIGNMENT; line < to; line += ALIGNMENT) {
      for (int i = 0; i < count; i++) {
        sum += getInt(starts[i] + line);
      }
    }
    return sum;
  }

  /** Copies four-byte words of any type, bit for bit, out of the blob. */
  public void read(long at, float[] words, int first, int count) {
    MemorySegment.copy(blob, JAVA_FLOAT_UNALIGNED, at, words, first, count);
  }

  /** Copies four-byte words into the blob. */
  public void write(long at, float[] words, int first, int count) {
    MemorySegment.copy(words, first, blob, JAVA_FLOAT_UNALIGNED, at, count);
  }

  /** All slots, used or not. The segment is closed when the table grows. */
  public MemorySegment blob() {
    return blob;
  }

  public GroupLayout layout() {
    return layout;
  }

  public int capacity() {
    return capacity;
  }

  public int size() {
    return size;
  }

  public int activeCount() {
    return activeCount;
  }

  /** One more than the highest id ever given out. */
  public int idLimit() {
    return idLimit;
  }

  /** The native bytes held: the whole index-list and the whole blob. */
  public long bytesReserved() {
    return index.byteSize() + blob.byteSize();
  }

  /** The bytes of the live records and their entries. */
  public long bytesInUse() {
    return size * (recordBytes + ENTRY_BYTES);
  }

  public void transfer(Tape tape) {
    int count = tape.pass(size);
    int ids = tape.pass(idLimit);
    reserve(count - size);
    // An id that is given out afresh must have its first generation again.
    for (int id = ids; id < idLimit; id++) {
      index.set(JAVA_INT_UNALIGNED, id * ENTRY_BYTES + GENERATION, 0);
    }
    arrangement += tape.isLoading() ? 1 : 0;
    size = count;
    idLimit = ids;
    activeCount = tape.pass(activeCount);
    firstFree = tape.pass(firstFree);
    tape.pass(index, idLimit * ENTRY_BYTES);
    tape.pass(blob, size * recordBytes);
  }

  @Override
  public void close() {
    indexArena.close();
    blobArena.close();
  }

  /** Makes room for this many more records at once; they must be within the capacity. */
  @SuppressWarnings("MustBeClosedChecker") // The arena lives on in a field.
  public void reserve(int more) {
    if ((size + more) * recordBytes <= blob.byteSize()) {
      return;
    }
    Arena oldArena = blobArena;
    Arena arena = Arena.ofShared();
    blob =
        arena
            .allocate(Math.min(capacity, size + Math.max(growth(), more)) * recordBytes, ALIGNMENT)
            .copyFrom(blob);
    blobArena = arena;
    oldArena.close();
  }

  /** Growing closes an arena, which is slow, so a small blob grows faster than a large one. */
  private long growth() {
    return Math.max(size / 4, Math.clamp(size, FIRST_BLOB_RECORDS, SMALL_BLOB_RECORDS));
  }

  private void move(int from, int to) {
    if (from != to) {
      MemorySegment.copy(blob, from * recordBytes, blob, to * recordBytes, recordBytes);
      setSlot(idAt(to), to);
    }
  }

  private void setSlot(int id, int slot) {
    index.set(JAVA_INT_UNALIGNED, id * ENTRY_BYTES, slot);
  }

  private void nextGeneration(int id) {
    index.set(JAVA_INT_UNALIGNED, id * ENTRY_BYTES + GENERATION, generation(id) + 1);
  }
}
