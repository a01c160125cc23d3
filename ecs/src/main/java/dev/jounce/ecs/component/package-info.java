/** What a component is, and how its fields are read without garbage. */
package dev.jounce.ecs.component;
