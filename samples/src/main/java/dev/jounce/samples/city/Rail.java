package dev.jounce.samples.city;

import org.joml.Vector3d;

/** The flyover's loop: a square with round corners, above the streets and between two skyways. */
final class Rail {
  private static final double SPEED = 40;
  private static final double HEIGHT = 88;
  private static final double HALF_SIDE = 3 * Skyways.BLOCK;
  private static final double RADIUS = 40;
  private static final double STRAIGHT = 2 * (HALF_SIDE - RADIUS);
  private static final double QUARTER = STRAIGHT + RADIUS * Math.PI / 2;

  private Rail() {}

  static Vector3d at(double seconds, Vector3d dest) {
    double travelled = seconds * SPEED;
    double along = travelled % QUARTER;
    double angle = Math.max(along - STRAIGHT, 0) / RADIUS;
    dest.set(
        RADIUS - HALF_SIDE - RADIUS * StrictMath.cos(angle),
        HEIGHT,
        Math.min(along, STRAIGHT) - STRAIGHT / 2 + RADIUS * StrictMath.sin(angle));
    for (long turns = Math.round((travelled - along) / QUARTER) % 4; turns > 0; turns--) {
      dest.set(dest.z, dest.y, -dest.x);
    }
    return dest;
  }
}
