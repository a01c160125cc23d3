package dev.jounce.scene;

/** A shape as a scene gives it, in metres. Each engine builds its own from this. */
public sealed interface SceneShape {
  /** A box centred on the origin. */
  record Box(Vector halfExtents) implements SceneShape {
    /** Requires positive half extents. */
    public Box {
      Rules.positive("halfExtents", halfExtents.x());
      Rules.positive("halfExtents", halfExtents.y());
      Rules.positive("halfExtents", halfExtents.z());
    }
  }

  /** A sphere centred on the origin. */
  record Sphere(double radius) implements SceneShape {
    /** Requires a positive radius. */
    public Sphere {
      Rules.positive("radius", radius);
    }
  }

  /** A capsule along Y, whose half height leaves out the caps. */
  record Capsule(double radius, double halfHeight) implements SceneShape {
    /** Requires a positive radius and a half height of at least 0. */
    public Capsule {
      Rules.positive("radius", radius);
      Rules.notNegative("halfHeight", halfHeight);
    }
  }

  /** The convex hull of a cloud of points. */
  final class Hull implements SceneShape {
    private final float[] points;

    /** Copies x, y and z of at least four points. */
    public Hull(float... points) {
      this.points = points.clone();
      Rules.points("points", this.points, 4);
    }

    /** Returns a new array with x, y and z of each point. */
    public float[] points() {
      return points.clone();
    }
  }

  /** A triangle mesh, for static bodies only. */
  final class Mesh implements SceneShape {
    private final float[] vertices;
    private final int[] indices;

    /** Copies x, y and z of each vertex, and each triangle's counter-clockwise vertex numbers. */
    public Mesh(float[] vertices, int[] indices) {
      this.vertices = vertices.clone();
      this.indices = indices.clone();
      Rules.points("vertices", this.vertices, 3);
      Rules.triples("indices", indices.length, 1);
      for (int i = 0; i < indices.length; i++) {
        Rules.index("indices", i, "", this.indices[i], vertices.length / 3, "vertices");
      }
    }

    /** Returns a new array with x, y and z of each vertex. */
    public float[] vertices() {
      return vertices.clone();
    }

    /** Returns a new array with three vertex numbers for each triangle. */
    public int[] indices() {
      return indices.clone();
    }
  }
}
