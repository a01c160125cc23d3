import org.jspecify.annotations.NullMarked;

/** The layouts of Jounce's native records, made from {@code jounce.h}, and the table of them. */
@NullMarked
module dev.jounce.layout {
  requires static org.jspecify;

  exports dev.jounce.layout;
  exports dev.jounce.layout.table to
      dev.jounce.collision,
      dev.jounce.kernels,
      dev.jounce.solver,
      dev.jounce.gpu,
      dev.jounce.engine;
}
