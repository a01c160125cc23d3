package dev.jounce.ecs.physics;

/**
 * Where to draw a body: between its last two steps, as far as the frame's time has come. {@link
 * InterpolationSystem} writes it when the body is created, when it is added blank, and whenever the
 * body moves.
 */
public record Interpolated(Transform pose) {}
