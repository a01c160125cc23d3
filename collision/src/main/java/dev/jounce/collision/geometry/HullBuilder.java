package dev.jounce.collision.geometry;

import dev.jounce.collision.geometry.QuickHull.Triangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;

/** Turns a point cloud into a polyhedron, merging the coplanar triangles of its hull into faces. */
public final class HullBuilder {
  private final float[] points;
  private final QuickHull hull;
  private final List<Vector3d> normals = new ArrayList<>();
  private final List<int[]> outlines = new ArrayList<>();

  /** The triangles of the face that is growing. */
  private final List<Triangle> members = new ArrayList<>();

  private HullBuilder(float[] points) {
    this.points = points;
    hull = new QuickHull(points);
    // The largest triangles have the truest planes, so they found the faces.
    long[] bySize = new long[hull.triangles.size()];
    for (int i = 0; i < bySize.length; i++) {
      bySize[i] = ((long) Float.floatToRawIntBits(hull.triangles.get(i).metresPerUnit) << 32) | i;
    }
    Arrays.sort(bySize);
    for (long key : bySize) {
      if (hull.triangles.get((int) key).face < 0) {
        growFace(hull.triangles.get((int) key));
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
    int[] corners = first.corners();
    boolean onlyCorners = first.hull.triangles.size() == 2 * corners.length - 4;
    Polytope hull = (onlyCorners ? first : new HullBuilder(first.pointsOf(corners))).polytope();
    // A merged face may lean by the tolerance, which can take it past a sliver's centre.
    if (!(hull.innerRadius() > first.hull.tolerance / 8)) {
      throw first.hull.flat("lie in one plane");
    }
    return hull;
  }

  /** Returns the vertices that are a corner of any face, in ascending order. */
  private int[] corners() {
    int[] uses = new int[hull.sources.length];
    for (int[] outline : outlines) {
      for (int vertex : outline) {
        uses[vertex]++;
      }
    }
    return used(uses);
  }

  private static int[] used(int[] uses) {
    int[] used = new int[uses.length];
    int count = 0;
    for (int vertex = 0; vertex < uses.length; vertex++) {
      if (uses[vertex] > 0) {
        used[count++] = vertex;
      }
    }
    return Arrays.copyOf(used, count);
  }

  private float[] pointsOf(int[] vertices) {
    int[] sources = new int[vertices.length];
    Arrays.setAll(sources, i -> hull.sources[vertices[i]]);
    return Points.select(points, sources);
  }

  /** Floods outwards over the triangles that lie in the plane of the seed. */
  private void growFace(Triangle seed) {
    Vector3d sum = seed.areaNormal();
    Vector3d normal = new Vector3d(sum).normalize();
    double floor = normal.dot(hull.position(seed.vertex(0))) - hull.tolerance;
    members.clear();
    members.add(seed);
    seed.face = normals.size();
    for (int i = 0; i < members.size(); i++) {
      Triangle member = members.get(i);
      for (int edge = 0; edge < 3; edge++) {
        Triangle next = member.neighbor(edge);
        if (normal.dot(hull.position(member.vertexAcross(edge))) >= floor
            && next.face < 0
            && next.areaNormal().dot(normal) > 0) {
          next.face = seed.face;
          members.add(next);
          sum.add(next.areaNormal());
        }
      }
    }
    normals.add(members.size() == 1 ? normal : sum.normalize());
    outlines.add(members.size() == 1 ? verticesOf(seed) : outline(seed, sum));
  }

  private static int[] verticesOf(Triangle triangle) {
    return new int[] {triangle.vertex(0), triangle.vertex(1), triangle.vertex(2)};
  }

  /** Returns the convex outline of the members' vertices, by Andrew's monotone chain. */
  private int[] outline(Triangle seed, Vector3d normal) {
    // Skewed from an edge, so that the sides of a regular face do not tie in the sort.
    Vector3d edge = between(seed.vertex(0), seed.vertex(1));
    Vector3d across = new Vector3d(normal).cross(edge).mul(0.3719);
    Vector3d sweep = across.add(edge.cross(normal).cross(normal));
    List<Integer> sorted = new ArrayList<>();
    BitSet listed = new BitSet();
    for (Triangle member : members) {
      for (int vertex : verticesOf(member)) {
        if (!listed.get(vertex)) {
          listed.set(vertex);
          sorted.add(vertex);
        }
      }
    }
    sorted.sort(Comparator.comparingDouble(v -> sweep.dot(hull.position(v))));
    List<Integer> loop = chain(sorted, normal);
    loop.addAll(chain(sorted.reversed(), normal));
    for (int i = loop.size() - 1; i >= 0 && loop.size() > 3; i--) {
      int before = loop.get((i + loop.size() - 1) % loop.size());
      if (bulge(before, loop.get(i), loop.get((i + 1) % loop.size()), normal)
          < hull.tolerance / 2) {
        loop.remove(/* index */ i);
      }
    }
    return loop.size() < 3 ? verticesOf(seed) : loop.stream().mapToInt(v -> v).toArray();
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
    return between(a, b).cross(between(a, c).normalize()).dot(normal);
  }

  private Vector3d between(int from, int to) {
    return new Vector3d(hull.position(to)).sub(hull.position(from));
  }

  private Polytope polytope() {
    int[] spokeCounts = new int[hull.sources.length];
    int spokes = 0;
    for (Triangle triangle : hull.triangles) {
      for (int corner = 0; corner < 3; corner++) {
        if (triangle.neighbor(corner).face != triangle.face) {
          spokeCounts[triangle.vertex(corner)]++;
          spokes++;
        }
      }
    }
    int corners = 0;
    for (int[] outline : outlines) {
      corners += outline.length;
    }
    int[] kept = used(spokeCounts);
    Topology topology = new Topology(kept.length, normals.size(), corners, spokes);
    int[] numbers = new int[spokeCounts.length];
    Arrays.fill(numbers, -1);
    for (int i = 0; i < kept.length; i++) {
      numbers[kept[i]] = i;
      topology.firstSpoke[i + 1] = topology.firstSpoke[i] + spokeCounts[kept[i]];
    }
    writeFaces(topology, numbers);
    writeSpokes(topology, numbers);
    float[] vertices = pointsOf(kept);
    return new Polytope(vertices, topology, new Moments(vertices, topology));
  }

  private void writeFaces(Topology topology, int[] numbers) {
    int corner = 0;
    for (int face = 0; face < normals.size(); face++) {
      Points.put(topology.faceNormals, face, normals.get(face));
      for (int vertex : outlines.get(face)) {
        if (numbers[vertex] >= 0) {
          topology.cornerVertices[corner++] = numbers[vertex];
        }
      }
      topology.firstCorner[face + 1] = corner;
    }
  }

  private void writeSpokes(Topology topology, int[] numbers) {
    int[] next = topology.firstSpoke.clone();
    for (Triangle triangle : hull.triangles) {
      for (int corner = 0; corner < 3; corner++) {
        int right = triangle.neighbor(corner).face;
        if (right != triangle.face) {
          int from = triangle.vertex(corner);
          int to = triangle.vertex(corner + 1);
          int spoke = next[numbers[from]]++;
          Points.put(topology.spokeDirections, spoke, between(from, to).normalize());
          topology.spokeEnds[spoke] = numbers[to];
          topology.spokeFaces[2 * spoke] = triangle.face;
          topology.spokeFaces[2 * spoke + 1] = right;
        }
      }
    }
  }
}
