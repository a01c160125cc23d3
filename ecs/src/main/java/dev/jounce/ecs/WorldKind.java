package dev.jounce.ecs;

/** What a world is for. A {@link WorldFilter} keeps a system to some kinds. */
public enum WorldKind {
  /** The game itself. */
  DEFAULT,
  /** A world in a tool, which shows content without playing it. */
  EDITOR,
  /** A client that only stands in for a player, as in a load test. */
  THIN_CLIENT
}
