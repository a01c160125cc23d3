package dev.jounce.ecs.physics;

import static java.util.Objects.requireNonNull;

import dev.jounce.ColliderDef;
import dev.jounce.Filter;
import dev.jounce.Material;
import dev.jounce.shape.Shape;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One collider of a {@link Body}. It is {@link ColliderDef} made immutable, so that entities can
 * share it and files can hold it; the units, ranges and defaults are the same.
 */
public final class Part {
  final Shape shape;
  Vector3fc position = new Vector3f();
  Quaternionfc rotation = new Quaternionf();
  List<Material> materials = List.of(Material.DEFAULT);
  Filter filter = Filter.DEFAULT;
  boolean sensor;
  float density = 1000;
  float hitSpeed = Float.POSITIVE_INFINITY;

  private Part(Shape shape) {
    this.shape = requireNonNull(shape, "shape");
  }

  /** Returns a part at its body's origin. */
  public static Part of(Shape shape) {
    return new Part(shape);
  }

  /** Returns the shape. */
  public Shape shape() {
    return shape;
  }

  /** Returns a copy at another place in the body's frame. */
  public Part at(float x, float y, float z) {
    return copy(part -> part.position = new Vector3f(x, y, z));
  }

  /** Returns a copy turned by a quaternion. */
  public Part withRotation(float x, float y, float z, float w) {
    return copy(part -> part.rotation = new Quaternionf(x, y, z, w));
  }

  /** Returns a copy with one material, or one for each material number of the shape. */
  public Part withMaterials(Material... each) {
    return copy(part -> part.materials = List.of(each));
  }

  /** Returns a copy with another filter. */
  public Part withFilter(Filter other) {
    return copy(part -> part.filter = other);
  }

  /** Returns a copy that is a sensor, or solid. */
  public Part withSensor(boolean senses) {
    return copy(part -> part.sensor = senses);
  }

  /** Returns a copy with another density. */
  public Part withDensity(float kilogramsPerCubicMetre) {
    return copy(part -> part.density = kilogramsPerCubicMetre);
  }

  /** Returns a copy whose impacts faster than this are reported as hits. */
  public Part withHits(float leastSpeed) {
    return copy(part -> part.hitSpeed = leastSpeed);
  }

  ColliderDef definition() {
    return ColliderDef.of(shape)
        .at(position)
        .rotation(rotation)
        .materials(materials)
        .filter(filter)
        .sensor(sensor)
        .density(density)
        .reportHits(hitSpeed);
  }

  private Part copy(Consumer<Part> change) {
    var copy = new Part(shape);
    copy.position = position;
    copy.rotation = rotation;
    copy.materials = materials;
    copy.filter = filter;
    copy.sensor = sensor;
    copy.density = density;
    copy.hitSpeed = hitSpeed;
    change.accept(copy);
    // The engine checks the ranges.
    copy.definition();
    return copy;
  }
}
