package dev.jounce.ecs.physics;

/**
 * A force through the centre of mass in newtons, and a torque in N·m, that act in every step.
 * Unless both are zero, they keep the body awake.
 */
public record Force(float x, float y, float z, float torqueX, float torqueY, float torqueZ) {}
