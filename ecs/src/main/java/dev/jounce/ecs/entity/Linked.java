package dev.jounce.ecs.entity;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.component.Entity;

/** A child that is instantiated and destroyed with the entity whose buffer lists it. */
public record Linked(@Entity long child) implements BufferElement {}
