/** The command that opens the viewer. */
@NullMarked
package dev.jounce.bench.view;

import org.jspecify.annotations.NullMarked;
