/** The commands for the OpenCL back end. */
@NullMarked
package dev.jounce.bench.gpu;

import org.jspecify.annotations.NullMarked;
