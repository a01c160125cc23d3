/** The command line. */
@NullMarked
package dev.jounce.bench;

import org.jspecify.annotations.NullMarked;
