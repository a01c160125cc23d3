package dev.jounce.ecs.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * A thread-safe bump allocator of native memory. {@link #rewind} frees everything at once and keeps
 * the blocks for reuse. Allocations are zeroed and at most 1 GiB each.
 *
 * <p>Its arrays throw once it has been rewound. A bare segment cannot know: it stays memory-safe,
 * but later allocations overwrite it.
 */
public final class RewindableAllocator implements SegmentAllocator, AutoCloseable {
  private static final long FIRST_BLOCK = 64 << 10;
  private static final long LARGEST_DOUBLING = 64 << 20;
  private static final long LARGEST = 1 << 30;
  private static final Cleaner CLEANER = Cleaner.create();

  private final Arena arena = Arena.ofShared();
  private final Cleaner.Cleanable release = CLEANER.register(this, arena::close);
  private final List<MemorySegment> blocks = new ArrayList<>();
  private int current;
  private long used;
  private long reserved;
  private long rewinds;

  /** Makes an allocator, which reserves nothing until it is used. */
  public RewindableAllocator() {}

  @Override
  public MemorySegment allocate(long byteSize, long byteAlignment) {
    if (byteSize < 0 || byteSize > LARGEST) {
      throw new IllegalArgumentException("byteSize must be from 0 to 1 GiB, but is " + byteSize);
    }
    if (Long.bitCount(byteAlignment) != 1 || byteAlignment < 0 || byteAlignment > LARGEST) {
      throw new IllegalArgumentException(
          "byteAlignment must be a power of two up to 1 GiB, but is " + byteAlignment);
    }
    return bump(byteSize, byteAlignment).fill((byte) 0);
  }

  /** Allocates an array of records. */
  public <T extends Record> NativeArray<T> array(Class<T> type, int length) {
    return new NativeArray<>(type, this, length);
  }

  /** Allocates an array of {@code int}. */
  public IntArray ints(int length) {
    return new IntArray(this, length);
  }

  /** Allocates an array of {@code long}, such as entities. */
  public LongArray longs(int length) {
    return new LongArray(this, length);
  }

  /** Allocates an array of {@code float}. */
  public FloatArray floats(int length) {
    return new FloatArray(this, length);
  }

  /** Frees every allocation. */
  public synchronized void rewind() {
    current = 0;
    used = 0;
    rewinds++;
  }

  /** Returns the native bytes held, which never fall before {@link #close}. */
  public synchronized long bytesReserved() {
    return reserved;
  }

  /** Returns the memory to the system. An allocator that becomes unreachable does so too. */
  @Override
  public synchronized void close() {
    rewind();
    blocks.clear();
    reserved = 0;
    release.clean();
  }

  ByteBuffer elements(int length, int width) {
    if (length < 0) {
      throw new IllegalArgumentException("length must not be negative, but is " + length);
    }
    return allocate((long) length * width, Long.BYTES)
        .asByteBuffer()
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  long rewinds() {
    return rewinds;
  }

  void requireRewinds(long expected) {
    if (rewinds != expected) {
      throw new IllegalStateException("the array is gone: its allocator has been rewound");
    }
  }

  private synchronized MemorySegment bump(long size, long alignment) {
    while (true) {
      if (current == blocks.size()) {
        long grown = Math.clamp(reserved, FIRST_BLOCK, LARGEST_DOUBLING);
        blocks.add(arena.allocate(Math.max(grown, Long.highestOneBit(size + alignment) << 1), 64));
        reserved += blocks.getLast().byteSize();
      }
      MemorySegment block = blocks.get(current);
      long start = used + (-(block.address() + used) & (alignment - 1));
      if (start + size <= block.byteSize()) {
        used = start + size;
        return block.asSlice(start, size);
      }
      current++;
      used = 0;
    }
  }
}
