/** Subscenes: entities in files, which load and unload around a focus point. */
package dev.jounce.ecs.streaming;
