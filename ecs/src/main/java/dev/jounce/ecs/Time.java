package dev.jounce.ecs;

/**
 * What the systems that are running take the time to be.
 *
 * @param elapsed seconds since the world, or the group's clock, began
 * @param delta seconds that this update covers
 */
public record Time(double elapsed, float delta) {}
