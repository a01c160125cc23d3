package dev.jounce.ecs.entity;

import dev.jounce.ecs.job.JobHandle;

/** The jobs that read and write one component. */
final class Usage {
  JobHandle writers = JobHandle.NONE;
  JobHandle readers = JobHandle.NONE;

  /** What must be done before the component may be read, or written. */
  JobHandle conflicts(boolean write) {
    return write ? writers.and(readers) : writers;
  }

  void add(JobHandle job, boolean write) {
    if (write) {
      writers = writers.and(job);
    } else {
      readers = readers.and(job);
    }
  }
}
