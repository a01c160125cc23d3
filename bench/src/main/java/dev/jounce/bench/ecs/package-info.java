/** The entity world beside Dominion and Artemis, and what its bridge and streaming cost. */
@NullMarked
package dev.jounce.bench.ecs;

import org.jspecify.annotations.NullMarked;
