/** Lets a run go on past an exception, and throws it at the end. */
package dev.jounce.ecs.failure;
