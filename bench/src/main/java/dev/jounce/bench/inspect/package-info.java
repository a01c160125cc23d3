/** The command that shows a world's native records. */
@NullMarked
package dev.jounce.bench.inspect;

import org.jspecify.annotations.NullMarked;
