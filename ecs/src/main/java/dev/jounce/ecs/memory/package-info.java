/** Native memory that is freed all at once, and arrays that know when it has been. */
package dev.jounce.ecs.memory;
