package dev.jounce.engine.collider;

import dev.jounce.ContactCallback;
import dev.jounce.ContactGenerator;
import dev.jounce.Filter;
import dev.jounce.Material;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.narrowphase.ShapeBounds;
import dev.jounce.shape.Shape;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** All that a collider is, apart from its body. Immutable, so that bodies can share one. */
public final class Fixture extends Form {
  /**
   * What the user has chosen; {@code ColliderDef} gives the meanings.
   *
   * @param mass in kg, or 0 if the density decides
   * @param hitSpeed infinite if hits are not reported
   */
  public record Spec(
      Shape shape,
      Vector3fc position,
      Quaternionfc rotation,
      List<Material> materials,
      Filter filter,
      boolean sensor,
      float density,
      double mass,
      float hitSpeed,
      @Nullable ContactCallback callback,
      @Nullable ContactGenerator generator) {}

  public final Spec spec;
  public final Shape shape;

  /** The shape's pose in the body's frame, or null if they are the same. */
  public final @Nullable Pose offset;

  /** Whether its contacts always have the same friction and restitution, and no more. */
  public final boolean plain;

  public Fixture(Spec spec) {
    super(
        spec.position.length() + spec.shape.reach(),
        spec.position.length() + spec.shape.reach() + spec.shape.roundness(),
        spec.shape.isConvex() ? spec.shape.innerRadius() : Float.POSITIVE_INFINITY,
        (spec.sensor ? SENSOR : SOLID)
            | (spec.callback != null || spec.generator != null ? CALLBACK : 0)
            | (spec.shape.isCurved() ? CURVED : 0));
    this.spec = spec;
    shape = spec.shape;
    offset = offsetOf(spec.position, spec.rotation);
    plain =
        spec.materials.size() == 1
            && !material(0).moves()
            && material(0).rollingResistance() == 0
            && !has(CALLBACK);
  }

  /** The material of a shape's material number. A single material serves for all numbers. */
  public Material material(int number) {
    return spec.materials.get(spec.materials.size() == 1 ? 0 : number);
  }

  public boolean reportsHits() {
    return spec.hitSpeed != Float.POSITIVE_INFINITY;
  }

  @Override
  public void bounds(Pose pose, Pose scratch, Aabb out) {
    ShapeBounds.compute(shape, place(pose, scratch), out);
  }

  /** The shape's pose for a pose of the body: that pose itself, or else {@code scratch}. */
  public Pose place(Pose body, Pose scratch) {
    if (offset == null) {
      return body;
    }
    scratch.setProduct(body, offset);
    return scratch;
  }

  private static @Nullable Pose offsetOf(Vector3fc p, Quaternionfc q) {
    if (p.equals(0, 0, 0) && q.x() == 0 && q.y() == 0 && q.z() == 0) {
      return null;
    }
    Pose pose = new Pose();
    pose.set(p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w());
    return pose;
  }
}
