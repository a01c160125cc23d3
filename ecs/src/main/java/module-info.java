import org.jspecify.annotations.NullMarked;

/** Jounce's entity component system. Start at {@link dev.jounce.ecs.EcsWorld}. */
@NullMarked
module dev.jounce.ecs {
  requires static transitive org.jspecify;
  requires transitive dev.jounce.engine;

  exports dev.jounce.ecs;
  exports dev.jounce.ecs.authoring;
  exports dev.jounce.ecs.component;
  exports dev.jounce.ecs.entity;
  exports dev.jounce.ecs.job;
  exports dev.jounce.ecs.memory;
  exports dev.jounce.ecs.phase;
  exports dev.jounce.ecs.physics;
  exports dev.jounce.ecs.rate;
  exports dev.jounce.ecs.standard;
  exports dev.jounce.ecs.streaming;
}
