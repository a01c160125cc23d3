/** Timing one scene on one engine. */
@NullMarked
package dev.jounce.bench.run;

import org.jspecify.annotations.NullMarked;
