package dev.jounce.samples.traffic;

/**
 * The ways into a lane. Each frame a lane is open to one of them, in turn, so that jobs which run
 * side by side never give the same gap to two cars.
 */
enum Entrance {
  FROM_RIGHT(0),
  FROM_LEFT(1),
  SPAWN(2);

  private final int turn;

  Entrance(int turn) {
    this.turn = turn;
  }

  boolean isOpen(int lane, long frame) {
    return (frame + lane) % 3 == turn;
  }
}
