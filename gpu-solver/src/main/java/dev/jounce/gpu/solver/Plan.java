package dev.jounce.gpu.solver;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.jounce.gpu.driver.DeviceBuffer;
import dev.jounce.gpu.driver.HostBuffer;
import dev.jounce.gpu.driver.Session;
import dev.jounce.solver.graph.Colors;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.pass.Routines;
import dev.jounce.solver.pass.Schedule;
import java.lang.foreign.MemorySegment;

/**
 * The schedule as the device reads it: the records' ids, the rounds, and the blocks.
 *
 * <p>A <em>round</em> is a run of blocks that can be solved at once: a colour, or one record of the
 * overflow. A <em>launch</em> is one wide round, or any number of thin ones in one work-group.
 */
final class Plan {
  /** A work-group gets through this many blocks in about the time that a launch takes. */
  private static final int THIN_BLOCKS = 8;

  /** The ints of a {@code Block} in constraints.cl. */
  private static final int BLOCK_INTS = 7;

  /** Rounds are named by their place in the plan. */
  static final class Launch {
    int firstRound;
    int endRound;

    /** How many blocks its one round has, or 0 if its rounds are thin. */
    int wideBlocks;

    boolean anyCold;
    boolean anyBouncy;
  }

  final DeviceBuffer buffer;

  private final Schedule schedule;
  private final HostBuffer host;
  private final Launch[] launches = new Launch[Colors.OVERFLOW + 1];
  private int launchCount;
  private int nextRound;
  private int blocksAt;
  private long resultWords;

  Plan(Session session, Schedule schedule) {
    this.schedule = schedule;
    buffer = new DeviceBuffer(session);
    host = new HostBuffer(session);
    for (int i = 0; i < launches.length; i++) {
      launches[i] = new Launch();
    }
  }

  /** Follows a change of the schedule, and sends the result. */
  void rebuild() {
    int blocks = schedule.blockCount();
    int overflow = schedule.firstBlock(Colors.OVERFLOW);
    blocksAt = schedule.itemCount() + Colors.OVERFLOW + (blocks - overflow) + 1;
    long bytes = (blocksAt + (long) blocks * BLOCK_INTS) * Integer.BYTES;
    host.reserve(bytes);
    MemorySegment.copy(schedule.ids(), 0, host.segment(), JAVA_INT, 0, schedule.itemCount());

    launchCount = 0;
    resultWords = 0;
    nextRound = schedule.itemCount();
    for (int color = 0; color < Colors.OVERFLOW; color++) {
      addRound(schedule.firstBlock(color), schedule.firstBlock(color + 1));
    }
    for (int block = overflow; block < blocks; block++) {
      addRound(block, block + 1);
    }
    set(nextRound, blocks);
    buffer.reserve(bytes);
    buffer.write(host.segment(), bytes);
  }

  int launchCount() {
    return launchCount;
  }

  Launch launch(int number) {
    return launches[number];
  }

  int blocksAt() {
    return blocksAt;
  }

  /** The size of all contacts' and joints' results. */
  long resultBytes() {
    return resultWords * Float.BYTES;
  }

  /** Where the results of a block start, in bytes. */
  long resultsAt(int block) {
    int word = host.segment().getAtIndex(JAVA_INT, blocksAt + (block + 1L) * BLOCK_INTS - 1);
    return Integer.toUnsignedLong(word) * Float.BYTES;
  }

  private void addRound(int firstBlock, int endBlock) {
    int size = endBlock - firstBlock;
    if (size == 0) {
      return;
    }
    boolean wide = size > THIN_BLOCKS;
    if (wide || launchCount == 0 || launches[launchCount - 1].wideBlocks > 0) {
      Launch started = launches[launchCount++];
      started.firstRound = nextRound;
      started.wideBlocks = wide ? size : 0;
      started.anyCold = false;
      started.anyBouncy = false;
    }
    Launch launch = launches[launchCount - 1];
    set(nextRound++, firstBlock);
    launch.endRound = nextRound;
    for (int block = firstBlock; block < endBlock; block++) {
      launch.anyCold |= Kind.isCold(schedule.kind(block));
      launch.anyBouncy |= Kind.isBouncy(schedule.kind(block));
      addBlock(block);
    }
  }

  private void addBlock(int block) {
    int kind = schedule.kind(block);
    long at = blocksAt + (long) block * BLOCK_INTS;
    set(at++, Sources.routine(kind));
    set(at++, Kind.isCold(kind) ? 1 : 0);
    set(at++, Kind.isBouncy(kind) ? 1 : 0);
    set(at++, schedule.count(block));
    set(at++, schedule.firstItem(block));
    set(at++, schedule.lanesAt(block));
    set(at, (int) resultWords);
    Routines routines = Routines.of(kind);
    int more = routines.moreOutput() == null ? 0 : routines.moreOutput().words();
    resultWords += (long) schedule.count(block) * (routines.output().words() + more);
  }

  private void set(long index, int value) {
    host.segment().setAtIndex(JAVA_INT, index, value);
  }
}
