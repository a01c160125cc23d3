/** Flying cars as a chain of jobs, after the traffic system of Unity's Megacity sample. */
@NullMarked
package dev.jounce.samples.traffic;

import org.jspecify.annotations.NullMarked;
