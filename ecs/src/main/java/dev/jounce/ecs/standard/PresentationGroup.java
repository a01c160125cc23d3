package dev.jounce.ecs.standard;

/** The last group of a frame. */
public final class PresentationGroup extends StandardGroup {
  PresentationGroup() {}
}
