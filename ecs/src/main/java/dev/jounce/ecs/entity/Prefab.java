package dev.jounce.ecs.entity;

/**
 * Tags an entity as a template, which queries skip and {@link EntityManager#instantiate} copies.
 */
public record Prefab() {}
