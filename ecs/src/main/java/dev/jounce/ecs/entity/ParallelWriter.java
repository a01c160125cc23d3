package dev.jounce.ecs.entity;

import dev.jounce.ecs.lane.Lanes;

/**
 * Lets many threads record into one command buffer: {@code writer.at(first + row).destroy(entity)}.
 *
 * <p>Commands play in order of sort key. Those with equal keys play in the order in which one
 * thread would have run their jobs. So the resulting world, entity ids included, is the same on any
 * number of threads.
 */
public final class ParallelWriter {
  /** One thread's part. */
  static final class Lane extends Commands {
    Lane(Recording recording) {
      super(recording);
    }
  }

  private final Lanes<Lane> lanes;

  ParallelWriter(Recording recording) {
    lanes = new Lanes<>(() -> new Lane(recording));
  }

  /** Returns this thread's recorder, which uses this sort key until the thread calls here again. */
  public Commands at(int sortKey) {
    Lane lane = lanes.own();
    lane.recording.beginStretch(lane.tape, sortKey);
    return lane;
  }
}
