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

  /** Moves the box. */
  public void translate(Vec3 by) {
    set(minX + by.x, minY + by.y, minZ + by.z, maxX + by.x, maxY + by.y, maxZ + by.z);
  }

  /** Moves every side outwards. */
  public void expand(float by) {
    set(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
  }
}
