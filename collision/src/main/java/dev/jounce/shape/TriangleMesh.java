package dev.jounce.shape;

import dev.jounce.collision.geometry.Materials;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.geometry.WeldedMesh;
import dev.jounce.collision.math.Vec3;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A surface of one-sided triangles, for bodies that are not dynamic. A body whose centre is behind
 * a triangle passes through it.
 *
 * <p>Vertices that round to the same multiple of 2⁻¹⁶ m are welded, and triangles without area are
 * ignored. Bodies slide smoothly over the edges that triangles then share. Triangles keep their
 * order, and contacts and hits give a triangle's place in it as their <em>part</em>.
 *
 * <p>No array or buffer is kept. A buffer is read from its position to its limit, and left as it
 * is.
 */
public final class TriangleMesh extends Shape {
  /** The most triangles that a mesh may have. It may have three times as many vertices. */
  public static final int MAX_TRIANGLES = 16_000_000;

  /**
   * Builds a mesh.
   *
   * @param vertices x, y and z of each vertex, in metres and within {@link #MAX_SIZE} of 0
   * @param indices three vertex numbers for each triangle, counter-clockwise seen from its front
   * @throws IllegalArgumentException also if no triangle has an area
   */
  public TriangleMesh(float[] vertices, int[] indices) {
    this(wrap(vertices), IntBuffer.wrap(Arguments.present("indices", indices)));
  }

  /** Builds a mesh from unsigned 16-bit indices. */
  public TriangleMesh(float[] vertices, short[] indices) {
    this(wrap(vertices), ShortBuffer.wrap(Arguments.present("indices", indices)));
  }

  /** Builds a mesh in which each three vertices are a triangle. */
  public TriangleMesh(float[] vertices) {
    this(wrap(vertices));
  }

  /** Builds a mesh from buffers. */
  public TriangleMesh(FloatBuffer vertices, IntBuffer indices) {
    this(
        build(
            vertices,
            Arguments.present("indices", indices).remaining(),
            i -> indices.get(indices.position() + i)));
  }

  /** Builds a mesh from buffers, with unsigned 16-bit indices. */
  public TriangleMesh(FloatBuffer vertices, ShortBuffer indices) {
    this(
        build(
            vertices,
            Arguments.present("indices", indices).remaining(),
            i -> Short.toUnsignedInt(indices.get(indices.position() + i))));
  }

  /** Builds a mesh from a buffer in which each three vertices are a triangle. */
  public TriangleMesh(FloatBuffer vertices) {
    this(build(vertices, cornersOfSoup(vertices), i -> i));
  }

  private TriangleMesh(Surface surface) {
    super(surface, 0);
  }

  private static FloatBuffer wrap(float[] vertices) {
    return FloatBuffer.wrap(Arguments.present("vertices", vertices));
  }

  private static int cornersOfSoup(FloatBuffer vertices) {
    int length = Arguments.present("vertices", vertices).remaining();
    if (length % 9 != 0) {
      throw new IllegalArgumentException(
          "vertices must hold nine values for each triangle, but its length is " + length);
    }
    return length / 3;
  }

  private static Surface build(FloatBuffer vertices, int cornerCount, IntUnaryOperator indices) {
    int length = Arguments.present("vertices", vertices).remaining();
    Arguments.triples("vertices", length, 3, 3 * MAX_TRIANGLES);
    Arguments.triples("indices", cornerCount, 1, MAX_TRIANGLES);
    float[] points = new float[length];
    vertices.get(vertices.position(), points);
    int[] corners = new int[cornerCount];
    Arrays.setAll(corners, indices);
    WeldedMesh mesh =
        new WeldedMesh(
            Arguments.coordinates("vertices", points),
            Arguments.numbers("indices", corners, 0, length / 3 - 1));
    return new Surface(mesh, new Vec3(1, 1, 1), Materials.UNIFORM);
  }

  /**
   * Returns a mesh that shares these triangles and gives them materials. The array is not kept.
   *
   * @param materials for each triangle, a number below {@link #MAX_MATERIALS}
   */
  public TriangleMesh withMaterials(int... materials) {
    int[] numbers = Arguments.materials(materials, mesh().count(), 0);
    return new TriangleMesh(Surface.of(this).with(new Materials(numbers, 0)));
  }

  /** Returns a new array with x, y and z of each vertex that is left after welding. */
  public float[] vertices() {
    return mesh().vertices.clone();
  }

  /** Returns a new array of all the triangles, in their order, over {@link #vertices()}. */
  public int[] indices() {
    WeldedMesh mesh = mesh();
    int[] indices = new int[3 * mesh.count()];
    Arrays.setAll(indices, i -> mesh.vertex(mesh.triangle(i / 3), i % 3));
    return indices;
  }

  /** Returns a new array with each triangle's material number. */
  public int[] materials() {
    int[] numbers = new int[mesh().count()];
    Arrays.setAll(numbers, Surface.of(this).materials()::of);
    return numbers;
  }

  private WeldedMesh mesh() {
    return (WeldedMesh) Surface.of(this).triangles;
  }

  @Override
  public MassProperties massProperties() {
    throw massless();
  }

  @Override
  public String toString() {
    return "TriangleMesh[" + mesh().count() + " triangles]";
  }
}
