/** Racing the engines against each other. */
@NullMarked
package dev.jounce.bench.race;

import org.jspecify.annotations.NullMarked;
