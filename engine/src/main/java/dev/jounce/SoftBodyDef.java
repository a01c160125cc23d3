package dev.jounce;

import dev.jounce.shape.Shape;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A recipe for cloth or a soft solid: particles, springs between them, and a surface of triangles.
 * Lengths are in metres, in the soft body's own frame. Each setter checks its value, changes this
 * definition and returns it.
 */
public final class SoftBodyDef {
  /** The most particles of one soft body. */
  public static final int MAX_PARTICLES = 1 << 20;

  /** The six tetrahedra round a cell's diagonal, as corners whose bits are x, y and z. */
  private static final int[] CELL = {
    0, 1, 3, 7, 0, 3, 2, 7, 0, 2, 6, 7, 0, 6, 4, 7, 0, 4, 5, 7, 0, 5, 1, 7
  };

  final float[] vertices;
  final int[] triangles;

  /** Two particles for each spring. */
  final int[] edges;

  /** Likewise for the springs that cross an edge and resist folding there. */
  final int[] folds;

  double mass = 1;
  float thickness;
  Drive stretch = Drive.spring(40, 1);
  Drive bend = Drive.NONE;
  Material material = Material.DEFAULT;
  Filter filter = Filter.DEFAULT;
  float damping = 0.2f;

  private SoftBodyDef(float[] vertices, int[] cells, int corners) {
    this.vertices = Require.present("vertices", vertices).clone();
    SoftMesh mesh = new SoftMesh(this.vertices, Require.present("indices", cells).clone(), corners);
    triangles = mesh.triangles();
    edges = mesh.edges();
    folds = mesh.folds();
    thickness = Math.max(Shape.MIN_SIZE, mesh.meanEdge() / 5);
  }

  /**
   * Starts cloth from any triangle mesh, with a particle at each vertex and a spring on each edge.
   *
   * @param vertices x, y and z of each, within ±1e6; triangles that share an edge must share its
   *     vertices
   * @param indices three vertex numbers for each triangle
   */
  public static SoftBodyDef cloth(float[] vertices, int[] indices) {
    return new SoftBodyDef(vertices, indices, 3);
  }

  /**
   * Starts a level sheet of cloth, centred on the origin. The particle in a column (along X) and a
   * row (along Z) is number {@code row * columns + column}; there are at least two of each.
   */
  public static SoftBodyDef sheet(float width, float depth, int columns, int rows) {
    float[] vertices =
        lattice(new Vector3f(size("width", width), 0, size("depth", depth)), columns, 1, rows);
    IntStream corners =
        IntStream.range(0, columns * (rows - 1)).filter(i -> i % columns < columns - 1);
    // Diagonals alternate, so that the sheet has no grain.
    return cloth(
        vertices,
        corners
            .flatMap(
                i ->
                    (i % columns + i / columns) % 2 == 0
                        ? IntStream.of(i, i + columns, i + 1, i + 1, i + columns, i + columns + 1)
                        : IntStream.of(i, i + columns, i + columns + 1, i, i + columns + 1, i + 1))
            .toArray());
  }

  /**
   * Starts a solid from tetrahedra, with a spring on each edge. Its surface is the faces that only
   * one has.
   *
   * @param indices four vertex numbers for each tetrahedron
   */
  public static SoftBodyDef solid(float[] vertices, int[] indices) {
    return new SoftBodyDef(vertices, indices, 4).stretch(Drive.spring(15, 0.5f));
  }

  /**
   * Starts a solid box, centred on the origin, with at least two particles along each axis. X runs
   * fastest, then Z.
   */
  public static SoftBodyDef box(
      float halfX, float halfY, float halfZ, int countX, int countY, int countZ) {
    Require.within("countY", countY, 2, MAX_PARTICLES);
    float[] vertices =
        lattice(
            new Vector3f(size("halfX", halfX), size("halfY", halfY), size("halfZ", halfZ)).mul(2),
            countX,
            countY,
            countZ);
    int layer = countX * countZ;
    IntStream cells =
        IntStream.range(0, layer * (countY - 1))
            .filter(i -> i % countX < countX - 1 && i % layer / countX < countZ - 1);
    // Every other cell is mirrored along each axis, for the same reason as a sheet's.
    return solid(
        vertices,
        cells
            .flatMap(
                i ->
                    IntStream.of(CELL)
                        .map(
                            corner ->
                                corner
                                    ^ (i % countX % 2)
                                    ^ (i / layer % 2 * 2)
                                    ^ (i % layer / countX % 2 * 4))
                        .map(
                            corner ->
                                i
                                    + (corner & 1)
                                    + (corner >> 1 & 1) * layer
                                    + (corner >> 2) * countX))
            .toArray());
  }

  /**
   * Sets the whole mass, which the particles share equally; by default 1 kg. Each must get from
   * 1e-9 to 1e12 kg.
   */
  public SoftBodyDef mass(double mass) {
    Require.mass("each particle's mass", mass / particleCount());
    this.mass = mass;
    return this;
  }

  /**
   * Sets how far from its particles and triangles the surface collides; by default a fifth of the
   * mean edge.
   */
  public SoftBodyDef thickness(float thickness) {
    this.thickness = size("thickness", thickness);
    return this;
  }

  /**
   * Sets the edges' springs. The default is {@code spring(40, 1)} for cloth and {@code spring(15,
   * 0.5f)} for a solid.
   */
  public SoftBodyDef stretch(Drive spring) {
    stretch = Require.present("spring", spring);
    return this;
  }

  /** Sets the springs that resist folding cloth. By default there are none. */
  public SoftBodyDef bend(Drive spring) {
    bend = Require.present("spring", spring);
    return this;
  }

  /** Sets the surface's material. */
  public SoftBodyDef material(Material material) {
    this.material = Require.present("material", material);
    return this;
  }

  /**
   * Sets the category and the mask. The group is the soft body's own, as it does not collide with
   * itself.
   */
  public SoftBodyDef filter(Filter filter) {
    this.filter = Require.present("filter", filter);
    return this;
  }

  /**
   * Sets the particles' {@linkplain BodyDef#linearDamping damping}, which stands for the air; by
   * default 0.2.
   */
  public SoftBodyDef damping(float rate) {
    damping = Require.damping("rate", rate);
    return this;
  }

  /** Returns the number of particles. */
  public int particleCount() {
    return vertices.length / 3;
  }

  private static float size(String name, float value) {
    return Require.within(name, value, Shape.MIN_SIZE, Shape.MAX_SIZE);
  }

  private static float[] lattice(Vector3fc size, int countX, int countY, int countZ) {
    Require.within("the particles along X", countX, 2, MAX_PARTICLES);
    Require.within("the particles along Z", countZ, 2, MAX_PARTICLES / countX);
    Require.within("the particles along Y", countY, 1, MAX_PARTICLES / (countX * countZ));
    float[] vertices = new float[3 * countX * countY * countZ];
    int at = 0;
    for (int y = 0; y < countY; y++) {
      for (int z = 0; z < countZ; z++) {
        for (int x = 0; x < countX; x++) {
          vertices[at++] = size.x() * (x / (countX - 1f) - 0.5f);
          vertices[at++] = size.y() * (y / Math.max(1f, countY - 1) - 0.5f);
          vertices[at++] = size.z() * (z / (countZ - 1f) - 0.5f);
        }
      }
    }
    return vertices;
  }
}
