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

  private static final int NONE = -1;
  private static final int MAX_SLIVERS_CROSSED = 3;

  private final WeldedMesh mesh;
  private final int[] corners;
  private final int[] valences;

  /** The first edge that each vertex files, and the next after each edge; or {@link #NONE}. */
  private final int[] firsts;

  private final int[] nexts;

  /** Twice the other end of each edge, plus one if the edge runs towards the filing end. */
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
    firsts = new int[valences.length];
    Arrays.fill(firsts, NONE);
    nexts = new int[corners.length];
    ends = new int[corners.length];
    for (int edge = corners.length - 3; edge >= 0; edge -= 3) {
      file(edge + 2, edge);
      file(edge + 1, edge + 2);
      file(edge, edge + 1);
    }
  }

  private void file(int edge, int next) {
    int owner = filingEnd(corners[edge], corners[next]);
    ends[edge] = otherEnd(owner, corners[edge], corners[next]);
    nexts[edge] = firsts[owner];
    firsts[owner] = edge;
  }

  int[] link() {
    int[] neighbors = new int[corners.length];
    // For each other end, the latest vertex with such an edge, plus one; then that edge, or NONE
    // for several.
    int[] latest = new int[4 * valences.length];
    for (int vertex = 0; vertex < valences.length; vertex++) {
      linkAround(vertex, latest, neighbors);
    }
    return neighbors;
  }

  /** Links the edges that one vertex files. Nearly all have exactly one twin. */
  private void linkAround(int vertex, int[] latest, int[] neighbors) {
    for (int edge = firsts[vertex]; edge != NONE; edge = nexts[edge]) {
      int at = 2 * ends[edge];
      latest[at + 1] = latest[at] > vertex ? NONE : edge;
      latest[at] = vertex + 1;
    }
    for (int edge = firsts[vertex]; edge != NONE; edge = nexts[edge]) {
      int at = 2 * (ends[edge] ^ 1);
      int twin = latest[at + 1];
      best = Triangles.BORDER;
      if (latest[at] > vertex && twin != NONE && mesh.isPresent(twin / 3)) {
        best = twin / 3;
      } else if (latest[at] > vertex && mesh.isPresent(edge / 3)) {
        budget = MAX_CANDIDATES;
        lookAcross(edge, edge, 0);
      }
      neighbors[edge] = best;
    }
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  private int filingEnd(int a, int b) {
    return (int) Math.min(((long) valences[a] << 32) | a, ((long) valences[b] << 32) | b);
  }

  private static int otherEnd(int owner, int from, int to) {
    return 2 * (from + to - owner) + Integer.signum(owner ^ from);
  }

  /** Of several triangles on one edge, the one that a body could reach is the most concave. */
  private void lookAcross(int origin, int edge, int crossed) {
    int from = corners[next(edge)];
    int to = corners[edge];
    int owner = filingEnd(from, to);
    int end = otherEnd(owner, from, to);
    for (int twin = firsts[owner]; twin != NONE && budget-- > 0; twin = nexts[twin]) {
      if (ends[twin] == end && twin / 3 != origin / 3) {
        consider(origin, twin, crossed);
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
