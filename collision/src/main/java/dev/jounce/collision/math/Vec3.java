package dev.jounce.collision.math;

/** A mutable vector. Every operation allows its result to be one of its arguments. */
public final class Vec3 {
  public float x;
  public float y;
  public float z;

  /** Creates the zero vector. */
  public Vec3() {}

  /** Creates a vector from its components. */
  public Vec3(float x, float y, float z) {
    set(x, y, z);
  }

  /** Sets the components. */
  public void set(float x, float y, float z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Copies {@code v}. */
  public void set(Vec3 v) {
    set(v.x, v.y, v.z);
  }

  /** Reads vector number {@code index} of a flat xyz array. */
  public void load(float[] vectors, int index) {
    set(vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]);
  }

  /** Writes vector number {@code index} of a flat xyz array. */
  public void store(float[] vectors, int index) {
    vectors[3 * index] = x;
    vectors[3 * index + 1] = y;
    vectors[3 * index + 2] = z;
  }

  /** Returns the dot product with {@code v}. */
  public float dot(Vec3 v) {
    return x * v.x + y * v.y + z * v.z;
  }

  /** Returns the dot product with vector number {@code index} of a flat xyz array. */
  public float dot(float[] vectors, int index) {
    return x * vectors[3 * index] + y * vectors[3 * index + 1] + z * vectors[3 * index + 2];
  }

  /** Returns the square of the length. */
  public float lengthSquared() {
    return dot(this);
  }

  /** Returns the length. */
  public float length() {
    return Scalars.sqrt(dot(this));
  }

  /** Scales this vector, which must not be zero, to unit length and returns its former length. */
  public float normalize() {
    float length = length();
    scale(this, 1 / length, this);
    return length;
  }

  /** Computes {@code a + b}. */
  public static void add(Vec3 a, Vec3 b, Vec3 out) {
    out.set(a.x + b.x, a.y + b.y, a.z + b.z);
  }

  /** Computes {@code a - b}. */
  public static void subtract(Vec3 a, Vec3 b, Vec3 out) {
    out.set(a.x - b.x, a.y - b.y, a.z - b.z);
  }

  /** Computes {@code v * factor}. */
  public static void scale(Vec3 v, float factor, Vec3 out) {
    out.set(v.x * factor, v.y * factor, v.z * factor);
  }

  /** Computes {@code a + b * factor}. */
  public static void addScaled(Vec3 a, Vec3 b, float factor, Vec3 out) {
    out.set(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
  }

  /** Computes the cross product of {@code a} and {@code b}. */
  public static void cross(Vec3 a, Vec3 b, Vec3 out) {
    out.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  /** Computes a unit vector at right angles to the unit vector {@code v}. */
  public static void perpendicular(Vec3 v, Vec3 out) {
    if (Math.abs(v.x) < 0.9f) {
      out.set(0, v.z, -v.y);
    } else {
      out.set(-v.z, 0, v.x);
    }
    out.normalize();
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ", " + z + ")";
  }
}
