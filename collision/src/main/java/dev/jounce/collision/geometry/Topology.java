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

  /** The faces to the left and to the right of each spoke, in pairs. */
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

  /** Returns the number of faces, which is 0 for a point or a segment. */
  public int faceCount() {
    return firstCorner.length - 1;
  }
}
