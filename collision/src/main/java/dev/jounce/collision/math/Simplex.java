package dev.jounce.collision.math;

/**
 * Up to four vertices of the Minkowski difference A − B, and the point among them that is nearest
 * to a target. It works in doubles, because a small body on a large one makes needles of them.
 */
public final class Simplex {
  /** The share of its greatest possible volume that rounding can give a flat tetrahedron. */
  private static final double FLAT = 1e-13;

  public int count;

  /** From the target to the nearest point. */
  public double x;

  public double y;
  public double z;
  public double distanceSquared;

  /** A normal, of any length and sign, of the latest triangle that was tried. */
  public double normalX;

  public double normalY;
  public double normalZ;

  /** The vertices of A and of B behind each vertex, as two bytes. */
  public final int[] pairs = new int[4];

  /** The nearest point's barycentric coordinates. */
  public final double[] weights = new double[3];

  /** The vertices, measured from the target. */
  private final double[] w = new double[12];

  private int keptCount;
  private int kept0;
  private int kept1;

  /** Creates a simplex without vertices. */
  public Simplex() {}

  /** Adds a vertex, measured from the target. */
  public void add(int pair, double wx, double wy, double wz) {
    pairs[count] = pair;
    w[3 * count] = wx;
    w[3 * count + 1] = wy;
    w[3 * count + 2] = wz;
    count++;
  }

  /** Moves the target. */
  public void moveTarget(double dx, double dy, double dz) {
    for (int i = 0; i < 12; i += 3) {
      w[i] -= dx;
      w[i + 1] -= dy;
      w[i + 2] -= dz;
    }
  }

  /**
   * Finds the nearest point and drops the vertices that do not span it. Of a tetrahedron, only the
   * faces at the newest vertex are tried. Returns whether a tetrahedron held the target.
   */
  public boolean reduce() {
    distanceSquared = Double.POSITIVE_INFINITY;
    boolean enclosed = false;
    switch (count) {
      case 1 -> trySegment(0, 0);
      case 2 -> trySegment(0, 1);
      case 3 -> tryTriangle(0, 1, 2);
      default -> enclosed = tryTetrahedron();
    }
    // Kept vertices are in ascending order, and a triangle always includes the newest.
    move(kept0, 0);
    move(kept1, 1);
    move(count - 1, 2);
    count = keptCount;
    return enclosed;
  }

  private void move(int from, int to) {
    pairs[to] = pairs[from];
    w[3 * to] = w[3 * from];
    w[3 * to + 1] = w[3 * from + 1];
    w[3 * to + 2] = w[3 * from + 2];
  }

  private boolean tryTetrahedron() {
    // The target's barycentric coordinates, times the volume. A negative one faces the target.
    double b0 = volume(1, 2, 3);
    double b1 = volume(2, 0, 3);
    double b2 = volume(0, 1, 3);
    double b3 = volume(1, 0, 2);
    double total = b0 + b1 + b2 + b3;
    boolean faces0 = b0 * total <= 0;
    boolean faces1 = b1 * total <= 0;
    boolean faces2 = b2 * total <= 0;
    boolean none = !(faces0 || faces1 || faces2);
    if (faces0 || none) {
      tryTriangle(1, 2, 3);
    }
    if (faces1 || none) {
      tryTriangle(0, 2, 3);
    }
    if (faces2 || none) {
      tryTriangle(0, 1, 3);
    }
    // If the four and the target lie in one plane, the signs are all noise.
    return none && b3 * total >= 0 && Math.abs(total) > FLAT * greatestVolume();
  }

  private double greatestVolume() {
    return size(0) * size(1) * (size(2) + size(3)) + size(2) * size(3) * (size(0) + size(1));
  }

  private double size(int i) {
    return Math.abs(w[3 * i]) + Math.abs(w[3 * i + 1]) + Math.abs(w[3 * i + 2]);
  }

  private double volume(int i, int j, int k) {
    int a = 3 * i;
    int b = 3 * j;
    int c = 3 * k;
    return w[a] * (w[b + 1] * w[c + 2] - w[b + 2] * w[c + 1])
        + w[a + 1] * (w[b + 2] * w[c] - w[b] * w[c + 2])
        + w[a + 2] * (w[b] * w[c + 1] - w[b + 1] * w[c]);
  }

  private void tryTriangle(int i, int j, int k) {
    double ax = w[3 * i];
    double ay = w[3 * i + 1];
    double az = w[3 * i + 2];
    double ux = w[3 * j] - ax;
    double uy = w[3 * j + 1] - ay;
    double uz = w[3 * j + 2] - az;
    double vx = w[3 * k] - ax;
    double vy = w[3 * k + 1] - ay;
    double vz = w[3 * k + 2] - az;
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    normalX = nx;
    normalY = ny;
    normalZ = nz;
    double area = nx * nx + ny * ny + nz * nz;
    double qx = ny * az - nz * ay;
    double qy = nz * ax - nx * az;
    double qz = nx * ay - ny * ax;
    double atJ = -(qx * vx + qy * vy + qz * vz);
    double atK = qx * ux + qy * uy + qz * uz;
    double atI = area - atJ - atK;
    if (atI > 0 && atJ > 0 && atK > 0) {
      double inverse = 1 / area;
      double height = (nx * ax + ny * ay + nz * az) * inverse;
      if (offer(nx * height, ny * height, nz * height, 3, i, j)) {
        weights[0] = atI * inverse;
        weights[1] = atJ * inverse;
        weights[2] = atK * inverse;
      }
      return;
    }
    if (atI <= 0) {
      trySegment(j, k);
    }
    if (atJ <= 0) {
      trySegment(i, k);
    }
    if (atK <= 0) {
      trySegment(i, j);
    }
  }

  private void trySegment(int i, int j) {
    double ax = w[3 * i];
    double ay = w[3 * i + 1];
    double az = w[3 * i + 2];
    double ex = w[3 * j] - ax;
    double ey = w[3 * j + 1] - ay;
    double ez = w[3 * j + 2] - az;
    double along = -(ax * ex + ay * ey + az * ez);
    double length = ex * ex + ey * ey + ez * ez;
    if (along > 0 && along < length) {
      double t = along / length;
      if (offer(ax + t * ex, ay + t * ey, az + t * ez, 2, i, j)) {
        weights[0] = 1 - t;
        weights[1] = t;
      }
    } else {
      int end = along > 0 ? j : i;
      if (offer(w[3 * end], w[3 * end + 1], w[3 * end + 2], 1, end, end)) {
        weights[0] = 1;
      }
    }
  }

  private boolean offer(double px, double py, double pz, int vertices, int first, int second) {
    double squared = px * px + py * py + pz * pz;
    if (squared >= distanceSquared) {
      return false;
    }
    distanceSquared = squared;
    x = px;
    y = py;
    z = pz;
    keptCount = vertices;
    kept0 = first;
    kept1 = second;
    return true;
  }
}
