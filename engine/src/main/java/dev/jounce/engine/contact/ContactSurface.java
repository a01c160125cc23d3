package dev.jounce.engine.contact;

import dev.jounce.Material;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.collider.Fixture;

/** What two materials come to where they touch. */
public final class ContactSurface {
  public float friction;
  public float restitution;

  /** Rolling resistance, before it is multiplied by a radius. */
  public float rolling;

  /** Of B's surface less A's, in body A's frame. */
  public final Vec3 velocity = new Vec3();

  boolean known;

  private final Vec3 ofA = new Vec3();

  public ContactSurface() {}

  public void set(ContactSurface other) {
    friction = other.friction;
    restitution = other.restitution;
    rolling = other.rolling;
    velocity.set(other.velocity);
  }

  void combine(Encounter encounter, int materialOfA) {
    Material a = encounter.a().material(materialOfA);
    Material b = encounter.b().material(0);
    known = true;
    friction = Scalars.sqrt(a.friction() * b.friction());
    restitution = Scalars.max(a.restitution(), b.restitution());
    rolling = Scalars.max(a.rollingResistance(), b.rollingResistance());
    velocity.set(0, 0, 0);
    if (a.moves() || b.moves()) {
      inBodyFrame(encounter.a(), a, ofA);
      inBodyFrame(encounter.b(), b, velocity);
      encounter.bodyPose.rotate(velocity, velocity);
      Vec3.subtract(velocity, ofA, velocity);
    }
  }

  boolean isRich() {
    return rolling > 0 || velocity.x != 0 || velocity.y != 0 || velocity.z != 0;
  }

  private static void inBodyFrame(Fixture fixture, Material material, Vec3 out) {
    out.set(material.surfaceVelocityX(), material.surfaceVelocityY(), material.surfaceVelocityZ());
    if (fixture.offset != null) {
      fixture.offset.rotate(out, out);
    }
  }
}
