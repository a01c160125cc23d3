package dev.jounce.gpu.solver;

import dev.jounce.gpu.driver.DeviceBuffer;
import dev.jounce.gpu.driver.DeviceKernel;
import dev.jounce.gpu.driver.HostBuffer;
import dev.jounce.gpu.driver.Session;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.pass.Routines.Part;
import dev.jounce.solver.pass.Schedule;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A table's records on the device. There they lie by id, so that moves between slots cost nothing.
 *
 * <p>The host keeps a mirror of what the device holds, and sends the records that differ from it.
 * So nothing that writes records has to say so. No record is all zeros, which is how the mirror
 * marks those that the device lacks.
 */
final class ResidentTable {
  private static final int BLOCK = 512;

  /** What one work-item of the placing kernel copies. */
  private static final int PART_BYTES = 16;

  final DeviceBuffer records;

  private final RecordTable table;
  private final Workers workers;
  private final long recordBytes;
  private final DeviceBuffer incoming;
  private final HostBuffer mirror;
  private final HostBuffer packed;
  private final AtomicInteger changedCount = new AtomicInteger();
  private final AtomicInteger packedCount = new AtomicInteger();
  private final Task compare = this::compare;
  private final Task pack = this::pack;

  // The candidates are the active records and then the extra ones.
  private int[] extraIds = {};
  private int candidates;
  private boolean[] changed = {};

  /** How many records, from the first, go straight from the table's own segment. */
  private int direct;

  ResidentTable(Session session, RecordTable table, Workers workers) {
    this.table = table;
    this.workers = workers;
    recordBytes = table.layout().byteSize();
    records = new DeviceBuffer(session);
    incoming = new DeviceBuffer(session);
    mirror = new HostBuffer(session);
    packed = new HostBuffer(session);
  }

  /** Sends the active records that have changed. {@link #place} must follow. */
  void send() {
    send(extraIds, 0);
  }

  /** Likewise, along with some that may be inactive. No id may be given twice. */
  void send(int[] ids, int count) {
    extraIds = ids;
    candidates = table.activeCount() + count;
    reserve();
    int blocks = Math.ceilDiv(candidates, BLOCK);
    changedCount.set(0);
    packedCount.set(0);
    workers.run(compare, 0, blocks);
    // Packing most of a table would cost more than sending the rest of it too.
    direct = 2L * changedCount.get() > table.activeCount() ? table.activeCount() : 0;
    packed.reserve(((direct > 0 ? 0 : changedCount.get()) + (long) count) * recordBytes);
    workers.run(pack, direct / BLOCK, blocks);
    incoming.reserve((direct + packedCount.get()) * recordBytes);
    incoming.write(table.blob(), direct * recordBytes);
    incoming.append(packed.segment(), direct * recordBytes, packedCount.get() * recordBytes);
  }

  /** Has the device put what was sent in its places. */
  void place(DeviceKernel kernel) {
    int count = direct + packedCount.get();
    int parts = (int) (recordBytes / PART_BYTES);
    if (count > 0) {
      kernel.with(incoming).with(records).with(parts).with(count).launch((long) count * parts);
    }
  }

  /** Takes in a part of a record that the device has changed, and returns where the next starts. */
  long accept(int id, Part part, MemorySegment results, long at) {
    long bytes = part.end() - part.start();
    MemorySegment.copy(results, at, table.blob(), table.start(id) + part.start(), bytes);
    MemorySegment.copy(results, at, mirror.segment(), id * recordBytes + part.start(), bytes);
    return at + bytes;
  }

  private void reserve() {
    long bytes = table.idLimit() * recordBytes;
    boolean lost = records.reserve(bytes);
    if (!mirror.reserve(bytes) && lost) {
      mirror.segment().fill((byte) 0);
    }
    if (changed.length < candidates) {
      changed = new boolean[Schedule.withHeadroom(candidates)];
    }
  }

  private void compare(int block, int worker) {
    MemorySegment blob = table.blob();
    MemorySegment held = mirror.segment();
    int active = table.activeCount();
    int found = 0;
    for (int i = block * BLOCK, end = Math.min(candidates, i + BLOCK); i < end; i++) {
      int slot = slot(i);
      long from = slot * recordBytes;
      long to = table.idAt(slot) * recordBytes;
      changed[i] =
          (i < active || slot >= active)
              && MemorySegment.mismatch(blob, from, from + recordBytes, held, to, to + recordBytes)
                  >= 0;
      if (changed[i]) {
        MemorySegment.copy(blob, from, held, to, recordBytes);
        found += i < active ? 1 : 0;
      }
    }
    changedCount.addAndGet(found);
  }

  /** Blocks take their places in any order, since each record names its own. */
  private void pack(int block, int worker) {
    int first = Math.max(direct, block * BLOCK);
    int end = Math.min(candidates, (block + 1) * BLOCK);
    int found = 0;
    for (int i = first; i < end; i++) {
      found += changed[i] ? 1 : 0;
    }
    long at = packedCount.getAndAdd(found) * recordBytes;
    for (int i = first; i < end; i++) {
      if (changed[i]) {
        MemorySegment.copy(table.blob(), slot(i) * recordBytes, packed.segment(), at, recordBytes);
        at += recordBytes;
      }
    }
  }

  private int slot(int candidate) {
    int active = table.activeCount();
    return candidate < active ? candidate : table.slot(extraIds[candidate - active]);
  }
}
