package dev.jounce.collision.geometry;

import static dev.jounce.collision.math.Scalars.signBit;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A convex core: a point, a segment, a triangle or a polyhedron. Callers only read its fields. */
public sealed class Polytope implements Geometry permits SampledCore {
  /** The most vertices of a polytope; their numbers fit in a byte. */
  public static final int MAX_VERTICES = 256;

  /** Up to this many vertices, trying them all is quicker than climbing along edges. */
  private static final int MAX_SCANNED = 32;

  /** A slope that rounding could explain. Climbing only steeper ones cannot go in circles. */
  private static final float LEVEL_SLOPE = 4e-7f;

  private static final Polytope CUBE =
      HullBuilder.build(
          new float[] {
            -1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1
          });

  /** The vertex of a box in each octant, by the sign bits of x, y and z. */
  private static final int[] OCTANTS = octants();

  /** The vertices as flat xyz. */
  public final float[] vertices;

  public final int vertexCount;
  public final Topology topology;

  /** The product of each face's normal with the face's points. */
  public final float[] faceOffsets;

  /** The centre of mass. */
  public final Vec3 center = new Vec3();

  private final boolean boxy;
  private final boolean climbable;
  private final float innerRadius;
  private final float reach;

  /** If they were at hand when it was made. */
  final @Nullable Moments moments;

  Polytope(float[] vertices, Topology topology, Moments moments) {
    this(
        vertices,
        topology,
        new Vector3d(moments.center(0), moments.center(1), moments.center(2)),
        moments);
  }

  Polytope(float[] vertices, Topology topology, Vector3d center) {
    this(vertices, topology, center, null);
  }

  private Polytope(
      float[] vertices, Topology topology, Vector3d center, @Nullable Moments moments) {
    this.moments = moments;
    this.vertices = vertices;
    this.vertexCount = vertices.length / 3;
    this.topology = topology;
    this.center.set((float) center.x, (float) center.y, (float) center.z);
    this.reach = Points.reach(vertices);
    double nearest = topology.faceCount() == 0 ? 0 : Double.MAX_VALUE;
    faceOffsets = new float[topology.faceCount()];
    for (int face = 0; face < topology.faceCount(); face++) {
      Vector3d corner = Points.get(vertices, topology.cornerVertices[topology.firstCorner[face]]);
      Vector3d normal = Points.get(topology.faceNormals, face);
      faceOffsets[face] = (float) corner.dot(normal);
      nearest = Math.min(nearest, corner.sub(center).dot(normal));
    }
    this.innerRadius = (float) nearest;
    // A climb could stall on a vertex in the middle of an edge.
    boolean allCorners = true;
    for (int v = 0; v < vertexCount && topology.faceCount() > 0; v++) {
      allCorners &= topology.firstSpoke[v + 1] - topology.firstSpoke[v] >= 3;
    }
    boxy = CUBE != null && topology.equals(CUBE.topology);
    climbable = vertexCount > MAX_SCANNED && allCorners;
  }

  private static int[] octants() {
    int[] octants = new int[8];
    for (int i = 0; i < octants.length; i++) {
      Vec3 direction = new Vec3(1 - 2 * (i & 1), 1 - (i & 2), 1 - ((i >> 1) & 2));
      octants[i] = Points.farthest(CUBE.vertices, 0, 8, direction);
    }
    return octants;
  }

  /** Returns the core of a convex shape; for a curved one, a polyhedron just inside it. */
  public static Polytope of(GeometryHolder shape) {
    return shape.geometry instanceof Polytope core ? core : ((Curve) shape.geometry).facets;
  }

  /** Returns a view, without faces, of vertices that the caller may go on changing. */
  public static Polytope over(float[] vertices) {
    return new Polytope(vertices, Topology.NONE, new Vector3d());
  }

  /** Returns a segment along Y about the origin, or a point if it has no length. */
  public static Polytope segment(float halfHeight) {
    return over(halfHeight == 0 ? new float[3] : new float[] {0, -halfHeight, 0, 0, halfHeight, 0});
  }

  /** Returns a box about the origin. */
  public static Polytope box(float halfX, float halfY, float halfZ) {
    return new Polytope(
        Points.scaled(CUBE.vertices, halfX, halfY, halfZ), CUBE.topology, new Vector3d());
  }

  /** Returns a box that hangs from a square about the origin in the plane y = 0. */
  public static Polytope slab(float size) {
    float[] vertices = Points.scaled(CUBE.vertices, size, size, size);
    for (int i = 1; i < vertices.length; i += 3) {
      vertices[i] = Math.min(vertices[i], 0);
    }
    return new Polytope(vertices, CUBE.topology, new Vector3d(0, -size / 2, 0));
  }

  /** Returns this polyhedron with each axis stretched by a factor, which is not zero. */
  public Polytope scaled(float x, float y, float z) {
    return new Polytope(
        Points.scaled(vertices, x, y, z),
        new Topology(topology, x, y, z),
        new Vector3d(center.x, center.y, center.z).mul(x, y, z));
  }

  /** Returns a polytope with fixed vertices that is this one, or close to it. */
  public Polytope facets() {
    return this;
  }

  /** Returns how many of the leading vertices could touch a plane that faces a unit direction. */
  public int candidates(Vec3 direction) {
    return vertexCount;
  }

  /** Whether {@link #support} also takes directions that are not of unit length. */
  public final boolean takesAnyLength() {
    return vertexCount <= MAX_SCANNED;
  }

  /** Returns the vertex farthest along a unit direction, soonest if {@code guess} is near it. */
  public int support(Vec3 direction, int guess) {
    if (boxy) {
      return OCTANTS[
          Scalars.signBit(direction.x)
              | (Scalars.signBit(direction.y) << 1)
              | (Scalars.signBit(direction.z) << 2)];
    }
    if (vertexCount == 2) {
      return signBit(direction.dot(vertices, 0) - direction.dot(vertices, 1));
    }
    if (!climbable) {
      return Points.farthest(vertices, 0, vertexCount, direction);
    }
    int vertex = guess;
    while (true) {
      int spoke = steepestSpoke(vertex, direction);
      if (!(direction.dot(topology.spokeDirections, spoke) > LEVEL_SLOPE)) {
        return vertex;
      }
      vertex = topology.spokeEnds[spoke];
    }
  }

  /** Returns the greatest component, along a direction, of a unit edge that leaves a vertex. */
  public float steepestSlope(int vertex, Vec3 direction) {
    return direction.dot(topology.spokeDirections, steepestSpoke(vertex, direction));
  }

  private int steepestSpoke(int vertex, Vec3 direction) {
    Topology t = topology;
    return Points.farthest(
        t.spokeDirections, t.firstSpoke[vertex], t.firstSpoke[vertex + 1], direction);
  }

  /**
   * Returns the face of a polyhedron that would meet a plane pressed against {@code vertex}, the
   * support along {@code direction}: the flatter of the two beside the vertex's flattest edge. The
   * face with the nearest normal would not always hold the edge that touches.
   */
  public int supportFace(int vertex, Vec3 direction) {
    Topology t = topology;
    int spoke = steepestSpoke(vertex, direction);
    float left = direction.dot(t.faceNormals, t.spokeFaces[2 * spoke]);
    float right = direction.dot(t.faceNormals, t.spokeFaces[2 * spoke + 1]);
    return t.spokeFaces[2 * spoke + Scalars.signBit(left - right)];
  }

  @Override
  public float reach() {
    return reach;
  }

  @Override
  public float innerRadius() {
    return innerRadius;
  }
}
