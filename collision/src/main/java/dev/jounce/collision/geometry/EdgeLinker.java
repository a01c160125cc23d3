package dev.jounce.collision.geometry;

import java.util.Arrays;

/** Finds the triangle across each edge of a surface. */
final class EdgeLinker {
  /** Bounds the work at an edge that very many triangles share. */
  private static final int MAX_CANDIDATES = 32;

  private static final int MAX_SLIVERS_CROSSED = 3;

  private final Surface surface;

  /** The corners of the surface, then those of the slivers. */
  private final int[] corners;

  private final HashChains edges;
  private int budget;
  private int best;

  EdgeLinker(Surface surface, int[] slivers) {
    this.surface = surface;
    corners = Arrays.copyOf(surface.corners, surface.corners.length + slivers.length);
    System.arraycopy(slivers, 0, corners, surface.corners.length, slivers.length);
    edges = new HashChains(corners.length);
    for (int corner = corners.length - 1; corner >= 0; corner--) {
      edges.add(HashChains.key(corners[corner], corners[Surface.nextCorner(corner)]), corner);
    }
  }

  int[] link() {
    int[] neighbors = new int[surface.corners.length];
    for (int corner = 0; corner < neighbors.length; corner++) {
      best = -1;
      budget = MAX_CANDIDATES;
      lookAcross(corner, corner, 0);
      neighbors[corner] = best;
    }
    return neighbors;
  }

  /** Of several triangles on one edge, the one that a body could reach is the most concave. */
  private void lookAcross(int origin, int edge, int crossed) {
    int from = corners[Surface.nextCorner(edge)];
    int to = corners[edge];
    int twin = edges.first(HashChains.key(from, to));
    for (; twin >= 0 && budget-- > 0; twin = edges.next(twin)) {
      int next = Surface.nextCorner(twin);
      if (corners[twin] != from || corners[next] != to || twin / 3 == origin / 3) {
        continue;
      }
      if (twin < surface.corners.length) {
        if (best < 0 || turn(origin, twin / 3) < turn(origin, best)) {
          best = twin / 3;
        }
      } else if (best < 0 && crossed < MAX_SLIVERS_CROSSED) {
        lookAcrossSliver(origin, next, crossed + 1);
        lookAcrossSliver(origin, Surface.nextCorner(next), crossed + 1);
      }
    }
  }

  /** Only a sliver's edges that run the same way as the origin's lie on its far side. */
  private void lookAcrossSliver(int origin, int edge, int crossed) {
    if (along(origin, corners[Surface.nextCorner(edge)]) > along(origin, corners[edge])) {
      lookAcross(origin, edge, crossed);
    }
  }

  private double along(int edge, int vertex) {
    return Points.get(surface.vertices, corners[Surface.nextCorner(edge)])
        .sub(Points.get(surface.vertices, corners[edge]))
        .dot(Points.get(surface.vertices, vertex));
  }

  /** Returns the angle of the turn. A triangle's own back counts as the sharpest ridge. */
  private double turn(int edge, int triangle) {
    double cosine = surface.turnCosine(edge, triangle);
    return cosine < -0.999999
        ? Math.PI
        : StrictMath.atan2(surface.turnSine(edge, triangle), cosine);
  }
}
