/** What every command prints alike. */
@NullMarked
package dev.jounce.bench.report;

import org.jspecify.annotations.NullMarked;
