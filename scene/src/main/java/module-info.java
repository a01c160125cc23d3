import org.jspecify.annotations.NullMarked;

/** Scene files, saving, the built-in scenes and their scorer. */
@NullMarked
module dev.jounce.scene {
  requires static org.jspecify;
  requires transitive dev.jounce.engine;
  requires org.joml;
  requires tools.jackson.databind;

  exports dev.jounce.scene;
}
