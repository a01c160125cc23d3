package dev.jounce.shape;

import dev.jounce.collision.geometry.HeightGrid;
import dev.jounce.collision.geometry.Materials;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Vec3;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Terrain from a grid of heights, for bodies that are not dynamic. It faces up, and is one-sided as
 * a {@link TriangleMesh} is.
 *
 * <p>Sample (i, j) is at x = i · spacingX, z = j · spacingZ, and has the index {@code j * samplesX
 * + i}. Cell (i, j) lies between it and sample (i + 1, j + 1), and has the index {@code c = j *
 * (samplesX - 1) + i}. The cell's triangles are the parts 2c, at sample (i, j), and 2c + 1.
 */
public final class HeightField extends Shape {
  /** The most samples that a field may have. */
  public static final int MAX_SAMPLES = 8193 * 8193;

  /** The material number that makes a cell a hole. */
  public static final int HOLE = -1;

  /**
   * Builds a field. The array is not kept.
   *
   * @param samplesX the number of samples along X, at least 2
   * @param samplesZ the number along Z, at least 2; the product is at most {@link #MAX_SAMPLES}
   * @param heights one for each sample, in metres and within {@link #MAX_SIZE} of 0
   * @param spacingX metres between samples, from {@link #MIN_SIZE}; the field spans at most {@link
   *     #MAX_SIZE}
   * @param spacingZ likewise
   */
  public HeightField(int samplesX, int samplesZ, float[] heights, float spacingX, float spacingZ) {
    super(build(samplesX, samplesZ, heights, spacingX, spacingZ), 0);
  }

  private HeightField(Surface surface) {
    super(surface, 0);
  }

  private static Surface build(int alongX, int alongZ, float[] heights, float dx, float dz) {
    if (alongX < 2 || alongZ < 2 || (long) alongX * alongZ > MAX_SAMPLES) {
      throw new IllegalArgumentException(
          "samplesX and samplesZ must be at least 2 with a product of at most %s, but are %s and %s"
              .formatted(MAX_SAMPLES, alongX, alongZ));
    }
    Arguments.length("heights", Arguments.present("heights", heights).length, alongX * alongZ);
    Arguments.size("spacingX * (samplesX - 1)", Arguments.size("spacingX", dx) * (alongX - 1));
    Arguments.size("spacingZ * (samplesZ - 1)", Arguments.size("spacingZ", dz) * (alongZ - 1));
    float[] copy = Arguments.coordinates("heights", heights.clone());
    return new Surface(
        new HeightGrid(alongX, alongZ, copy, new BitSet()), new Vec3(dx, 1, dz), Materials.UNIFORM);
  }

  /**
   * Returns a field with the same heights, and these materials and holes. The array is not kept.
   *
   * @param materials for each cell, {@link #HOLE} or a number below {@link #MAX_MATERIALS}
   */
  public HeightField withMaterials(int... materials) {
    int[] numbers = Arguments.materials(materials, grid().count() / 2, HOLE);
    BitSet holes = new BitSet();
    for (int cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] == HOLE) {
        holes.set(cell);
      }
    }
    HeightGrid grid = new HeightGrid(samplesX(), samplesZ(), grid().heights, holes);
    return new HeightField(new Surface(grid, Surface.of(this).scale, new Materials(numbers, 1)));
  }

  /** Returns the number of samples along X. */
  public int samplesX() {
    return grid().cellsX + 1;
  }

  /** Returns the number of samples along Z. */
  public int samplesZ() {
    return grid().cellsZ + 1;
  }

  /** Returns the metres between samples along X. */
  public float spacingX() {
    return Surface.of(this).scale.x;
  }

  /** Returns the metres between samples along Z. */
  public float spacingZ() {
    return Surface.of(this).scale.z;
  }

  /** Returns a new array with the height of each sample. */
  public float[] heights() {
    return grid().heights.clone();
  }

  /** Returns a new array with each cell's material number, or {@link #HOLE}. */
  public int[] materials() {
    int[] numbers = new int[grid().count() / 2];
    Materials materials = Surface.of(this).materials();
    Arrays.setAll(numbers, cell -> grid().isPresent(2 * cell) ? materials.of(2 * cell) : HOLE);
    return numbers;
  }

  private HeightGrid grid() {
    return (HeightGrid) Surface.of(this).triangles;
  }

  @Override
  public MassProperties massProperties() {
    throw massless();
  }

  @Override
  public String toString() {
    return "HeightField[" + samplesX() + " by " + samplesZ() + " samples]";
  }
}
