package dev.jounce.ecs.physics;

/**
 * Where to draw a body: between its last two steps, as far as the frame's time has come. Add it to
 * an entity, and {@link InterpolationSystem} keeps it up to date.
 */
public record Interpolated(Transform pose) {}
