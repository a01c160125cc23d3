/** The groups and buffer systems that a default world has. */
package dev.jounce.ecs.standard;
