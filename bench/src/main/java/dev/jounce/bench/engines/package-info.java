/** Jounce and its peers behind one interface. */
@NullMarked
package dev.jounce.bench.engines;

import org.jspecify.annotations.NullMarked;
