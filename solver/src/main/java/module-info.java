import org.jspecify.annotations.NullMarked;

/** Colouring, worker scheduling, the back-end interface and the CPU back ends. */
@NullMarked
module dev.jounce.solver {
  requires static org.jspecify;
  requires static jdk.incubator.vector;
  requires jdk.management;
  requires transitive dev.jounce.layout;

  exports dev.jounce.solver to
      dev.jounce.engine,
      dev.jounce.gpu;
  exports dev.jounce.solver.cpu to
      dev.jounce.engine;
  exports dev.jounce.solver.graph to
      dev.jounce.engine,
      dev.jounce.gpu;
  exports dev.jounce.solver.kernel to
      dev.jounce.engine,
      dev.jounce.gpu;
  exports dev.jounce.solver.pass to
      dev.jounce.engine,
      dev.jounce.gpu;
  exports dev.jounce.solver.work to
      dev.jounce.engine,
      dev.jounce.gpu;
}
