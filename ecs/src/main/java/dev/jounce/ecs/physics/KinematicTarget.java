package dev.jounce.ecs.physics;

/** The pose that a kinematic body reaches in the next step, pushing what is in its way. */
public record KinematicTarget(Transform pose) {}
