package dev.jounce.collision.geometry;

/**
 * The faces and edges of a polytope. It holds directions but no positions, so all boxes share one.
 * A <em>spoke</em> is an edge seen from one of its ends.
 */
public final class Topology {
  static final Topology NONE = new Topology(0, 0, 0, 0);

  /** The outward unit normal of each face, as flat xyz. */
  public final float[] faceNormals;

  /** Face f owns the corners from {@code firstCorner[f]} up to {@code firstCorner[f + 1]}. */
  public final int[] firstCorner;

  /** The vertex at each corner, counter-clockwise round its face. */
  public final int[] cornerVertices;

  /** Vertex v owns the spokes from {@code firstSpoke[v]} up to {@code firstSpoke[v + 1]}. */
  public final int[] firstSpoke;

  /** The unit direction in which each spoke leaves its vertex, as flat xyz. */
  public final float[] spokeDirections;

  /** The vertex at the far end of each spoke. */
  public final int[] spokeEnds;

  /** The faces on the two sides of each spoke, in pairs. */
  public final int[] spokeFaces;

  Topology(int vertices, int faces, int corners, int spokes) {
    faceNormals = new float[3 * faces];
    firstCorner = new int[faces + 1];
    cornerVertices = new int[corners];
    firstSpoke = new int[vertices + 1];
    spokeDirections = new float[3 * spokes];
    spokeEnds = new int[spokes];
    spokeFaces = new int[2 * spokes];
  }

  /** Copies a topology for a polytope whose axes are stretched, or mirrored, by factors. */
  Topology(Topology base, float x, float y, float z) {
    faceNormals = normalized(Points.scaled(base.faceNormals, 1 / x, 1 / y, 1 / z));
    firstCorner = base.firstCorner;
    firstSpoke = base.firstSpoke;
    spokeDirections = normalized(Points.scaled(base.spokeDirections, x, y, z));
    spokeEnds = base.spokeEnds;
    spokeFaces = base.spokeFaces;
    cornerVertices = x * y * z > 0 ? base.cornerVertices : base.reversedCorners();
  }

  private int[] reversedCorners() {
    int[] reversed = new int[cornerVertices.length];
    for (int face = 0; face < faceCount(); face++) {
      for (int i = firstCorner[face]; i < firstCorner[face + 1]; i++) {
        reversed[i] = cornerVertices[firstCorner[face] + firstCorner[face + 1] - 1 - i];
      }
    }
    return reversed;
  }

  private static float[] normalized(float[] vectors) {
    for (int i = 0; i < vectors.length / 3; i++) {
      Points.put(vectors, i, Points.get(vectors, i).normalize());
    }
    return vectors;
  }

  /** Returns the number of faces, which is 0 for a point or a segment. */
  public int faceCount() {
    return firstCorner.length - 1;
  }
}
