/** Work for other threads, ordered by handles, with results that no thread count changes. */
package dev.jounce.ecs.job;
