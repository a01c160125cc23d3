import org.jspecify.annotations.NullMarked;

/** Shapes, and the broad and narrow phases that find their contacts. */
@NullMarked
module dev.jounce.collision {
  requires static org.jspecify;
  requires transitive org.joml;
  requires dev.jounce.layout;

  exports dev.jounce.shape;
  exports dev.jounce.collision.broadphase to
      dev.jounce.engine;
  exports dev.jounce.collision.math to
      dev.jounce.engine;
  exports dev.jounce.collision.narrowphase to
      dev.jounce.engine;
  exports dev.jounce.collision.tree to
      dev.jounce.engine;
  exports dev.jounce.collision.query to
      dev.jounce.engine;
}
