package dev.jounce.ecs.standard;

import dev.jounce.ecs.SystemGroup;
import dev.jounce.ecs.WorldFilter;
import dev.jounce.ecs.WorldKind;

/** A group that every kind of world has. */
@WorldFilter({WorldKind.DEFAULT, WorldKind.EDITOR, WorldKind.THIN_CLIENT})
abstract class StandardGroup extends SystemGroup {}
