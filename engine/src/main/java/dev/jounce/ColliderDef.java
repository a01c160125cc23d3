package dev.jounce;

import dev.jounce.engine.collider.Fixture;
import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for a collider: a shape, its place on a body, its material and its filter. Each setter
 * checks its value, changes this definition and returns it. One definition can make many colliders,
 * which then share memory.
 */
public final class ColliderDef {
  private static final Vector3fc ORIGIN = new Vector3f();
  private static final Quaternionfc IDENTITY = new Quaternionf();
  private static final List<Material> DEFAULT_MATERIALS = List.of(Material.DEFAULT);

  @Nullable Object userData;

  private Shape shape;
  private Vector3fc position = ORIGIN;
  private Quaternionfc rotation = IDENTITY;
  private List<Material> materials = DEFAULT_MATERIALS;
  private Filter filter = Filter.DEFAULT;
  private boolean sensor;
  private float density = 1000;
  private double mass;
  private float hitSpeed = Float.POSITIVE_INFINITY;
  private @Nullable ContactCallback callback;
  private @Nullable ContactGenerator generator;

  /** What the fields above come to, until one changes. */
  private @Nullable Fixture fixture;

  private ColliderDef(Shape shape) {
    this.shape = Require.present("shape", shape);
  }

  ColliderDef(Fixture fixture, @Nullable Object userData) {
    Fixture.Spec spec = fixture.spec;
    this.fixture = fixture;
    this.userData = userData;
    shape = spec.shape();
    position = spec.position();
    rotation = spec.rotation();
    materials = spec.materials();
    filter = spec.filter();
    sensor = spec.sensor();
    density = spec.density();
    mass = spec.mass();
    hitSpeed = spec.hitSpeed();
    callback = spec.callback();
    generator = spec.generator();
  }

  /** Starts a collider at its body's origin. */
  public static ColliderDef of(Shape shape) {
    return new ColliderDef(shape);
  }

  /** Sets another shape. */
  public ColliderDef shape(Shape shape) {
    this.shape = Require.present("shape", shape);
    return changed();
  }

  /** Sets where the shape's origin is in the body's frame, in metres within ±1e6. */
  public ColliderDef at(float x, float y, float z) {
    Require.vector("position", x, y, z, Shape.MAX_SIZE);
    position = new Vector3f(x, y, z);
    return changed();
  }

  /** Sets the position as {@link #at(float, float, float)} does. */
  public ColliderDef at(Vector3fc position) {
    return at(Require.present("position", position).x(), position.y(), position.z());
  }

  /**
   * Sets how the shape is turned in the body's frame. The quaternion need not be of unit length.
   */
  public ColliderDef rotation(float x, float y, float z, float w) {
    rotation = Require.rotation("rotation", x, y, z, w, new Quaternionf());
    return changed();
  }

  /** Sets the rotation as {@link #rotation(float, float, float, float)} does. */
  public ColliderDef rotation(Quaternionfc rotation) {
    Require.present("rotation", rotation);
    return rotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
  }

  /** Sets the material of the whole shape. */
  public ColliderDef material(Material material) {
    return materials(List.of(Require.present("material", material)));
  }

  /**
   * Sets a material for each material number of a mesh's triangles or a height field's cells. There
   * must be one, or at least {@link Shape#materialCount()}.
   */
  public ColliderDef materials(List<Material> materials) {
    Require.within(
        "the number of materials",
        Require.present("materials", materials).size(),
        1,
        Shape.MAX_MATERIALS);
    materials.forEach(material -> Require.present("each material", material));
    this.materials = List.copyOf(materials);
    return changed();
  }

  /** Sets the {@linkplain Material#friction friction} of every material. */
  public ColliderDef friction(float friction) {
    return mapMaterials(material -> material.withFriction(friction));
  }

  /** Sets the {@linkplain Material#restitution restitution} of every material. */
  public ColliderDef restitution(float restitution) {
    return mapMaterials(material -> material.withRestitution(restitution));
  }

  /** Sets which colliders this one meets. The default is {@link Filter#DEFAULT}. */
  public ColliderDef filter(Filter filter) {
    this.filter = Require.present("filter", filter);
    return changed();
  }

  /**
   * Sets whether this is a sensor, which has no mass and no contacts, and reports the solid
   * colliders of dynamic and kinematic bodies that overlap it. A mesh or a height field senses only
   * at its surface.
   */
  public ColliderDef sensor(boolean sensor) {
    this.sensor = sensor;
    return changed();
  }

  /** Sets the mass from a positive density in kg/m³. The default is 1,000. */
  public ColliderDef density(float density) {
    this.density = Require.within("density", density, Float.MIN_NORMAL, Float.MAX_VALUE);
    mass = 0;
    return changed();
  }

  /** Sets the mass itself, from 1e-9 to 1e12 kg, spread evenly through the shape. */
  public ColliderDef mass(double mass) {
    this.mass = Require.mass("mass", mass);
    return changed();
  }

  /**
   * Has {@link Events#hits()} report this collider's impacts that are faster than a speed in m/s,
   * from 0 up. The default, infinity, reports none.
   */
  public ColliderDef reportHits(float leastSpeed) {
    hitSpeed = Require.within("leastSpeed", leastSpeed, 0, Float.POSITIVE_INFINITY);
    return changed();
  }

  /** Sets a callback that may change or drop this collider's contacts, or null for none. */
  public ColliderDef contactCallback(@Nullable ContactCallback callback) {
    this.callback = callback;
    return changed();
  }

  /** Sets what makes this collider's contacts in place of its shape, or null for the shape. */
  public ColliderDef contactGenerator(@Nullable ContactGenerator generator) {
    this.generator = generator;
    return changed();
  }

  /** Sets an object of the game's own. */
  public ColliderDef userData(@Nullable Object userData) {
    this.userData = userData;
    return this;
  }

  /** Returns the fixture for a body of the given type, after the checks that no setter can make. */
  Fixture build(MotionType motion) {
    if (materials.size() > 1 && materials.size() < shape.materialCount()) {
      throw new IllegalArgumentException(
          "materials must hold one material or the "
              + shape.materialCount()
              + " that the shape names, but holds "
              + materials.size());
    }
    check(shape, motion);
    return fixture();
  }

  static void check(Shape shape, MotionType motion) {
    if (motion == MotionType.DYNAMIC && !shape.isConvex()) {
      throw new IllegalArgumentException(
          "shape is " + shape + ", which needs a static or kinematic body");
    }
  }

  ColliderDef copy() {
    return new ColliderDef(fixture(), userData);
  }

  private Fixture fixture() {
    Fixture known = fixture;
    if (known == null) {
      known =
          new Fixture(
              new Fixture.Spec(
                  shape, position, rotation, materials, filter, sensor, density, mass, hitSpeed,
                  callback, generator));
      fixture = known;
    }
    return known;
  }

  private ColliderDef mapMaterials(UnaryOperator<Material> change) {
    List<Material> changed = new ArrayList<>(materials);
    changed.replaceAll(change);
    return materials(changed);
  }

  private ColliderDef changed() {
    fixture = null;
    return this;
  }
}
