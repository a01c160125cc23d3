/** How a record lies in columns, and which values may be stored there. Not exported. */
package dev.jounce.ecs.storage;
