package dev.jounce.collision.geometry;

import dev.jounce.collision.math.Vec3;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One thread's view of a curved core as a polytope whose vertices appear as they are asked for,
 * each exactly on the surface. So the routines for polytopes serve curved shapes without facets.
 */
public final class SampledCore extends Polytope {
  /** The leading vertices, which hold a face. Support points take the others in turn. */
  static final int FACE_ROOM = 24;

  // Scratch for the curves.
  final Vector3f asked = new Vector3f();
  final Vector3f answer = new Vector3f();
  final Vec3 point = new Vec3();
  final Vec3 aim = new Vec3();
  final Vec3 tangent = new Vec3();
  final Vec3 middle = new Vec3();

  private Curve curve = Frustum.UNIT;
  private int next = FACE_ROOM;
  private @Nullable RuntimeException failure;

  /** Creates a view for one thread at a time. */
  public SampledCore() {
    super(new float[3 * MAX_VERTICES], Topology.NONE, new Vector3d());
  }

  /** Returns a convex shape's own polytope or, if it is curved, this view of it. */
  public Polytope view(GeometryHolder shape) {
    if (shape.geometry instanceof Polytope polytope) {
      return polytope;
    }
    curve = (Curve) shape.geometry;
    center.set(curve.facets.center);
    return this;
  }

  /** Returns and forgets the first fault of a user's support function, if there was one. */
  public @Nullable RuntimeException takeFailure() {
    RuntimeException first = failure;
    if (first != null) {
      failure = null;
    }
    return first;
  }

  boolean hasFailed() {
    return failure != null;
  }

  void fail(RuntimeException fault) {
    failure = failure == null ? fault : failure;
  }

  /** See {@link Curve#face}. */
  public int face(Vec3 direction, Vec3 toward, Vec3 normal) {
    return curve.face(direction, toward, this, normal);
  }

  @Override
  public int support(Vec3 direction, int guess) {
    next = next + 1 == MAX_VERTICES ? FACE_ROOM : next + 1;
    curve.support(direction, this, point);
    point.store(vertices, next);
    return next;
  }

  @Override
  public int candidates(Vec3 direction) {
    return curve.candidates(direction, this);
  }

  /** No candidate is hidden behind another. */
  @Override
  public float steepestSlope(int vertex, Vec3 direction) {
    return 0;
  }

  @Override
  public Polytope facets() {
    return curve.facets;
  }

  @Override
  public float reach() {
    return curve.reach();
  }

  @Override
  public float innerRadius() {
    return curve.innerRadius();
  }
}
