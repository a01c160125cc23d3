package dev.jounce.collision.query;

import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Scalars.signBit;
import static java.lang.Math.abs;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.tree.TreeSearch;

/**
 * Finds the first triangle on a ray. Each corner is seen along the ray, in the same way for all its
 * triangles, so no ray slips between two (Woop, Benthin and Wald).
 */
final class TriangleRay extends TriangleQuestion {
  /** A ray that starts on a triangle may seem, by rounding, to start this many metres past it. */
  private static final double TOUCHING = 1e-9;

  private final float[] origin = new float[3];
  private final float[] direction = new float[3];

  TriangleRay(Probe probe, Hit hit) {
    super(probe, hit);
  }

  @Override
  void test(Surface surface, TreeSearch found) {
    Vec3 d = probe.direction;
    float x = abs(d.x);
    float y = abs(d.y);
    float z = abs(d.z);
    int xLeads = signBit(y - x) & signBit(z - x);
    int along = (1 + signBit(y - z)) * (1 - xLeads);
    int first = (1 << along) & 3;
    int second = 3 - along - first;
    d.store(direction, 0);
    facet.origin.store(origin, 0);
    double rate = 1.0 / direction[along];
    double slopeU = direction[first] * rate;
    double slopeV = direction[second] * rate;
    double originU = origin[first] - slopeU * origin[along];
    double originV = origin[second] - slopeV * origin[along];
    for (int i = 0; i < found.count(); i++) {
      float[] c = surface.corners(found.item(i), facet.corners);
      int at = surface.cornersAt(found.item(i));
      int u = at + first;
      int v = at + second;
      int w = at + along;
      double cu = c[u + 6] - slopeU * c[w + 6] - originU;
      double cv = c[v + 6] - slopeV * c[w + 6] - originV;
      double au = c[u] - slopeU * c[w] - originU;
      double av = c[v] - slopeV * c[w] - originV;
      double bu = c[u + 3] - slopeU * c[w + 3] - originU;
      double bv = c[v + 3] - slopeV * c[w + 3] - originV;
      double atA = bu * cv - bv * cu;
      double atB = cu * av - cv * au;
      double atC = au * bv - av * bu;
      double area = atA + atB + atC;
      // The three agree in sign, or are zero, if and only if their sizes add up to the sum's.
      if (abs(atA) + abs(atB) + abs(atC) == abs(area)) {
        double depth = (atA * c[w] + atB * c[w + 3] + atC * c[w + 6]) / area;
        pierce(surface, found.item(i), (depth - origin[along]) * rate, area * rate < 0);
      }
    }
  }

  private void pierce(Surface surface, int triangle, double distance, boolean front) {
    if (distance >= -TOUCHING && distance <= reach && (front || probe.backFaces)) {
      trial.distance = (float) positivePart(distance);
      Vec3 d = probe.direction;
      trial.point.set((float) (distance * d.x), (float) (distance * d.y), (float) (distance * d.z));
      surface.loadPlane(triangle, facet.corners, trial.normal);
      if (!front) {
        Vec3.scale(trial.normal, -1, trial.normal);
      }
      offer(triangle);
    }
  }
}
