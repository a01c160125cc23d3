package dev.jounce.collision.geometry;

import dev.jounce.collision.geometry.QuickHull.Triangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Turns a point cloud into a polyhedron, merging the coplanar triangles of its hull into faces. */
public final class HullBuilder {
  private final float[] points;
  private final QuickHull hull;
  private final List<Vector3d> normals = new ArrayList<>();
  private final List<int[]> outlines = new ArrayList<>();

  private HullBuilder(float[] points) {
    this.points = points;
    hull = new QuickHull(points);
    hull.triangles.sort(Comparator.comparingDouble(t -> -t.areaNormal.lengthSquared()));
    for (Triangle seed : hull.triangles) {
      if (seed.face < 0) {
        growFace(seed);
      }
    }
  }

  /**
   * Builds the hull of finite points, given as flat xyz.
   *
   * @throws IllegalArgumentException if they enclose no volume
   */
  public static Polytope build(float[] points) {
    HullBuilder first = new HullBuilder(points);
    // Ties let Quickhull pick points inside faces and edges. Building again from the corners
    // alone is simpler than cutting those out.
    int[] corners = first.corners().distinct().sorted().toArray();
    boolean onlyCorners = first.hull.triangles.size() == 2 * corners.length - 4;
    return (onlyCorners ? first : new HullBuilder(first.pointsOf(corners))).polytope();
  }

  private IntStream corners() {
    return outlines.stream().flatMapToInt(Arrays::stream);
  }

  private float[] pointsOf(int[] vertices) {
    return Points.select(points, Arrays.stream(vertices).map(v -> hull.sources[v]).toArray());
  }

  /** Floods outwards over the triangles that lie in the plane of the seed. */
  private void growFace(Triangle seed) {
    Vector3d normal = new Vector3d(seed.areaNormal).normalize();
    double floor = normal.dot(hull.position(seed.vertex(0))) - hull.tolerance;
    Vector3d sum = new Vector3d();
    List<Triangle> members = new ArrayList<>(List.of(seed));
    seed.face = normals.size();
    for (int i = 0; i < members.size(); i++) {
      sum.add(members.get(i).areaNormal);
      for (int corner = 0; corner < 3; corner++) {
        Triangle next = hull.neighbor(members.get(i), corner);
        if (next.face < 0
            && next.areaNormal.dot(normal) > 0
            && verticesOf(next).allMatch(v -> normal.dot(hull.position(v)) >= floor)) {
          next.face = seed.face;
          members.add(next);
        }
      }
    }
    normals.add(sum.normalize());
    outlines.add(
        members.size() == 1
            ? verticesOf(seed).toArray()
            : outline(members.stream().flatMapToInt(HullBuilder::verticesOf), seed, sum));
  }

  private static IntStream verticesOf(Triangle triangle) {
    return IntStream.range(0, 3).map(triangle::vertex);
  }

  /** Returns the convex outline of a face's vertices, by Andrew's monotone chain. */
  private int[] outline(IntStream vertices, Triangle seed, Vector3d normal) {
    // Skewed from an edge, so that the sides of a regular face do not tie in the sort.
    Vector3d edge = hull.position(seed.vertex(1)).sub(hull.position(seed.vertex(0)));
    Vector3d across = new Vector3d(normal).cross(edge).mul(0.3719);
    Vector3d sweep = across.add(edge.cross(normal).cross(normal));
    List<Integer> sorted =
        vertices
            .distinct()
            .boxed()
            .sorted(Comparator.comparingDouble(v -> sweep.dot(hull.position(v))))
            .toList();
    List<Integer> loop = chain(sorted, normal);
    loop.addAll(chain(sorted.reversed(), normal));
    for (int i = loop.size() - 1; i >= 0 && loop.size() > 3; i--) {
      int before = loop.get((i + loop.size() - 1) % loop.size());
      if (bulge(before, loop.get(i), loop.get((i + 1) % loop.size()), normal)
          < hull.tolerance / 2) {
        loop.remove(/* index */ i);
      }
    }
    return (loop.size() < 3 ? verticesOf(seed) : loop.stream().mapToInt(v -> v)).toArray();
  }

  private List<Integer> chain(List<Integer> sorted, Vector3d normal) {
    List<Integer> chain = new ArrayList<>();
    for (int vertex : sorted) {
      while (chain.size() > 1
          && bulge(chain.get(chain.size() - 2), chain.getLast(), vertex, normal) <= 0) {
        chain.removeLast();
      }
      chain.add(vertex);
    }
    chain.removeLast();
    return chain;
  }

  /** Returns how far {@code b} stands out from the chord between {@code a} and {@code c}. */
  private double bulge(int a, int b, int c, Vector3d normal) {
    Vector3d chord = hull.position(c).sub(hull.position(a)).normalize();
    return hull.position(b).sub(hull.position(a)).cross(chord).dot(normal);
  }

  private Polytope polytope() {
    List<Spoke> spokes = new ArrayList<>();
    for (Triangle triangle : hull.triangles) {
      for (int corner = 0; corner < 3; corner++) {
        int right = hull.neighbor(triangle, corner).face;
        if (right != triangle.face) {
          spokes.add(
              new Spoke(
                  triangle.vertex(corner), triangle.vertex(corner + 1), triangle.face, right));
        }
      }
    }
    spokes.sort(Comparator.comparingInt(Spoke::from));
    int[] kept = spokes.stream().mapToInt(Spoke::from).distinct().toArray();
    Topology topology =
        new Topology(kept.length, normals.size(), (int) corners().count(), spokes.size());
    int corner = 0;
    for (int face = 0; face < normals.size(); face++) {
      Points.put(topology.faceNormals, face, normals.get(face));
      for (int vertex : outlines.get(face)) {
        int number = Arrays.binarySearch(kept, vertex);
        if (number >= 0) {
          topology.cornerVertices[corner++] = number;
        }
      }
      topology.firstCorner[face + 1] = corner;
    }
    for (int i = 0; i < spokes.size(); i++) {
      Spoke spoke = spokes.get(i);
      topology.firstSpoke[Arrays.binarySearch(kept, spoke.from) + 1] = i + 1;
      Vector3d direction = hull.position(spoke.to).sub(hull.position(spoke.from)).normalize();
      Points.put(topology.spokeDirections, i, direction);
      topology.spokeEnds[i] = Arrays.binarySearch(kept, spoke.to);
      topology.spokeFaces[2 * i] = spoke.left;
      topology.spokeFaces[2 * i + 1] = spoke.right;
    }
    float[] vertices = pointsOf(kept);
    Moments m = new Moments(vertices, topology);
    return new Polytope(vertices, topology, new Vector3d(m.center(0), m.center(1), m.center(2)));
  }

  private record Spoke(int from, int to, int left, int right) {}
}
