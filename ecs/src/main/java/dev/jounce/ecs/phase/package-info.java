/** Ordering systems by the game's own phases and ticks, and running those that work on a GPU. */
package dev.jounce.ecs.phase;
