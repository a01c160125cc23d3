import org.jspecify.annotations.NullMarked;

/** The Jounce rigid-body engine. Start at {@link dev.jounce.World}. */
@NullMarked
module dev.jounce.engine {
  requires static transitive org.jspecify;
  requires transitive org.joml;
  requires transitive dev.jounce.collision;
  requires transitive dev.jounce.layout;
  requires dev.jounce.solver;

  exports dev.jounce;

  uses dev.jounce.solver.DeviceProvider;
}
