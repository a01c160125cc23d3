package dev.jounce.collision.geometry;

/** The material number of each triangle of a surface. */
public final class Materials {
  /** Gives every triangle the number 0. */
  public static final Materials UNIFORM = new Materials(new int[0], 0);

  private final char[] numbers;
  private final int shift;
  private final int count;

  /**
   * Gives each run of {@code 1 << shift} triangles a number below 65,536. Negative ones count as 0.
   */
  public Materials(int[] numbers, int shift) {
    this.numbers = new char[numbers.length];
    this.shift = shift;
    int greatest = 0;
    for (int i = 0; i < numbers.length; i++) {
      this.numbers[i] = (char) Math.max(numbers[i], 0);
      greatest = Math.max(greatest, numbers[i]);
    }
    count = greatest + 1;
  }

  /** Returns the number of a triangle, given by its part. */
  public int of(int part) {
    return count == 1 ? 0 : numbers[part >> shift];
  }

  /** Returns one more than the greatest number. */
  public int count() {
    return count;
  }
}
