package dev.jounce;

import org.joml.Vector3dc;

/**
 * Takes the lines and triangles of a {@link DebugDrawer}. Points are in the world, in metres, and
 * are valid only during the call. Colours are 0xRRGGBB.
 */
public interface DebugDraw {
  /** Draws a line. */
  void line(Vector3dc from, Vector3dc to, int color);

  /** Draws a triangle, whose corners run counter-clockwise seen from outside. */
  void triangle(Vector3dc a, Vector3dc b, Vector3dc c, int color);
}
