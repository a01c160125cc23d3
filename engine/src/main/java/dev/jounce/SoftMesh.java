package dev.jounce;

import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Finds the edges and the surface of a soft body's triangles or tetrahedra. */
final class SoftMesh {
  private final float[] vertices;

  /** For each edge, lower vertex first, the vertices across from it in the cells that have it. */
  private final Map<List<Integer>, List<Integer>> edges = new LinkedHashMap<>();

  /** How many cells have each face. */
  private final Map<List<Integer>, Integer> faces = new LinkedHashMap<>();

  /**
   * Each face's corners in their order, which for a tetrahedron is counter-clockwise from outside.
   */
  private final Map<List<Integer>, List<Integer>> windings = new HashMap<>();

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
    for (int i = 0; i < cells.length; i += corners) {
      List<Integer> cell =
          Arrays.stream(cells, i, i + corners)
              .map(index -> Require.within("each index", index, 0, vertices.length / 3 - 1))
              .boxed()
              .toList();
      // Exporters write cells with a corner twice; they have no area and no edge of their own.
      if (Set.copyOf(cell).size() == corners) {
        add(cell);
      }
    }
    if (edges.isEmpty()) {
      throw new IllegalArgumentException(
          "indices must name at least one cell with different corners");
    }
  }

  int[] edges() {
    return flat(edges.keySet().stream());
  }

  int[] folds() {
    return flat(
        edges.values().stream()
            .filter(
                across -> !solid && across.size() == 2 && !across.get(0).equals(across.get(1))));
  }

  int[] triangles() {
    return flat(
        faces.entrySet().stream()
            .filter(face -> !solid || face.getValue() == 1)
            .map(face -> Objects.requireNonNull(windings.get(face.getKey()))));
  }

  float meanEdge() {
    return (float)
        edges.keySet().stream()
            .mapToDouble(edge -> vertex(edge.get(0)).distance(vertex(edge.get(1))))
            .average()
            .orElseThrow();
  }

  private void add(List<Integer> cell) {
    if (!solid) {
      addFace(cell.get(0), cell.get(1), cell.get(2));
      return;
    }
    Vector3d origin = vertex(cell.get(0));
    boolean upright =
        vertex(cell.get(1))
                .sub(origin)
                .cross(vertex(cell.get(2)).sub(origin))
                .dot(vertex(cell.get(3)).sub(origin))
            > 0;
    int a = cell.get(upright ? 0 : 1);
    int b = cell.get(upright ? 1 : 0);
    addFace(a, cell.get(2), b);
    addFace(a, b, cell.get(3));
    addFace(b, cell.get(2), cell.get(3));
    addFace(cell.get(2), a, cell.get(3));
  }

  private void addFace(int a, int b, int c) {
    List<Integer> corners = List.of(a, b, c);
    List<Integer> key = corners.stream().sorted().toList();
    windings.putIfAbsent(key, corners);
    if (faces.merge(key, 1, Integer::sum) == 1) {
      for (int i = 0; i < 3; i++) {
        edges
            .computeIfAbsent(
                List.of(key.get(i == 2 ? 1 : 0), key.get(i == 0 ? 1 : 2)), _ -> new ArrayList<>(2))
            .add(key.get(2 - i));
      }
    }
  }

  private Vector3d vertex(int index) {
    return new Vector3d(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
  }

  private static int[] flat(Stream<List<Integer>> lists) {
    return lists.flatMap(List::stream).mapToInt(Integer::intValue).toArray();
  }
}
