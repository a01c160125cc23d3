package dev.jounce.ecs.authoring;

import java.util.List;

/** An object that describes content in the form that suits its author, and converts to entities. */
@FunctionalInterface
public interface Authoring {
  /** Returns the objects that this one refers to as prefabs. Each is converted once. */
  default List<? extends Authoring> prefabs() {
    return List.of();
  }

  /** Fills in this object's primary entity, and creates any others through the conversion. */
  void convert(long entity, Conversion conversion);
}
