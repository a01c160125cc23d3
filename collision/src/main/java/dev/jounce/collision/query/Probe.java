package dev.jounce.collision.query;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.SampledCore;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.ShapeBounds;
import dev.jounce.shape.Shape;
import org.jspecify.annotations.Nullable;

/** The point or convex shape with which a query asks, in the frame of the shape it asks about. */
public final class Probe {
  private static final Polytope POINT = Polytope.segment(0);

  /** Where the probe starts. The rotation of a probe that {@link #isBall()} is not read. */
  public final Pose pose = new Pose();

  /** The unit direction of a ray or a cast. */
  public final Vec3 direction = new Vec3();

  /** Whether rays and casts also hit the backs of triangles. */
  public boolean backFaces;

  final SampledCore view = new SampledCore();
  Polytope core = POINT;
  float radius;

  /** Half the probe's thickness, which scales tolerances. */
  float size;

  /** Half way between the radii of the balls in and round it. */
  float meanRadius;

  @Nullable Shape shape;
  private boolean ball;
  private final Vec3 local = new Vec3();

  Probe() {
    setShape(null);
  }

  /** Takes the form of a convex shape, or of a point for null. */
  public void setShape(@Nullable Shape convex) {
    shape = convex;
    core = convex == null ? POINT : view.view(convex);
    radius = convex == null ? 0 : convex.roundness();
    size = convex == null ? 1 : Math.min(convex.innerRadius(), 1);
    meanRadius = convex == null ? 0 : (convex.reach() + radius + convex.innerRadius()) / 2;
    ball = core.vertexCount == 1;
  }

  /** Gives a probe that is a point a radius. */
  void setBall(float ballRadius) {
    radius = ballRadius;
    meanRadius = ballRadius;
    size = Math.min(ballRadius, 1);
  }

  /** Whether this is a point or a sphere. */
  public boolean isBall() {
    return ball;
  }

  boolean isPoint() {
    return shape == null;
  }

  /** Writes the bounds where the probe starts. */
  public void bounds(Aabb out) {
    if (shape == null || ball) {
      out.setAround(pose.position, radius, radius, radius);
    } else {
      ShapeBounds.compute(shape, pose, out);
    }
  }

  /** Writes a point inside the core. */
  void middle(Vec3 out) {
    if (ball) {
      out.set(pose.position);
    } else {
      pose.transform(core.center, out);
    }
  }

  /** Writes the point of the core that is lowest along a unit direction. */
  void lowest(Vec3 up, Vec3 out) {
    if (ball) {
      out.set(pose.position);
    } else {
      pose.inverseRotate(-up.x, -up.y, -up.z, local);
      out.load(core.vertices, core.support(local, 0));
      pose.transform(out, out);
    }
  }
}
