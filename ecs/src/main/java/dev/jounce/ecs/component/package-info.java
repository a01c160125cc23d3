/** What a component is, how it lies in memory, and how its fields are read without garbage. */
package dev.jounce.ecs.component;
