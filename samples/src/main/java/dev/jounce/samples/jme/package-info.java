/** Ties a world to a jMonkeyEngine scene. It needs nothing else in the samples. */
@NullMarked
package dev.jounce.samples.jme;

import org.jspecify.annotations.NullMarked;
