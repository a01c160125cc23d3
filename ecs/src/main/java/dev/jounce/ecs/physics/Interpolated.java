package dev.jounce.ecs.physics;

/**
 * Where to draw a body: between its last two steps, as far as the frame's time has come. {@link
 * InterpolationSystem} writes it when the body is created and whenever it moves. So if you add it
 * to a body that already exists, start it at the entity's transform.
 */
public record Interpolated(Transform pose) {}
