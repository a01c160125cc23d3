package dev.jounce.collision.math;

/** A mutable axis-aligned box. */
public final class Aabb {
  public float minX;
  public float minY;
  public float minZ;
  public float maxX;
  public float maxY;
  public float maxZ;

  /** Creates a box that holds only the origin. */
  public Aabb() {}

  /** Sets both corners. */
  public void set(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    this.minX = minX;
    this.minY = minY;
    this.minZ = minZ;
    this.maxX = maxX;
    this.maxY = maxY;
    this.maxZ = maxZ;
  }

  /** Sets the box from its centre and half extents. */
  public void setAround(Vec3 center, float halfX, float halfY, float halfZ) {
    set(-halfX, -halfY, -halfZ, halfX, halfY, halfZ);
    translate(center);
  }

  /** Sets the box to the bounds of a flat xyz array of at least one point. */
  public void enclose(float[] points) {
    set(points[0], points[1], points[2], points[0], points[1], points[2]);
    for (int i = 3; i < points.length; i += 3) {
      minX = Scalars.min(minX, points[i]);
      minY = Scalars.min(minY, points[i + 1]);
      minZ = Scalars.min(minZ, points[i + 2]);
      maxX = Scalars.max(maxX, points[i]);
      maxY = Scalars.max(maxY, points[i + 1]);
      maxZ = Scalars.max(maxZ, points[i + 2]);
    }
  }

  /** Grows to hold another box. */
  public void include(Aabb box) {
    set(
        Math.min(minX, box.minX),
        Math.min(minY, box.minY),
        Math.min(minZ, box.minZ),
        Math.max(maxX, box.maxX),
        Math.max(maxY, box.maxY),
        Math.max(maxZ, box.maxZ));
  }

  /**
   * Returns the radius of a ball about the centre that holds all within {@code reach} of the
   * origin.
   */
  public float ballHolding(float reach) {
    return reach + (Math.abs(minX + maxX) + Math.abs(minY + maxY) + Math.abs(minZ + maxZ)) / 2;
  }

  /** Moves the box. */
  public void translate(Vec3 by) {
    set(minX + by.x, minY + by.y, minZ + by.z, maxX + by.x, maxY + by.y, maxZ + by.z);
  }

  /** Moves every side outwards. */
  public void expand(float by) {
    set(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
  }

  /** Grows the box to all that it covers as it moves a distance along a direction. */
  public void sweep(Vec3 direction, float distance) {
    float x = direction.x * distance;
    float y = direction.y * distance;
    float z = direction.z * distance;
    minX -= Scalars.positivePart(-x);
    minY -= Scalars.positivePart(-y);
    minZ -= Scalars.positivePart(-z);
    maxX += Scalars.positivePart(x);
    maxY += Scalars.positivePart(y);
    maxZ += Scalars.positivePart(z);
  }

  /** Copies another box. */
  public void set(Aabb box) {
    set(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ);
  }

  /** Sets the box to the bounds of the first three points of a flat xyz array. */
  public void encloseTriangle(float[] p) {
    set(
        Math.min(p[0], Math.min(p[3], p[6])),
        Math.min(p[1], Math.min(p[4], p[7])),
        Math.min(p[2], Math.min(p[5], p[8])),
        Math.max(p[0], Math.max(p[3], p[6])),
        Math.max(p[1], Math.max(p[4], p[7])),
        Math.max(p[2], Math.max(p[5], p[8])));
  }

  /** Stretches each axis about the origin by a factor of either sign. */
  public void scale(float x, float y, float z) {
    set(
        Math.min(minX * x, maxX * x),
        Math.min(minY * y, maxY * y),
        Math.min(minZ * z, maxZ * z),
        Math.max(minX * x, maxX * x),
        Math.max(minY * y, maxY * y),
        Math.max(minZ * z, maxZ * z));
  }

  /** Moves every side outwards by more than a few roundings could have moved it inwards. */
  public void roundOutwards() {
    set(-up(-minX), -up(-minY), -up(-minZ), up(maxX), up(maxY), up(maxZ));
  }

  private static float up(float value) {
    return value + 0x1p-22f * Math.abs(value);
  }

  /** Whether a point is in the box or on it. */
  public boolean contains(float x, float y, float z) {
    return x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ;
  }

  /** Returns the square of the distance to another box. */
  public float squaredGap(Aabb box) {
    float x = Scalars.positivePart(minX - box.maxX) + Scalars.positivePart(box.minX - maxX);
    float y = Scalars.positivePart(minY - box.maxY) + Scalars.positivePart(box.minY - maxY);
    float z = Scalars.positivePart(minZ - box.maxZ) + Scalars.positivePart(box.minZ - maxZ);
    return x * x + y * y + z * z;
  }

  /** Returns the sum of the three extents. */
  public float girth() {
    return maxX - minX + (maxY - minY) + (maxZ - minZ);
  }

  /** Returns the distance from the origin to the farthest corner. */
  public float reach() {
    float x = Math.max(-minX, maxX);
    float y = Math.max(-minY, maxY);
    float z = Math.max(-minZ, maxZ);
    return Scalars.sqrt(x * x + y * y + z * z);
  }

  /** Moves the box by doubles, and rounds outwards. */
  public void translate(double x, double y, double z) {
    set(
        (float) (minX + x),
        (float) (minY + y),
        (float) (minZ + z),
        (float) (maxX + x),
        (float) (maxY + y),
        (float) (maxZ + z));
    roundOutwards();
  }

  /** Reads what {@link #store} wrote. */
  public void load(float[] in, int at) {
    set(in[at], in[at + 1], in[at + 2], in[at + 3], in[at + 4], in[at + 5]);
  }

  /** Writes the three minima and then the three maxima. */
  public void store(float[] out, int at) {
    out[at] = minX;
    out[at + 1] = minY;
    out[at + 2] = minZ;
    out[at + 3] = maxX;
    out[at + 4] = maxY;
    out[at + 5] = maxZ;
  }
}
