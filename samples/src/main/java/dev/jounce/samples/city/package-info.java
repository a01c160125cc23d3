/** A generated city with traffic, streamed blocks and a player. */
@NullMarked
package dev.jounce.samples.city;

import org.jspecify.annotations.NullMarked;
