package dev.jounce;

import dev.jounce.shape.Shape;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Finds the edges and the surface of a soft body's triangles or tetrahedra. */
final class SoftMesh {
  /** Enough for the number of any particle. */
  private static final int BITS = 20;

  /** Scatters a key, whose own hash would be the same for many neighbours. It loses nothing. */
  private static final long SCATTER = 0x9e3779b97f4a7c15L;

  /** Its corners run, for a tetrahedron, counter-clockwise from outside. */
  private static final class Face {
    final int[] corners;
    int cells;

    Face(int... corners) {
      this.corners = corners;
    }
  }

  /**
   * It has its lower vertex first, and keeps the vertices across from it in its first two faces.
   */
  private static final class Edge {
    final int[] ends;
    final int[] across = new int[2];
    int faces;

    Edge(int... ends) {
      this.ends = ends;
    }
  }

  private final float[] vertices;
  private final Map<Long, Edge> edges = new LinkedHashMap<>();
  private final Map<Long, Face> faces = new LinkedHashMap<>();
  private final boolean solid;

  SoftMesh(float[] vertices, int[] cells, int corners) {
    this.vertices = vertices;
    solid = corners == 4;
    if (vertices.length % 3 != 0 || cells.length % corners != 0) {
      throw new IllegalArgumentException(
          "vertices must hold a multiple of 3 numbers, and indices a multiple of " + corners);
    }
    Require.within(
        "the number of vertices", vertices.length / 3, corners, SoftBodyDef.MAX_PARTICLES);
    Require.within("the number of indices", cells.length, corners, 32 * SoftBodyDef.MAX_PARTICLES);
    for (int i = 0; i < vertices.length; i += 3) {
      Require.vector("each vertex", vertices[i], vertices[i + 1], vertices[i + 2], Shape.MAX_SIZE);
    }
    for (int index : cells) {
      Require.within("each index", index, 0, vertices.length / 3 - 1);
    }
    for (int i = 0; i < cells.length; i += corners) {
      int[] cell = Arrays.copyOfRange(cells, i, i + corners);
      // Exporters write cells with a corner twice; they have no area and no edge of their own.
      if (allDiffer(cell)) {
        add(cell);
      }
    }
    if (edges.isEmpty()) {
      throw new IllegalArgumentException(
          "indices must name at least one cell with different corners");
    }
  }

  int[] edges() {
    return flat(edges.values().stream().map(edge -> edge.ends));
  }

  int[] folds() {
    return flat(
        edges.values().stream().filter(edge -> !solid && edge.faces == 2).map(edge -> edge.across));
  }

  int[] triangles() {
    return flat(
        faces.values().stream()
            .filter(face -> !solid || face.cells == 1)
            .map(face -> face.corners));
  }

  float meanEdge() {
    return (float)
        edges.values().stream()
            .mapToDouble(edge -> vertex(edge.ends[0]).distance(vertex(edge.ends[1])))
            .average()
            .orElseThrow();
  }

  private static boolean allDiffer(int[] cell) {
    for (int i = 1; i < cell.length; i++) {
      for (int j = 0; j < i; j++) {
        if (cell[i] == cell[j]) {
          return false;
        }
      }
    }
    return true;
  }

  private void add(int[] cell) {
    if (!solid) {
      addFace(cell[0], cell[1], cell[2]);
      return;
    }
    Vector3d origin = vertex(cell[0]);
    boolean upright =
        vertex(cell[1])
                .sub(origin)
                .cross(vertex(cell[2]).sub(origin))
                .dot(vertex(cell[3]).sub(origin))
            > 0;
    int a = cell[upright ? 0 : 1];
    int b = cell[upright ? 1 : 0];
    addFace(a, cell[2], b);
    addFace(a, b, cell[3]);
    addFace(b, cell[2], cell[3]);
    addFace(cell[2], a, cell[3]);
  }

  private void addFace(int a, int b, int c) {
    int low = Math.min(a, Math.min(b, c));
    int high = Math.max(a, Math.max(b, c));
    int middle = a + b + c - low - high;
    if (faces.computeIfAbsent(key(low, middle, high), _ -> new Face(a, b, c)).cells++ == 0) {
      addEdge(low, middle, high);
      addEdge(low, high, middle);
      addEdge(middle, high, low);
    }
  }

  private void addEdge(int low, int high, int across) {
    Edge edge = edges.computeIfAbsent(key(0, low, high), _ -> new Edge(low, high));
    if (edge.faces < 2) {
      edge.across[edge.faces] = across;
    }
    edge.faces++;
  }

  private static long key(long a, long b, long c) {
    return ((a << BITS | b) << BITS | c) * SCATTER;
  }

  private Vector3d vertex(int index) {
    return new Vector3d(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
  }

  private static int[] flat(Stream<int[]> groups) {
    return groups.flatMapToInt(Arrays::stream).toArray();
  }
}
