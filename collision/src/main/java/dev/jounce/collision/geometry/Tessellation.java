package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Vec3;
import java.util.Arrays;

/** Turns the geometry of a shape into triangles or lines, for drawing. */
public final class Tessellation {
  private static final int SIDES = Frustum.CIRCLE.length / 2;

  private float[] points = new float[3 * 64];
  private int count;
  private final Vec3 point = new Vec3();

  private Tessellation() {}

  /** Returns nine floats for each triangle of a core with a ball swept over it. */
  public static float[] triangles(GeometryHolder shape, float roundness) {
    Tessellation out = new Tessellation();
    if (shape.geometry instanceof Surface surface) {
      out.addSurface(surface, false);
    } else if (roundness > 0) {
      out.addRoundTriangles(roundness, shape.geometry.reach());
    } else {
      out.addFaces(Polytope.of(shape));
    }
    return Arrays.copyOf(out.points, 3 * out.count);
  }

  /** Returns six floats for each line of the outline of a core with a ball swept over it. */
  public static float[] outline(GeometryHolder shape, float roundness) {
    Tessellation out = new Tessellation();
    if (shape.geometry instanceof Surface surface) {
      out.addSurface(surface, true);
    } else if (roundness > 0) {
      out.addRoundLines(roundness, shape.geometry.reach());
    } else {
      out.addEdges(Polytope.of(shape));
    }
    return Arrays.copyOf(out.points, 3 * out.count);
  }

  private void addSurface(Surface surface, boolean lines) {
    float[] corners = new float[9];
    for (int part = 0; part < surface.triangles.count(); part++) {
      int t = surface.triangles.triangle(part);
      surface.load(t, corners);
      for (int k = 0; k < 3 && surface.triangles.isPresent(t); k++) {
        if (!lines) {
          add(corners, k);
        } else if (surface.neighbor(t, k) < t) {
          add(corners, k);
          add(corners, (k + 1) % 3);
        }
      }
    }
  }

  private void addFaces(Polytope core) {
    Topology topology = core.topology;
    for (int face = 0; face < topology.faceCount(); face++) {
      int first = topology.firstCorner[face];
      for (int i = first + 2; i < topology.firstCorner[face + 1]; i++) {
        add(core.vertices, topology.cornerVertices[first]);
        add(core.vertices, topology.cornerVertices[i - 1]);
        add(core.vertices, topology.cornerVertices[i]);
      }
    }
  }

  private void addEdges(Polytope core) {
    Topology topology = core.topology;
    for (int vertex = 0; vertex < core.vertexCount; vertex++) {
      for (int s = topology.firstSpoke[vertex]; s < topology.firstSpoke[vertex + 1]; s++) {
        if (topology.spokeEnds[s] > vertex) {
          add(core.vertices, vertex);
          add(core.vertices, topology.spokeEnds[s]);
        }
      }
    }
  }

  /** Rings run from the top pole to the bottom one, and the equator has two. */
  private void addRoundTriangles(float radius, float halfHeight) {
    for (int ring = 0; ring <= SIDES / 2; ring++) {
      for (int side = 0; side < SIDES && (ring != SIDES / 4 || halfHeight > 0); side++) {
        if (ring < SIDES / 2) {
          addRound(ring, side, radius, halfHeight);
          addRound(ring + 1, side + 1, radius, halfHeight);
          addRound(ring + 1, side, radius, halfHeight);
        }
        if (ring > 0) {
          addRound(ring, side, radius, halfHeight);
          addRound(ring, side + 1, radius, halfHeight);
          addRound(ring + 1, side + 1, radius, halfHeight);
        }
      }
    }
  }

  private void addRoundLines(float radius, float halfHeight) {
    for (int side = 0; side < SIDES; side++) {
      for (int ring = 0; ring <= SIDES / 2; ring++) {
        if (side % (SIDES / 4) == 0 && (ring != SIDES / 4 || halfHeight > 0)) {
          addRound(ring, side, radius, halfHeight);
          addRound(ring + 1, side, radius, halfHeight);
        }
        if (ring == SIDES / 4 || (ring == SIDES / 4 + 1 && halfHeight > 0)) {
          addRound(ring, side, radius, halfHeight);
          addRound(ring, side + 1, radius, halfHeight);
        }
      }
    }
  }

  private void addRound(int ring, int side, float radius, float halfHeight) {
    boolean upper = ring <= SIDES / 4;
    int down = 2 * (upper ? ring : ring - 1);
    int around = 2 * (side % SIDES);
    float across = radius * Frustum.CIRCLE[down + 1];
    point.set(
        across * Frustum.CIRCLE[around],
        radius * Frustum.CIRCLE[down] + (upper ? halfHeight : -halfHeight),
        across * Frustum.CIRCLE[around + 1]);
    addPoint();
  }

  private void add(float[] vertices, int index) {
    point.load(vertices, index);
    addPoint();
  }

  private void addPoint() {
    if (3 * count == points.length) {
      points = Arrays.copyOf(points, 3 * (count + count / 2));
    }
    point.store(points, count++);
  }
}
