package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Aabb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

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

  /** For each of the triangles, how far above it its farthest point is. */
  private int[] leads = new int[64];

  private final int[] grid;
  private final Vector3d step;
  private final int[] nextOutside;
  private final Vector3d[] positions;

  /** For each vertex on the horizon, the new triangle whose first edge leaves it. */
  private final Triangle[] leaving;

  private final List<Triangle> seen = new ArrayList<>();
  private Triangle[] fresh = new Triangle[16];
  private int freshCount;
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
    Vector3d rate = new Vector3d(1).div(step);
    grid = new int[points.length];
    for (int i = 0; i < grid.length; i += 3) {
      grid[i] = (int) ((points[i] - low.x) * rate.x + 0.5);
      grid[i + 1] = (int) ((points[i + 1] - low.y) * rate.y + 0.5);
      grid[i + 2] = (int) ((points[i + 2] - low.z) * rate.z + 0.5);
    }
    nextOutside = new int[points.length / 3];
    sources = new int[Math.min(nextOutside.length, Polytope.MAX_VERTICES)];
    positions = new Vector3d[sources.length];
    leaving = new Triangle[sources.length];
    startTetrahedron();
    while (vertexCount < sources.length && addFarthestOutside()) {
      seen.clear();
    }
  }

  /** Returns a vertex as snapped, in metres from the cloud's low corner. */
  Vector3dc position(int vertex) {
    return positions[vertex];
  }

  private Vector3d point(int index) {
    return new Vector3d(grid[3 * index], grid[3 * index + 1], grid[3 * index + 2]).mul(step);
  }

  private void startTetrahedron() {
    Vector3d none = new Vector3d();
    Vector3dc a = addFarthest(point(0), none, none, "all coincide");
    Vector3d along = addFarthest(a, none, none, "all coincide").sub(a, new Vector3d()).normalize();
    Vector3d aside = addFarthest(a, along, none, "lie on one line").sub(a, new Vector3d());
    addFarthest(a, along, aside.cross(along).cross(along).normalize(), "lie in one plane");
    int left = new Triangle(0, 1, 2).side(sources[3]) > 0 ? 2 : 1;
    Triangle base = new Triangle(0, left, 3 - left);
    enlist(base);
    for (int corner = 0; corner < 3; corner++) {
      raise(base.vertex(corner + 1), base.vertex(corner), 3, base);
    }
    joinFresh();
    fresh[freshCount++] = base;
    for (int i = 0; i < nextOutside.length; i++) {
      assign(i);
    }
  }

  /** Adds the point farthest from the span of two directions, each of length 1 or 0. */
  private Vector3dc addFarthest(Vector3dc origin, Vector3d u, Vector3d v, String fault) {
    double greatest = 4 * tolerance * tolerance;
    int best = -1;
    for (int i = 0; i < nextOutside.length; i++) {
      double x = grid[3 * i] * step.x - origin.x();
      double y = grid[3 * i + 1] * step.y - origin.y();
      double z = grid[3 * i + 2] * step.z - origin.z();
      double alongU = x * u.x + y * u.y + z * u.z;
      double alongV = x * v.x + y * v.y + z * v.z;
      double squared = x * x + y * y + z * z - alongU * alongU - alongV * alongV;
      if (squared > greatest) {
        greatest = squared;
        best = i;
      }
    }
    if (best < 0) {
      throw flat(fault);
    }
    return positions[addVertex(best)];
  }

  IllegalArgumentException flat(String fault) {
    return new IllegalArgumentException(
        "points must enclose a volume, but they %s to within %s m"
            .formatted(fault, (float) (2 * tolerance)));
  }

  private int addVertex(int point) {
    sources[vertexCount] = point;
    positions[vertexCount] = point(point);
    return vertexCount++;
  }

  /** Returns false if no point is outside by more than the tolerance. */
  private boolean addFarthestOutside() {
    int greatest = 0;
    for (int i = 0, count = triangles.size(); i < count; i++) {
      greatest = Math.max(greatest, leads[i]);
    }
    if (!(Float.intBitsToFloat(greatest) > tolerance)) {
      return false;
    }
    int owner = 0;
    while (leads[owner] != greatest) {
      owner++;
    }
    int point = triangles.get(owner).farthest;
    int apex = addVertex(point);
    freshCount = 0;
    // The triangles that a point sees are connected, as the test is exact.
    retire(triangles.get(owner));
    for (int i = 0; i < seen.size(); i++) {
      Triangle triangle = seen.get(i);
      for (int corner = 0; corner < 3; corner++) {
        Triangle next = triangle.neighbor(corner);
        if (next.place >= 0 && next.side(point) > 0) {
          retire(next);
        } else if (next.place >= 0) {
          raise(triangle.vertex(corner), triangle.vertex(corner + 1), apex, next);
        }
      }
    }
    joinFresh();
    for (Triangle triangle : seen) {
      for (int orphan = triangle.firstOutside, next; orphan >= 0; orphan = next) {
        next = nextOutside[orphan];
        assign(orphan);
      }
    }
    return true;
  }

  private void enlist(Triangle triangle) {
    triangle.place = triangles.size();
    if (triangle.place == leads.length) {
      leads = Arrays.copyOf(leads, 2 * leads.length);
    }
    leads[triangle.place] = 0;
    triangles.add(triangle);
  }

  private void retire(Triangle triangle) {
    Triangle last = triangles.getLast();
    triangles.set(triangle.place, last);
    triangles.removeLast();
    leads[triangle.place] = leads[last.place];
    last.place = triangle.place;
    triangle.place = -1;
    seen.add(triangle);
  }

  /** Adds a triangle from an edge of the horizon, beyond which {@code outer} lies, to the apex. */
  private void raise(int from, int to, int apex, Triangle outer) {
    Triangle triangle = new Triangle(from, to, apex);
    enlist(triangle);
    triangle.pastAb = outer;
    if (outer.a == to) {
      outer.pastAb = triangle;
    } else if (outer.b == to) {
      outer.pastBc = triangle;
    } else {
      outer.pastCa = triangle;
    }
    leaving[from] = triangle;
    if (freshCount == fresh.length) {
      fresh = Arrays.copyOf(fresh, 2 * freshCount);
    }
    fresh[freshCount++] = triangle;
  }

  private void joinFresh() {
    for (int i = 0; i < freshCount; i++) {
      Triangle next = leaving[fresh[i].b];
      fresh[i].pastBc = next;
      next.pastCa = fresh[i];
    }
  }

  /** Lists a point with the new triangle that it is farthest above, if there is one. */
  private void assign(int point) {
    int x = grid[3 * point];
    int y = grid[3 * point + 1];
    int z = grid[3 * point + 2];
    // Positive floats order as their bits do, so the best is found without a branch.
    int best = 0;
    for (int i = 0; i < freshCount; i++) {
      float height = fresh[i].side(x, y, z) * fresh[i].metresPerUnit;
      best = Math.max(best, (Float.floatToRawIntBits(height) & -Polytope.MAX_VERTICES) | i);
    }
    if (best >= Polytope.MAX_VERTICES) {
      Triangle owner = fresh[best % Polytope.MAX_VERTICES];
      nextOutside[point] = owner.firstOutside;
      owner.firstOutside = point;
      if (best > leads[owner.place]) {
        leads[owner.place] = best;
        owner.farthest = point;
      }
    }
  }

  /** A counter-clockwise triangle of the hull so far, with the points that are still above it. */
  final class Triangle {

    /** The merged face that this triangle is part of, once there is one. */
    int face = -1;

    private final int a;
    private final int b;
    private final int c;
    private final long nx;
    private final long ny;
    private final long nz;
    private final long offset;

    /** Turns {@link #side} into a distance. It is less for a larger triangle. */
    final float metresPerUnit;

    // The neighbours.
    private Triangle pastAb = this;

    private Triangle pastBc = this;
    private Triangle pastCa = this;

    /** Where it is in the list, or -1. */
    private int place;

    private int firstOutside = -1;
    private int farthest;

    private Triangle(int a, int b, int c) {
      this.a = a;
      this.b = b;
      this.c = c;
      int origin = 3 * sources[a];
      long ux = grid[3 * sources[b]] - (long) grid[origin];
      long uy = grid[3 * sources[b] + 1] - (long) grid[origin + 1];
      long uz = grid[3 * sources[b] + 2] - (long) grid[origin + 2];
      long vx = grid[3 * sources[c]] - (long) grid[origin];
      long vy = grid[3 * sources[c] + 1] - (long) grid[origin + 1];
      long vz = grid[3 * sources[c] + 2] - (long) grid[origin + 2];
      nx = uy * vz - uz * vy;
      ny = uz * vx - ux * vz;
      nz = ux * vy - uy * vx;
      offset = nx * grid[origin] + ny * grid[origin + 1] + nz * grid[origin + 2];
      metresPerUnit = (float) (step.x * step.y * step.z / areaNormal().length());
    }

    int vertex(int corner) {
      return corner == 1 ? b : corner == 2 ? c : a;
    }

    /** Returns the triangle across the edge that leaves a corner. */
    Triangle neighbor(int corner) {
      return corner == 1 ? pastBc : corner == 2 ? pastCa : pastAb;
    }

    /** Returns that triangle's own vertex. */
    int vertexAcross(int corner) {
      Triangle next = neighbor(corner);
      return next.a + next.b + next.c - vertex(corner) - vertex(corner + 1);
    }

    /** Returns a new vector that points outwards, and is as long as twice the area. */
    Vector3d areaNormal() {
      return new Vector3d(nx * step.y * step.z, ny * step.x * step.z, nz * step.x * step.y);
    }

    private long side(int point) {
      return side(grid[3 * point], grid[3 * point + 1], grid[3 * point + 2]);
    }

    private long side(int x, int y, int z) {
      return nx * x + ny * y + nz * z - offset;
    }
  }
}
