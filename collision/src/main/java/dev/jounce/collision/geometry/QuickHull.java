package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;

/**
 * Triangulates the hull of a point cloud by Quickhull (Barber, Dobkin and Huhdanpaa), always adding
 * the point that is farthest out.
 *
 * <p>Points are snapped to a grid of 2²⁰ steps along each side of their bounds, where the test for
 * the side of a plane is exact in 64 bits. So no input can tangle the surface.
 */
final class QuickHull {
  private static final int GRID = 1 << 20;

  /** Distances below this are noise. */
  final double tolerance;

  final List<Triangle> triangles = new ArrayList<>();

  /** The input point behind each vertex. Later vertices may bury earlier ones. */
  final int[] sources;

  private final int[] grid;
  private final Vector3d step;
  private final int[] nextOutside;
  private final Triangle[] leftOfEdge;
  private int vertexCount;

  QuickHull(float[] points) {
    Aabb box = new Aabb();
    box.enclose(points);
    Vector3d low = new Vector3d(box.minX, box.minY, box.minZ);
    Vector3d high = new Vector3d(box.maxX, box.maxY, box.maxZ);
    step = new Vector3d(high).sub(low);
    double size = step.get(step.maxComponent());
    double rounding = Math.ulp((float) Math.max(low.length(), high.length()));
    tolerance = Math.clamp(1e-4 * size, 1e-6, 5e-4) + 2 * size / GRID + rounding;
    step.max(new Vector3d(tolerance)).div(GRID);
    grid = new int[points.length];
    for (int i = 0; i < grid.length; i++) {
      grid[i] = (int) Math.round((points[i] - low.get(i % 3)) / step.get(i % 3));
    }
    nextOutside = new int[points.length / 3];
    sources = new int[Math.min(nextOutside.length, Polytope.MAX_VERTICES)];
    leftOfEdge = new Triangle[sources.length * sources.length];
    startTetrahedron();
    while (vertexCount < sources.length) {
      Triangle next = triangles.stream().max(Comparator.comparingDouble(t -> t.lead)).orElseThrow();
      if (next.lead <= tolerance) {
        break;
      }
      add(next.farthest);
    }
  }

  /** Returns a vertex as snapped, in metres from the cloud's low corner. */
  Vector3d position(int vertex) {
    return point(sources[vertex]);
  }

  /** Returns the triangle across the edge that leaves a corner. */
  Triangle neighbor(Triangle triangle, int corner) {
    return leftOfEdge[triangle.vertex(corner + 1) * sources.length + triangle.vertex(corner)];
  }

  private Vector3d point(int index) {
    return new Vector3d(grid[3 * index], grid[3 * index + 1], grid[3 * index + 2]).mul(step);
  }

  private void startTetrahedron() {
    Vector3d any = point(0);
    Vector3d a = addFarthest(i -> point(i).distance(any), "all coincide");
    Vector3d along = addFarthest(i -> point(i).distance(a), "all coincide").sub(a).normalize();
    Vector3d c = addFarthest(i -> point(i).sub(a).cross(along).length(), "lie on one line");
    Vector3d normal = c.sub(a).cross(along).normalize();
    addFarthest(i -> Math.abs(point(i).sub(a).dot(normal)), "lie in one plane");
    int left = new Triangle(0, 1, 2).side(sources[3]) > 0 ? 2 : 1;
    int right = 3 - left;
    link(0, left, right);
    link(left, 0, 3);
    link(right, left, 3);
    link(0, right, 3);
    for (int i = 0; i < nextOutside.length; i++) {
      assign(i, 0);
    }
  }

  private Vector3d addFarthest(IntToDoubleFunction distance, String fault) {
    double greatest = 2 * tolerance;
    int best = -1;
    for (int i = 0; i < nextOutside.length; i++) {
      double d = distance.applyAsDouble(i);
      if (d > greatest) {
        greatest = d;
        best = i;
      }
    }
    if (best < 0) {
      throw new IllegalArgumentException(
          "points must enclose a volume, but they %s to within %s m"
              .formatted(fault, (float) (2 * tolerance)));
    }
    sources[vertexCount++] = best;
    return point(best);
  }

  private void add(int point) {
    int apex = vertexCount++;
    sources[apex] = point;
    List<Triangle> seen = triangles.stream().filter(t -> t.side(point) > 0).toList();
    triangles.removeIf(t -> t.side(point) > 0);
    List<int[]> horizon = new ArrayList<>();
    for (Triangle triangle : seen) {
      for (int corner = 0; corner < 3; corner++) {
        if (neighbor(triangle, corner).side(point) <= 0) {
          horizon.add(new int[] {triangle.vertex(corner), triangle.vertex(corner + 1)});
        }
      }
    }
    int firstNew = triangles.size();
    horizon.forEach(edge -> link(edge[0], edge[1], apex));
    for (Triangle triangle : seen) {
      int orphan = triangle.firstOutside;
      while (orphan >= 0) {
        int next = nextOutside[orphan];
        assign(orphan, firstNew);
        orphan = next;
      }
    }
  }

  private void link(int a, int b, int c) {
    Triangle triangle = new Triangle(a, b, c);
    triangles.add(triangle);
    for (int corner = 0; corner < 3; corner++) {
      leftOfEdge[triangle.vertex(corner) * sources.length + triangle.vertex(corner + 1)] = triangle;
    }
  }

  /** Lists a point with the triangle it is farthest above, of those from {@code first} on. */
  private void assign(int point, int first) {
    double greatest = 0;
    int best = -1;
    for (int i = first; i < triangles.size(); i++) {
      Triangle triangle = triangles.get(i);
      double height = triangle.side(point) * triangle.metresPerUnit;
      if (height > greatest) {
        greatest = height;
        best = i;
      }
    }
    if (best >= 0) {
      Triangle owner = triangles.get(best);
      nextOutside[point] = owner.firstOutside;
      owner.firstOutside = point;
      if (greatest > owner.lead) {
        owner.lead = greatest;
        owner.farthest = point;
      }
    }
  }

  /** A counter-clockwise triangle of the hull so far, with the points that are still above it. */
  final class Triangle {
    /** Points outwards, and is as long as twice the area. */
    final Vector3d areaNormal;

    /** The merged face that this triangle is part of, once there is one. */
    int face = -1;

    private final int[] vertices;
    private final int origin;
    private final long nx;
    private final long ny;
    private final long nz;
    private final double metresPerUnit;
    private int firstOutside = -1;
    private int farthest;
    private double lead;

    private Triangle(int a, int b, int c) {
      vertices = new int[] {a, b, c};
      origin = 3 * sources[a];
      long[] u = new long[3];
      long[] v = new long[3];
      Arrays.setAll(u, i -> grid[3 * sources[b] + i] - (long) grid[origin + i]);
      Arrays.setAll(v, i -> grid[3 * sources[c] + i] - (long) grid[origin + i]);
      nx = u[1] * v[2] - u[2] * v[1];
      ny = u[2] * v[0] - u[0] * v[2];
      nz = u[0] * v[1] - u[1] * v[0];
      areaNormal = new Vector3d((double) nx, (double) ny, (double) nz).div(step);
      metresPerUnit = 1 / areaNormal.length();
      areaNormal.mul(step.x * step.y * step.z);
    }

    int vertex(int corner) {
      return vertices[corner % 3];
    }

    private long side(int point) {
      return nx * (grid[3 * point] - grid[origin])
          + ny * (grid[3 * point + 1] - grid[origin + 1])
          + nz * (grid[3 * point + 2] - grid[origin + 2]);
    }
  }
}
