package dev.jounce.ecs.component;

/** Marks a record of which an entity holds a growable list, rather than one. */
public interface BufferElement {}
