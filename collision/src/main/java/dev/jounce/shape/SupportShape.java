package dev.jounce.shape;

import dev.jounce.collision.geometry.SupportCurve;
import dev.jounce.collision.math.Vec3;

/**
 * A convex solid of the user's own, given by a {@link SupportFunction}. Its bounds and mass
 * properties are measured when it is created, with about 60,000 calls.
 *
 * <p>If the function later throws, or gives a point that is NaN or out of those bounds, a
 * polyhedron that was sampled from it answers instead. The step or query completes, and then
 * throws.
 */
public final class SupportShape extends Shape {
  private final SupportFunction function;
  private final MassProperties massProperties;

  /**
   * Creates a shape. What the function throws meanwhile is passed on.
   *
   * @throws IllegalArgumentException if its points enclose no volume, or are not within {@link
   *     #MAX_SIZE} of 0
   */
  public SupportShape(SupportFunction function) {
    super(
        new SupportCurve(
            Arguments.present("function", function)::support, new Vec3(1, 1, 1), MAX_SIZE),
        0);
    this.function = function;
    massProperties = MassProperties.of(((SupportCurve) geometryOf(this)).moments());
    // The surface that a true support function traces holds all of its points.
    double least = 4.0 * innerRadius() * innerRadius() * innerRadius();
    if (!(massProperties.volume() > 0.9 * least)) {
      throw new IllegalArgumentException(
          "function must give the farthest point along each direction, but gave others");
    }
  }

  /** Returns the function. */
  public SupportFunction function() {
    return function;
  }

  @Override
  public MassProperties massProperties() {
    return massProperties;
  }

  @Override
  public String toString() {
    return "SupportShape[" + function + "]";
  }
}
