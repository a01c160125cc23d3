package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;

/** A cylinder, or a cone with its tip up, along Y and halfway between its ends at the origin. */
public final class Frustum extends Curve {
  private static final int SIDES = 32;
  private static final int CAP_CORNERS = 16;

  /** A cap that tilts by less than this sine keeps its corners still, so a rest is steady. */
  private static final float LEVEL = 2e-3f;

  /** The cosine of 30°. The far side of a steeper cap would only trip a rolling body. */
  private static final float CAP_IN_PLAY = 0.866f;

  /** The cosine and the sine of each of {@link #SIDES} equal steps round a circle. */
  static final float[] CIRCLE = circle();

  private static final Polytope UNIT_CYLINDER = prism(1);
  private static final Polytope UNIT_CONE = prism(0);
  static final Frustum UNIT = new Frustum(1, 1, false);

  /** The radius at the bottom. */
  public final float radius;

  /** The same, or 0. */
  public final float topRadius;

  public final float halfHeight;

  /** The side's unit normal: its part away from the axis, and its part along it. */
  public final float sideOut;

  public final float sideUp;

  private final float reach;

  /** Creates a cone if {@code pointed}, and otherwise a cylinder. */
  public Frustum(float radius, float halfHeight, boolean pointed) {
    super((pointed ? UNIT_CONE : UNIT_CYLINDER).scaled(radius, halfHeight, radius));
    this.radius = radius;
    this.halfHeight = halfHeight;
    topRadius = pointed ? 0 : radius;
    float taper = radius - topRadius;
    float slant = Scalars.sqrt(taper * taper + 4 * halfHeight * halfHeight);
    sideOut = 2 * halfHeight / slant;
    sideUp = taper / slant;
    reach = Scalars.sqrt(radius * radius + halfHeight * halfHeight);
  }

  private static float[] circle() {
    float[] circle = new float[2 * SIDES];
    for (int i = 0; i < SIDES; i++) {
      circle[2 * i] = (float) StrictMath.cos(2 * Math.PI * i / SIDES);
      circle[2 * i + 1] = (float) StrictMath.sin(2 * Math.PI * i / SIDES);
    }
    return circle;
  }

  private static Polytope prism(float topRadius) {
    float[] points = new float[6 * SIDES];
    for (int i = 0; i < SIDES; i++) {
      new Vec3(CIRCLE[2 * i], -1, CIRCLE[2 * i + 1]).store(points, 2 * i);
      new Vec3(topRadius * CIRCLE[2 * i], 1, topRadius * CIRCLE[2 * i + 1])
          .store(points, 2 * i + 1);
    }
    return HullBuilder.build(points);
  }

  /** Whether the top is farthest along a direction, given by its parts across and along Y. */
  public boolean leansToTop(float across, float up) {
    return 2 * halfHeight * up > (radius - topRadius) * across;
  }

  /** Returns the greatest reach along a direction, given by its parts across and along Y. */
  public float extent(float across, float up) {
    return Math.max(topRadius * across + halfHeight * up, radius * across - halfHeight * up);
  }

  @Override
  void support(Vec3 direction, SampledCore view, Vec3 out) {
    float up = direction.y;
    boolean top = leansToTop(radial(direction, 0, out), up);
    float r = top ? topRadius : radius;
    out.set(r * out.x, top ? halfHeight : -halfHeight, r * out.z);
  }

  @Override
  int face(Vec3 direction, Vec3 toward, SampledCore view, Vec3 normal) {
    Vec3 out = view.aim;
    float across = radial(direction, LEVEL, out);
    float cap = topRadius > 0 ? Math.abs(direction.y) : -direction.y;
    if (cap <= across * sideOut + direction.y * sideUp) {
      normal.set(sideOut * out.x, sideUp, sideOut * out.z);
      return side(direction, view);
    }
    if (across <= LEVEL) {
      radial(toward, radius / 2, out);
    }
    normal.set(0, Math.copySign(1, direction.y), 0);
    return cap(normal.y, CAP_CORNERS, view);
  }

  @Override
  int candidates(Vec3 direction, SampledCore view) {
    if ((topRadius > 0 ? Math.abs(direction.y) : -direction.y) < CAP_IN_PLAY) {
      return side(direction, view);
    }
    radial(direction, LEVEL, view.aim);
    return cap(Math.copySign(1, direction.y), CAP_CORNERS / 2, view);
  }

  private int side(Vec3 direction, SampledCore view) {
    Vec3 out = view.aim;
    radial(direction, 0, out);
    view.point.set(radius * out.x, -halfHeight, radius * out.z);
    view.point.store(view.vertices, 0);
    view.point.set(topRadius * out.x, halfHeight, topRadius * out.z);
    view.point.store(view.vertices, 1);
    return 2;
  }

  /** Writes corners round a cap, starting in the direction of the view's aim. */
  private int cap(float sign, int corners, SampledCore view) {
    float x = radius * view.aim.x;
    float z = radius * view.aim.z;
    for (int i = 0; i < corners; i++) {
      float cosine = CIRCLE[2 * i * (SIDES / corners)];
      float sine = sign * CIRCLE[2 * i * (SIDES / corners) + 1];
      view.point.set(x * cosine + z * sine, sign * halfHeight, z * cosine - x * sine);
      view.point.store(view.vertices, i);
    }
    return corners;
  }

  /**
   * Writes the unit direction of a vector's part across the axis, or X if that is no longer than
   * {@code least}, and returns its length.
   */
  private static float radial(Vec3 v, float least, Vec3 out) {
    float length = Scalars.sqrt(v.x * v.x + v.z * v.z);
    if (length > least + 1e-15f) {
      out.set(v.x / length, 0, v.z / length);
    } else {
      out.set(1, 0, 0);
    }
    return length;
  }

  @Override
  public float reach() {
    return reach;
  }
}
