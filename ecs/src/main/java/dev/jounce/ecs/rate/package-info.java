/** The rate managers that come with the library. */
package dev.jounce.ecs.rate;
