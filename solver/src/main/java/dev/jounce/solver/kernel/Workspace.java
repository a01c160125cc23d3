package dev.jounce.solver.kernel;

/** The arrays that kernels share during a step. */
public final class Workspace {
  /** What each constraint keeps. */
  public final AlignedFloats lanes = new AlignedFloats();

  // The bodies' rows.
  final AlignedFloats motion = new AlignedFloats();
  final AlignedFloats forcing = new AlignedFloats();
  final AlignedFloats constants = new AlignedFloats();
  final AlignedFloats frame = new AlignedFloats();

  final AlignedFloats uniforms;

  public Workspace(Uniforms uniforms) {
    this.uniforms = uniforms.floats;
  }

  public void allocateRows(int floats) {
    motion.allocate(floats);
    forcing.allocate(floats);
    constants.allocate(floats);
    frame.allocate(floats);
  }

  /** The contents are lost. */
  public void realign() {
    lanes.realign();
    motion.realign();
    forcing.realign();
    constants.realign();
    frame.realign();
    uniforms.realign();
  }
}
