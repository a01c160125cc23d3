package dev.jounce.collision.narrowphase;

import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** A convex core in doubles, with exact but slow geometry that shares no code with the engine's. */
public record Solid(List<Vector3d> points, List<Vector3d> normals, List<int[]> edges) {
  record Separation(double distance, Vector3d axis) {}

  public static Solid of(Shape shape) {
    List<Vector3d> points = new ArrayList<>();
    switch (shape) {
      case Box b -> {
        for (int i = 0; i < 8; i++) {
          points.add(
              new Vector3d(2 * (i & 1) - 1, (i & 2) - 1, (i >> 1 & 2) - 1)
                  .mul(b.halfX(), b.halfY(), b.halfZ()));
        }
      }
      case ConvexHull h -> {
        float[] p = h.points();
        for (int i = 0; i < p.length; i += 3) {
          points.add(new Vector3d(p[i], p[i + 1], p[i + 2]));
        }
      }
      default -> {
        points.add(new Vector3d(0, shape.reach(), 0));
        points.add(new Vector3d(0, -shape.reach(), 0));
      }
    }
    return of(points);
  }

  /** Finds the faces by trying every three points. */
  public static Solid of(List<Vector3d> points) {
    int n = points.size();
    Solid solid = new Solid(points, new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        boolean isEdge = n == 2;
        for (int k = 0; k < n; k++) {
          Vector3d p = points.get(i);
          Vector3d normal = minus(points.get(j), p).cross(minus(points.get(k), p));
          if (k != i && k != j && normal.length() > 0) {
            normal.normalize();
            double above = solid.extent(normal) - normal.dot(p);
            double below = solid.extent(new Vector3d(normal).negate()) + normal.dot(p);
            if (Math.min(above, below) < 1e-9) {
              isEdge = true;
              if (k > j) {
                solid.normals.add(normal);
              }
            }
          }
        }
        if (isEdge) {
          solid.edges.add(new int[] {i, j});
        }
      }
    }
    return solid;
  }

  public static Vector3d minus(Vector3d a, Vector3d b) {
    return new Vector3d(a).sub(b);
  }

  public static Vector3d exact(Vec3 v) {
    return new Vector3d(v.x, v.y, v.z);
  }

  public Solid at(Placement placement) {
    return new Solid(
        points.stream().map(placement::transform).toList(),
        normals.stream().map(v -> placement.rotation().transform(v, new Vector3d())).toList(),
        edges);
  }

  public double extent(Vector3d axis) {
    double extent = Double.NEGATIVE_INFINITY;
    for (Vector3d point : points) {
      double along = point.dot(axis);
      extent = along > extent ? along : extent;
    }
    return extent;
  }

  public double separationAlong(Vector3d axis, Solid other) {
    return -other.extent(new Vector3d(axis).negate()) - extent(axis);
  }

  /** Tries the axis of every pair of features. The distance is negative for overlap. */
  Separation separation(Solid other) {
    List<Vector3d> axes = new ArrayList<>(List.of(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1)));
    other.edges.forEach(f -> axes.add(other.direction(f).cross(0.3, 0.5, 0.7)));
    axes.addAll(normals);
    axes.addAll(other.normals);
    edges.forEach(e -> other.edges.forEach(f -> axes.add(direction(e).cross(other.direction(f)))));
    points.forEach(p -> other.points.forEach(q -> axes.add(minus(q, p))));
    addPerpendiculars(other, axes);
    other.addPerpendiculars(this, axes);
    Separation best = new Separation(Double.NEGATIVE_INFINITY, new Vector3d());
    for (Vector3d axis : axes) {
      for (int sign = -1; sign <= 1 && axis.length() > 1e-30; sign += 2) {
        Vector3d unit = new Vector3d(axis).normalize(sign);
        double distance = separationAlong(unit, other);
        best = distance > best.distance ? new Separation(distance, unit) : best;
      }
    }
    return best;
  }

  /** Returns the signed distance from the core's surface to a point. */
  public double distanceTo(Vector3d point) {
    return separation(of(List.of(point))).distance;
  }

  private void addPerpendiculars(Solid other, List<Vector3d> axes) {
    for (int[] e : edges) {
      for (Vector3d q : other.points) {
        axes.add(minus(q, points.get(e[0])).cross(direction(e)).cross(direction(e)));
      }
    }
  }

  private Vector3d direction(int[] edge) {
    return minus(points.get(edge[1]), points.get(edge[0]));
  }
}
