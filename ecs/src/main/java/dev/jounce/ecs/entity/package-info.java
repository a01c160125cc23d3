/** Entities in chunks, the queries that walk them, and the commands that change them later. */
package dev.jounce.ecs.entity;
