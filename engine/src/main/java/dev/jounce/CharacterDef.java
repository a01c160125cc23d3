package dev.jounce;

import dev.jounce.engine.actor.Walker;
import dev.jounce.shape.Capsule;
import org.joml.Vector3d;

/**
 * A recipe for a character. Each setter checks its value, changes this definition and returns it.
 * Lengths are in metres.
 */
public final class CharacterDef {
  final Vector3d position = new Vector3d();
  Filter filter = Filter.DEFAULT;

  private final float radius;
  private final float height;
  private float crouchHeight;
  private float stepHeight = 0.35f;
  private float maxSlope = (float) Math.PI / 4;
  private float mass = 80;
  private float pushForce = 500;

  private CharacterDef(float radius, float height) {
    this.radius = Require.within("radius", radius, 0.01f, 100);
    this.height = Require.within("height", height, leastHeight(), 1000);
    crouchHeight = Math.max(leastHeight(), 0.6f * height);
    stepHeight = Math.min(stepHeight, height / 2);
  }

  /**
   * Starts a capsule with a radius from 0.01 to 100, and a height from feet to crown of 2.1 radii
   * to 1,000.
   */
  public static CharacterDef capsule(float radius, float height) {
    return new CharacterDef(radius, height);
  }

  /** Sets where the feet are. */
  public CharacterDef at(double x, double y, double z) {
    Require.vector("position", x, y, z, Require.MAX_COORDINATE);
    position.set(x, y, z);
    return this;
  }

  /** Sets the height while crouching, from 2.1 radii to the full height; by default 60% of that. */
  public CharacterDef crouchHeight(float height) {
    crouchHeight = Require.within("crouchHeight", height, leastHeight(), this.height);
    return this;
  }

  /**
   * Sets the highest step that it walks up or follows down, up to its height. The default is 0.35,
   * or half its height if that is less.
   */
  public CharacterDef stepHeight(float height) {
    stepHeight = Require.within("stepHeight", height, 0, this.height);
    return this;
  }

  /** Sets the steepest slope that it stands on, from 0.01 to 1.4 radians. The default is 45°. */
  public CharacterDef maxSlope(float angle) {
    maxSlope = Require.within("maxSlope", angle, 0.01f, 1.4f);
    return this;
  }

  /** Sets the mass with which it weighs on dynamic bodies, from 0 to 1e12 kg. The default is 80. */
  public CharacterDef mass(float mass) {
    this.mass = Require.within("mass", mass, 0, 1e12f);
    return this;
  }

  /**
   * Sets the greatest force with which it pushes dynamic bodies, from 0 to 1e18 N. The default is
   * 500.
   */
  public CharacterDef pushForce(float force) {
    pushForce = Require.within("pushForce", force, 0, (float) Require.MAX_LOAD);
    return this;
  }

  /** Sets which colliders it meets. */
  public CharacterDef filter(Filter filter) {
    this.filter = Require.present("filter", filter);
    return this;
  }

  Walker.Spec spec() {
    // A slope of just the limit can be stood on, whatever rounding does to its normal.
    return new Walker.Spec(
        capsule(height),
        capsule(crouchHeight),
        stepHeight,
        (float) StrictMath.cos(maxSlope + 1e-3),
        mass,
        pushForce);
  }

  private Capsule capsule(float tall) {
    return new Capsule(radius, Math.max(0, tall - Walker.SKIN_SHARE * radius - 2 * radius) / 2);
  }

  private float leastHeight() {
    return 2.1f * radius;
  }
}
