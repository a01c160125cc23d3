package dev.jounce.ecs.physics;

/** How a body moves when it is created: in m/s, and in rad/s about the world's axes. */
public record InitialVelocity(float x, float y, float z, float spinX, float spinY, float spinZ) {}
