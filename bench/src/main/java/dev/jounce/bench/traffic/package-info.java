/** The command that runs the traffic city. */
@NullMarked
package dev.jounce.bench.traffic;

import org.jspecify.annotations.NullMarked;
