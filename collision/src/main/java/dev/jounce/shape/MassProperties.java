package dev.jounce.shape;

import dev.jounce.collision.geometry.Moments;

/**
 * How a shape's mass is spread at a density of 1 kg/m³. The inertia tensor is taken about the
 * centre of mass, along the shape's axes; multiply it by the density to get kg·m².
 *
 * @param volume in m³
 * @param centerX the centre of mass in the shape's frame, in metres
 * @param centerY likewise
 * @param centerZ likewise
 * @param xx the moment of inertia about X, the integral of y² + z²
 * @param yy the moment about Y
 * @param zz the moment about Z
 * @param xy an entry of the tensor off its diagonal, the integral of −xy
 * @param xz the integral of −xz
 * @param yz the integral of −yz
 */
public record MassProperties(
    double volume,
    double centerX,
    double centerY,
    double centerZ,
    double xx,
    double yy,
    double zz,
    double xy,
    double xz,
    double yz) {

  static MassProperties centered(double volume, double xx, double yy, double zz) {
    return new MassProperties(volume, 0, 0, 0, xx, yy, zz, 0, 0, 0);
  }

  static MassProperties of(Moments m) {
    return new MassProperties(
        m.volume(),
        m.center(0),
        m.center(1),
        m.center(2),
        m.spread(1, 1) + m.spread(2, 2),
        m.spread(0, 0) + m.spread(2, 2),
        m.spread(0, 0) + m.spread(1, 1),
        -m.spread(0, 1),
        -m.spread(0, 2),
        -m.spread(1, 2));
  }

  MassProperties scaled(double x, double y, double z) {
    double growth = Math.abs(x * y * z);
    double half = (xx + yy + zz) / 2;
    double alongX = growth * x * x * (half - xx);
    double alongY = growth * y * y * (half - yy);
    double alongZ = growth * z * z * (half - zz);
    return new MassProperties(
        growth * volume,
        x * centerX,
        y * centerY,
        z * centerZ,
        alongY + alongZ,
        alongX + alongZ,
        alongX + alongY,
        growth * x * y * xy,
        growth * x * z * xz,
        growth * y * z * yz);
  }
}
