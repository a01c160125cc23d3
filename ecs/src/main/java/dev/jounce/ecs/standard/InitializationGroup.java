package dev.jounce.ecs.standard;

/** The first group of a frame. */
public final class InitializationGroup extends StandardGroup {
  InitializationGroup() {}
}
