package dev.jounce.ecs.entity;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Native blocks whose sizes are powers of two. Freed ones are kept for reuse. Thread-safe. */
final class BlockPool {
  static final ByteBuffer EMPTY = ByteBuffer.allocateDirect(0);

  private static final int SMALLEST = 64;
  private static final int SLAB = 64 << 10;
  private static final int LARGEST = 1 << 30;
  private static final Cleaner CLEANER = Cleaner.create();

  private final Arena arena = Arena.ofShared();
  private final Cleaner.Cleanable release = CLEANER.register(this, arena::close);
  private final List<List<ByteBuffer>> freeBySize =
      Stream.<List<ByteBuffer>>generate(ArrayList::new).limit(Integer.SIZE).toList();
  private long reserved;

  /** Returns at least this many bytes, which hold whatever their last user left. */
  synchronized ByteBuffer take(long bytes) {
    if (bytes > LARGEST) {
      throw new IllegalArgumentException("a buffer holds at most 1 GiB, but needs " + bytes);
    }
    int size = Integer.highestOneBit((int) Math.max(bytes, SMALLEST) - 1) << 1;
    List<ByteBuffer> free = freeOf(size);
    if (free.isEmpty()) {
      MemorySegment slab = arena.allocate(Math.max(size, SLAB), SMALLEST);
      reserved += slab.byteSize();
      for (long at = slab.byteSize() - size; at >= 0; at -= size) {
        free.add(slab.asSlice(at, size).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
      }
    }
    return free.removeLast();
  }

  synchronized void give(ByteBuffer block) {
    if (block.capacity() > 0) {
      freeOf(block.capacity()).add(block);
    }
  }

  synchronized long bytesReserved() {
    return reserved;
  }

  synchronized void close() {
    freeBySize.forEach(List::clear);
    reserved = 0;
    release.clean();
  }

  private List<ByteBuffer> freeOf(int size) {
    return freeBySize.get(Integer.numberOfTrailingZeros(size));
  }
}
