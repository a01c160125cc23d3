/** Short programs that each teach one thing, for the viewer to show. */
@NullMarked
package dev.jounce.samples.demo;

import org.jspecify.annotations.NullMarked;
