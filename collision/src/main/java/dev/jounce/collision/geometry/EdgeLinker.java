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

  /** Twice the other end of each filed edge, plus one if the edge runs towards the filing end. */
  private final int[] ends;

  private final int[] neighbors; private int budget;
  private int best;

  EdgeLinker(WeldedMesh mesh) {
    this.mesh = mesh;
    corners = mesh.corners;
    valences = new int[mesh.vertexCount()];
    for (int vertex : corners) {
      valences[vertex]++;
    }
    starts = new int[valences.length + 1];
    // The neighbours' array holds each edge's filing end until it is needed.
neighbors = new int[corners.length];
for (int edge = 0; edge < corners.length; edge += 3) { count(edge + 2, edge); count(edge + 1, edge + 2); count(edge, edge + 1); }
    for (int vertex = 1; vertex < starts.length; vertex++) {
      starts[vertex] += starts[vertex - 1];
    }
    edges = new int[corners.length];
    ends = new int[corners.length];
    for (int edge = corners.length - 3; edge >= 0; edge -= 3) { file(edge + 2, edge); file(edge + 1, edge + 2); file(edge, edge + 1); } }

private void count(int edge, int next) { neighbors[edge] = filingEnd(corners[edge], corners[next]); starts[neighbors[edge]]++; }

private void file(int edge, int next) { int at = --starts[neighbors[edge]]; edges[at] = edge; ends[at] = otherEnd(neighbors[edge], corners[edge], corners[next]); }

  int[] link() {
    // For each other end, one more than where the latest edge with it is filed; negated if one vertex has several.
int[] latest = new int[2 * valences.length];
for (int vertex = 0; vertex < valences.length; vertex++) { linkAround(starts[vertex], starts[vertex + 1], latest); }
return neighbors; }

/** Links the edges that one vertex files. Nearly all have exactly one twin. */
private void linkAround(int from, int to, int[] latest) {
for (int at = from; at < to; at++) { latest[ends[at]] = Math.abs(latest[ends[at]]) > from ? -at - 1 : at + 1; }
for (int at = from; at < to; at++) {
int twin = latest[ends[at] ^ 1];
int edge = edges[at];
best = twin > from ? edges[twin - 1] / 3 : Triangles.BORDER;
if ((twin > from ? !mesh.isPresent(best) : -twin > from) && mesh.isPresent(edge / 3)) {
best = Triangles.BORDER; budget = MAX_CANDIDATES; lookAcross(edge, edge, 0); }
neighbors[edge] = best >= 0 && mesh.isPresent(best) ? best : Triangles.BORDER; } }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }

  private int filingEnd(int a, int b) {
    return (int) Math.min(((long) valences[a] << 32) | a, ((long) valences[b] << 32) | b);
  }

  private static int otherEnd(int owner, int from, int to) {
    return 2 * (from + to - owner) + ((-(owner ^ from)) >>> 31);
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
