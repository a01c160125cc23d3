/** Lets threads write side by side without locks. */
package dev.jounce.ecs.lane;
