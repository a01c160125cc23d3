package dev.jounce.collision.geometry;

import org.joml.Vector3d;

/** The volume integrals of a closed surface, summed over tetrahedra that share an apex. */
public final class Moments {
  private final Vector3d apex;
  private final Vector3d first = new Vector3d();
  private final double[] second = new double[9];
  private double volume;

  /** Integrates over {@code polyhedron}. */
  public static Moments of(Polytope polyhedron) {
    return polyhedron.moments != null
        ? polyhedron.moments
        : new Moments(polyhedron.vertices, polyhedron.topology);
  }

  Moments(float[] vertices, Topology topology) {
    this(Points.get(vertices, 0));
    int[] corners = topology.cornerVertices;
    for (int face = 0; face < topology.faceCount(); face++) {
      int start = topology.firstCorner[face];
      for (int i = start + 2; i < topology.firstCorner[face + 1]; i++) {
        add(vertices, corners[start], corners[i - 1], corners[i]);
      }
    }
  }

  Moments(Vector3d apex) {
    this.apex = apex;
  }

  /** Over the tetrahedron (0, a, b, c), ∫ppᵀ = V/20 (aaᵀ + bbᵀ + ccᵀ + ssᵀ), with s = a + b + c. */
  void add(float[] points, int i, int j, int k) {
    Vector3d a = Points.get(points, i).sub(apex);
    Vector3d b = Points.get(points, j).sub(apex);
    Vector3d c = Points.get(points, k).sub(apex);
    double part = new Vector3d(a).cross(b).dot(c) / 6;
    Vector3d s = new Vector3d(a).add(b).add(c);
    double weight = part / 20;
    second[0] += weight * (a.x * a.x + b.x * b.x + c.x * c.x + s.x * s.x);
    second[1] += weight * (a.x * a.y + b.x * b.y + c.x * c.y + s.x * s.y);
    second[2] += weight * (a.x * a.z + b.x * b.z + c.x * c.z + s.x * s.z);
    second[4] += weight * (a.y * a.y + b.y * b.y + c.y * c.y + s.y * s.y);
    second[5] += weight * (a.y * a.z + b.y * b.z + c.y * c.z + s.y * s.z);
    second[8] += weight * (a.z * a.z + b.z * b.z + c.z * c.z + s.z * s.z);
    first.add(s.mul(part / 4));
    volume += part;
  }

  /** Returns the volume. */
  public double volume() {
    return volume;
  }

  /** Returns one coordinate of the centre of mass. */
  public double center(int axis) {
    return apex.get(axis) + first.get(axis) / volume;
  }

  /** Returns the integral of the product of two coordinates, measured from the centre of mass. */
  public double spread(int i, int j) {
    return second[3 * Math.min(i, j) + Math.max(i, j)] - first.get(i) * first.get(j) / volume;
  }
}
