/** The entity world's GPU systems on OpenCL. */
@NullMarked
package dev.jounce.samples.gpu;

import org.jspecify.annotations.NullMarked;
