package dev.jounce.bench.engines;

import java.nio.FloatBuffer;

/**
 * A scene in one engine, to query and edit on one thread. Queries return a sum of their answers, by
 * which engines are checked against each other.
 */
public interface Sandbox extends Session {
  /** The floats of a path: a start, a unit direction and a length. */
  int PATH = 7;

  /** Returns the sum of the distances that rays travel. */
  double rays(float[] paths);

  /** Returns the sum of the distances that one of the scene's shapes travels, upright. */
  double casts(int shape, float[] paths);

  /** Returns how many bodies one of the scene's shapes overlaps, upright at the paths' starts. */
  double overlaps(int shape, float[] paths);

  /** Appends each body's position and quaternion. */
  void readPoses(FloatBuffer poses);

  /** Puts each body, upright, at three floats. */
  void move(float[] positions);

  /** Removes the bodies one by one. */
  void removeAll();

  /** Adds a dynamic body of the scene's first shape at each three floats. */
  void create(float[] positions);

  /** Builds a shape, and drops it. */
  void build(ShapeSource shape);

  void step();
}
