package dev.jounce.collision.geometry;

import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Finds the triangle across each edge of a mesh. It looks through slivers, the triangles of three
 * vertices in a line with which exporters close T-junctions.
 *
 * <p>An edge has the number of the corner it leaves, and is filed under whichever of its ends fewer
 * triangles share, so the hub of a large fan has no long list.
 */
final class EdgeLinker {
  /** Bounds the work at an edge that very many triangles share. */
  private static final int MAX_CANDIDATES = 128;

  private static final int MAX_SLIVERS_CROSSED = 3;

  private final WeldedMesh mesh;
  private final int[] corners;
  private final int[] valences;

  /** Vertex v files its edges from {@code starts[v]} up to {@code starts[v + 1]}. */
  private final int[] starts;

  private final int[] edges;

  /** The other end of each filed edge; its complement if the edge runs towards the filing end. */
  private final int[] ends;

  private int budget;
  private int best;

  EdgeLinker(WeldedMesh mesh) {
    this.mesh = mesh;
    corners = mesh.corners;
    valences = new int[mesh.vertexCount()];
    for (int vertex : corners) {
      valences[vertex]++;
    }
    starts = new int[valences.length + 1];
    for (int edge = 0; edge < corners.length; edge++) {
      starts[filingEnd(corners[edge], corners[next(edge)])]++;
    }
    for (int vertex = 1; vertex < starts.length; vertex++) {
      starts[vertex] += starts[vertex - 1];
    }
    edges = new int[corners.length];
    ends = new int[corners.length];
    for (int edge = corners.length - 1; edge >= 0; edge--) {
      int from = corners[edge];
      int to = corners[next(edge)];
      int owner = filingEnd(from, to);
      int at = --starts[owner];
      edges[at] = edge;
      ends[at] = otherEnd(owner, from, to);
    }
  }

  int[] link() {
    int[] neighbors = new int[corners.length];
    Arrays.fill(neighbors, Triangles.BORDER);
    // Nearly every edge has one twin, which a look at its own list settles.
    for (int vertex = 0; vertex < valences.length; vertex++) {
      int end = starts[vertex + 1];
      for (int at = starts[vertex]; at < end; at++) {
        int twin = end - starts[vertex] <= MAX_CANDIDATES ? onlyTwin(at, starts[vertex], end) : -1;
        int edge = edges[at];
        if (twin >= 0 && mesh.isPresent(twin / 3)) {
          neighbors[edge] = twin / 3;
        } else if (mesh.isPresent(edge / 3)) {
          best = Triangles.BORDER;
          budget = MAX_CANDIDATES;
          lookAcross(edge, edge, 0);
          neighbors[edge] = best;
        }
      }
    }
    return neighbors;
  }

  /** Returns the one filed edge that runs against another, or -1 if there are none or several. */
  private int onlyTwin(int filed, int from, int to) {
    int wanted = ~ends[filed];
    int twins = 0;
    int sum = 0;
    for (int at = from; at < to; at++) {
      int same = (((ends[at] ^ wanted) - 1) & ~(ends[at] ^ wanted)) >> 31;
      twins -= same;
      sum += edges[at] & same;
    }
    return twins == 1 ? sum : -1;
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  private int filingEnd(int a, int b) {
    return (int) Math.min(((long) valences[a] << 32) | a, ((long) valences[b] << 32) | b);
  }

  private static int otherEnd(int owner, int from, int to) {
    return owner == from ? to : ~from;
  }

  /** Of several triangles on one edge, the one that a body could reach is the most concave. */
  private void lookAcross(int origin, int edge, int crossed) {
    int from = corners[next(edge)];
    int to = corners[edge];
    int owner = filingEnd(from, to);
    int end = otherEnd(owner, from, to);
    for (int at = starts[owner]; at < starts[owner + 1] && budget-- > 0; at++) {
      if (ends[at] == end && edges[at] / 3 != origin / 3) {
        consider(origin, edges[at], crossed);
      }
    }
  }

  private void consider(int origin, int twin, int crossed) {
    if (mesh.isPresent(twin / 3)) {
      if (best < 0 || turn(origin, twin / 3) < turn(origin, best)) {
        best = twin / 3;
      }
      return;
    }
    int apex = corners[next(next(twin))];
    boolean sliver = apex != corners[twin] && apex != corners[next(twin)];
    if (sliver && best < 0 && crossed < MAX_SLIVERS_CROSSED) {
      lookAcrossSliver(origin, next(twin), crossed + 1);
      lookAcrossSliver(origin, next(next(twin)), crossed + 1);
    }
  }

  /** Only a sliver's edges that run the same way as the origin's lie on its far side. */
  private void lookAcrossSliver(int origin, int edge, int crossed) {
    if (direction(origin).dot(direction(edge)) > 0) {
      lookAcross(origin, edge, crossed);
    }
  }

  private Vector3d direction(int edge) {
    return Points.get(mesh.vertices, corners[next(edge)])
        .sub(Points.get(mesh.vertices, corners[edge]));
  }

  private Vector3d normal(int t) {
    int at = WeldedMesh.STRIDE * t + WeldedMesh.PLANE;
    return new Vector3d(mesh.rows[at], mesh.rows[at + 1], mesh.rows[at + 2]);
  }

  /** Returns the angle of the turn. A triangle's own back counts as the sharpest ridge. */
  private double turn(int edge, int triangle) {
    double cosine = normal(edge / 3).dot(normal(triangle));
    double sine = normal(edge / 3).cross(normal(triangle)).dot(direction(edge).normalize());
    return cosine < -0.999999 ? Math.PI : StrictMath.atan2(sine, cosine);
  }
}
