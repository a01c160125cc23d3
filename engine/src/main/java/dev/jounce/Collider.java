package dev.jounce;

import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Mass;
import dev.jounce.engine.contact.Sensors;
import dev.jounce.engine.list.Links;
import dev.jounce.shape.Shape;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A shape on a body. Meanings and ranges are those of {@link ColliderDef}. A change wakes the body
 * and what it touches, and has its contacts found again by the next step.
 *
 * <p>Once the collider is removed or its world closed, all but {@link #isValid}, {@link #body} and
 * {@link #userData} throw {@link IllegalStateException}.
 */
public final class Collider extends Tagged {
  final int id;
  private final RigidBody body;

  Collider(RigidBody body, int id, @Nullable Object userData) {
    this.body = body;
    this.id = id;
    this.userData = userData;
  }

  /** Returns whether the collider is still in an open world. */
  public boolean isValid() {
    return !body.world.isClosed() && body.world.colliders.holds(id, this);
  }

  /** Returns the id by which records name this collider. A later one may have it after removal. */
  @Override
  public int id() {
    body.world.read();
    if (!body.world.colliders.holds(id, this)) {
      throw new IllegalStateException("the collider has been removed");
    }
    return id;
  }

  /** Returns the body that the collider is on, or was. */
  public RigidBody body() {
    return body;
  }

  /** Returns the shape. */
  public Shape shape() {
    return spec().shape();
  }

  /** Gets where the shape's origin is in the body's frame, in metres. */
  public Vector3f localPosition(Vector3f dest) {
    return Require.dest(dest).set(spec().position());
  }

  /** Gets how the shape is turned in the body's frame. */
  public Quaternionf localRotation(Quaternionf dest) {
    return Require.dest(dest).set(spec().rotation());
  }

  /** Returns the material, or the first of several. */
  public Material material() {
    return materials().getFirst();
  }

  /** Returns the materials, by material number, as a list that cannot be changed. */
  public List<Material> materials() {
    return spec().materials();
  }

  /** Sets the material of the whole shape. */
  public void setMaterial(Material material) {
    redefine(definition().material(material));
  }

  /** Returns which colliders this one meets. */
  public Filter filter() {
    return spec().filter();
  }

  /** Sets which colliders this one meets. */
  public void setFilter(Filter filter) {
    redefine(definition().filter(filter));
  }

  /** Returns whether this is a sensor. */
  public boolean isSensor() {
    return spec().sensor();
  }

  /** Returns whether a generator makes its contacts, so that its shape is only a region. */
  public boolean hasContactGenerator() {
    return spec().generator() != null;
  }

  /** Returns the mass that the collider gives a dynamic body, in kg. */
  public double mass() {
    return Mass.of(fixture()).kilograms();
  }

  /** Returns the density that was set, in kg/m³. A {@link #massOverride} takes its place. */
  public float density() {
    return spec().density();
  }

  /** Returns the mass that was set, in kg, or 0 if the density decides. */
  public double massOverride() {
    return spec().mass();
  }

  /** Returns the least speed of the impacts that are reported, in m/s; infinite if none are. */
  public float leastHitSpeed() {
    return spec().hitSpeed();
  }

  /**
   * Gives an action each collider that was inside this sensor at the last step. It must not edit.
   */
  public void forEachVisitor(Consumer<Collider> action) {
    Require.present("action", action);
    World world = body.world;
    Sensors sensors = world.read().sensors;
    long version = world.version();
    for (int end = sensors.firstVisit(id()); end != Links.NONE; end = sensors.nextVisit(end)) {
      action.accept(world.colliders.get(sensors.visitor(end)));
      world.requireVersion(version, "the walk");
    }
  }

  /**
   * Returns a new definition of the collider as it is now, to change and {@link #redefine} it by.
   */
  public ColliderDef definition() {
    return new ColliderDef(fixture(), userData);
  }

  /** Makes the collider all that a definition says. The body's mass follows. */
  public void redefine(ColliderDef definition) {
    Fixture old = fixture();
    Fixture next = Require.present("definition", definition).build(body.motionType());
    if (!next.spec.equals(old.spec)) {
      body.checkExchange(Mass.of(old), Mass.of(next));
      body.world.edit().edits.replaceCollider(id, next);
    }
    userData = definition.userData;
  }

  @Override
  public String toString() {
    return "Collider " + id + " of " + body;
  }

  Fixture fixture() {
    return body.world.read().colliders.fixture(id());
  }

  private Fixture.Spec spec() {
    return fixture().spec;
  }
}
