/** Lopsided worlds, timed at two sizes. */
@NullMarked
package dev.jounce.bench.loads;

import org.jspecify.annotations.NullMarked;
