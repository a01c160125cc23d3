/** Turning the objects that content is written in into entities. */
package dev.jounce.ecs.authoring;
