/** The window that shows a demo: camera, keys, overlays and rewinding. */
@NullMarked
package dev.jounce.samples.view;

import org.jspecify.annotations.NullMarked;
