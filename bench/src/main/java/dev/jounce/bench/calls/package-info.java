/** The suites that time a game's calls between steps: queries and edits. */
@NullMarked
package dev.jounce.bench.calls;

import org.jspecify.annotations.NullMarked;
