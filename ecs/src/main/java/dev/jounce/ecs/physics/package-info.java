/** The bridge between entities and the physics engine. Start at {@code PhysicsSystem}. */
package dev.jounce.ecs.physics;
