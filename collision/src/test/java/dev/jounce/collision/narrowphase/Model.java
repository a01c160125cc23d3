package dev.jounce.collision.narrowphase;

import static java.lang.Math.abs;
import static java.lang.Math.hypot;
import static java.lang.Math.max;
import static java.lang.Math.signum;

import dev.jounce.shape.Cone;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.SupportShape;
import dev.jounce.shape.TriangleMesh;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A convex shape beside formulas in doubles that share no code with it. They check an answer
 * without finding one: an axis bounds a distance from below, and a point in each shape bounds it
 * from above.
 *
 * @param support the farthest point along a unit direction; the middle of a face that ties
 * @param outside roughly how far a point is outside; not positive inside
 */
public record Model(
    Shape shape, UnaryOperator<Vector3d> support, ToDoubleFunction<Vector3d> outside) {
  public enum Kind {
    SPHERE,
    CAPSULE,
    BOX,
    HULL,
    CYLINDER,
    CONE,
    ELLIPSOID,
    SQUASHED_CONE,
    MIRRORED_HULL,
    USERS_DRUM
  }

  private static final Model DRUM = usersDrum();

  public static Model of(Kind kind, Random random, float size) {
    float x = size * random.nextFloat(0.3f, 1);
    float y = size * random.nextFloat(0.3f, 1);
    float z = size * random.nextFloat(0.3f, 1);
    return switch (kind) {
      case SPHERE, CAPSULE, BOX, HULL ->
          of(Samples.convex(Samples.Kind.valueOf(kind.name()), random, size));
      case CYLINDER -> frustum(new Cylinder(x, y), x, x, y);
      case CONE -> frustum(new Cone(x, y), x, 0, y);
      case ELLIPSOID -> of(new Sphere(1)).scaled(x, y, z);
      case SQUASHED_CONE -> frustum(new Cone(1, 1), 1, 0, 1).scaled(x, -y, z);
      case MIRRORED_HULL -> of(Kind.HULL, random, 1).scaled(-size, 0.7f * size, size);
      case USERS_DRUM -> DRUM.scaled(x, y, x);
    };
  }

  public static Model of(Shape shape) {
    return of(shape, Solid.of(shape));
  }

  /** A mesh of one triangle. */
  public static Model triangle(float[] p) {
    return of(
        new TriangleMesh(p),
        Solid.of(
            List.of(
                new Vector3d(p[0], p[1], p[2]),
                new Vector3d(p[3], p[4], p[5]),
                new Vector3d(p[6], p[7], p[8]))));
  }

  private static Model of(Shape shape, Solid core) {
    return new Model(
        shape,
        d -> {
          double top = core.extent(d) - 1e-12;
          List<Vector3d> tied = core.points().stream().filter(p -> p.dot(d) >= top).toList();
          Vector3d sum = new Vector3d();
          tied.forEach(sum::add);
          return sum.div(tied.size()).fma(shape.roundness(), d);
        },
        p -> core.distanceTo(p) - shape.roundness());
  }

  private static Model frustum(Shape shape, double bottom, double top, double h) {
    return new Model(
        shape,
        d -> {
          Vector3d out = new Vector3d(d.x, 0, d.z).div(hypot(d.x, d.z) + 1e-13);
          Vector3d low = new Vector3d(0, -h, 0).fma(bottom, out);
          Vector3d high = new Vector3d(0, h, 0).fma(top, out);
          double lead = high.dot(d) - low.dot(d);
          return low.lerp(high, abs(lead) < 1e-12 ? 0.5 : (1 + signum(lead)) / 2);
        },
        p -> {
          double radius = bottom + (top - bottom) * (p.y + h) / (2 * h);
          return max(abs(p.y) - h, (hypot(p.x, p.z) - radius) * 2 * h / hypot(2 * h, top - bottom));
        });
  }

  private static Model usersDrum() {
    Shape shape =
        new SupportShape(
            (d, out) -> {
              float across = (float) Math.sqrt(d.x() * d.x() + d.z() * d.z()) + 1e-20f;
              out.set(d.x() / across, Math.copySign(1, d.y()), d.z() / across);
            });
    return frustum(shape, 1, 1, 1);
  }

  public Model scaled(float x, float y, float z) {
    double least = Math.min(abs(x), Math.min(abs(y), abs(z)));
    return new Model(
        shape.scaled(x, y, z),
        d -> support.apply(new Vector3d(d).mul(x, y, z).normalize()).mul(x, y, z),
        p -> least * outside.applyAsDouble(new Vector3d(p).div(x, y, z)));
  }

  public Model at(Placement at) {
    Quaterniond back = at.rotation().conjugate(new Quaterniond());
    return new Model(
        shape,
        d -> at.transform(support.apply(back.transform(d, new Vector3d()))),
        p -> outside.applyAsDouble(back.transform(new Vector3d(p).sub(at.position()))));
  }

  public Vector3d farthest(Vector3d direction) {
    return support.apply(direction);
  }

  public double distanceTo(Vector3d point) {
    return outside.applyAsDouble(point);
  }

  /** Returns a point a share of the way from the farthest one towards the middle. */
  public Vector3d inside(Vector3d direction, double share) {
    Vector3d middle = new Vector3d();
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      middle.fma(1 / 40.0, farthest(Placement.randomDirection(random)));
    }
    return farthest(direction).lerp(middle, share);
  }

  public double separationAlong(Vector3d axis, Model other) {
    return other.farthest(new Vector3d(axis).negate()).sub(farthest(axis)).dot(axis);
  }

  /** Returns the best separation that a random search finds, which is at most the true one. */
  public double searchSeparation(Model other, Random random) {
    Vector3d best = new Vector3d(0, 1, 0);
    double greatest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < 300; i++) {
      Vector3d axis = Placement.randomDirection(random);
      axis.mul(i < 150 ? 100 : 0.3 * Math.pow(0.96, i - 150)).add(best).normalize();
      double separation = separationAlong(axis, other);
      if (separation > greatest) {
        greatest = separation;
        best = axis;
      }
    }
    return greatest;
  }

  /** Half of the directions are axes, along which faces and sides tie. */
  public static Vector3d direction(Random random) {
    return random.nextBoolean()
        ? Placement.randomDirection(random)
        : new Vector3d().setComponent(random.nextInt(3), random.nextBoolean() ? 1 : -1);
  }

  /** Places another shape, turned at random, so that it just touches along a unit axis. */
  public Placement touch(Model other, Vector3d axis, Random random) {
    Placement turned = Placement.random(random, new Vector3d());
    Vector3d offset = farthest(axis).sub(other.at(turned).farthest(new Vector3d(axis).negate()));
    return turned.moved(1, offset);
  }
}
