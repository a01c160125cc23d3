package dev.jounce.collision.geometry;

import org.joml.Vector3d;

/** The volume integrals of a polyhedron, summed over tetrahedra that share its first vertex. */
public final class Moments {
  private final Vector3d apex;
  private final Vector3d first = new Vector3d();
  private final double[][] second = new double[3][3];
  private double volume;

  /** Integrates over {@code polyhedron}. */
  public Moments(Polytope polyhedron) {
    this(polyhedron.vertices, polyhedron.topology);
  }

  Moments(float[] vertices, Topology topology) {
    apex = Points.get(vertices, 0);
    int[] corners = topology.cornerVertices;
    for (int face = 0; face < topology.faceCount(); face++) {
      int start = topology.firstCorner[face];
      for (int i = start + 2; i < topology.firstCorner[face + 1]; i++) {
        add(
            Points.get(vertices, corners[start]).sub(apex),
            Points.get(vertices, corners[i - 1]).sub(apex),
            Points.get(vertices, corners[i]).sub(apex));
      }
    }
  }

  /** Over the tetrahedron (0, a, b, c), ∫ppᵀ = V/20 (aaᵀ + bbᵀ + ccᵀ + ssᵀ), with s = a + b + c. */
  private void add(Vector3d a, Vector3d b, Vector3d c) {
    double part = new Vector3d(a).cross(b).dot(c) / 6;
    Vector3d s = new Vector3d(a).add(b).add(c);
    for (Vector3d p : new Vector3d[] {a, b, c, s}) {
      for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
          second[i][j] += part / 20 * p.get(i) * p.get(j);
        }
      }
    }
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
    return second[i][j] - first.get(i) * first.get(j) / volume;
  }
}
