package dev.jounce.ecs.component;

/**
 * Marks a record that is stored by reference, and so may hold any objects. Other classes than
 * records always are. Copies of an entity share its object components.
 */
public interface ObjectComponent {}
