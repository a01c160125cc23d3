/** The world, its systems and their groups. Start at {@link dev.jounce.ecs.EcsWorld}. */
package dev.jounce.ecs;
