package dev.jounce.shape;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Describes a convex solid by its farthest point in each direction. */
@FunctionalInterface
public interface SupportFunction {
  /**
   * Finds a point of the solid that is farthest along a direction. Workers and queries call this
   * from many threads at once, so it must always give the same answer and keep neither argument.
   *
   * @param direction of unit length, in the shape's frame
   * @param dest takes the point, in metres
   */
  void support(Vector3fc direction, Vector3f dest);
}
