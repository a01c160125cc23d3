package dev.jounce.solver.cpu;

import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.Uniforms;
import dev.jounce.solver.kernel.Workspace;
import dev.jounce.solver.pass.Schedule;
import dev.jounce.solver.work.PerWorker;

/** Each worker's kernel arguments, and the lanes and body rows that they share. */
final class Blocks {
  private final Workspace workspace;

  private final PerWorker<Block> blocks;

  Blocks(int workerCount, Uniforms uniforms) {
    workspace = new Workspace(uniforms);
    blocks = new PerWorker<>(workerCount, _ -> new Block(workspace));
  }

  Block of(int worker) {
    return blocks.of(worker);
  }

  void reserveLanes(int floats) {
    if (workspace.lanes.capacity() < floats) {
      workspace.lanes.allocate(Schedule.withHeadroom(floats));
      blocks.forEach(Block::refresh);
    }
  }

  void allocateRows(int floats) {
    workspace.allocateRows(floats);
    blocks.forEach(Block::refresh);
  }

  /** Only between steps, since the contents are lost. */
  void realign() {
    workspace.realign();
    blocks.forEach(Block::realign);
  }
}
