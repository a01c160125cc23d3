package dev.jounce;

import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.contact.Encounter;
import org.jspecify.annotations.Nullable;

/** Two colliders as a callback sees them: its own, and the other. Valid only during the call. */
public abstract sealed class ContactView permits ContactEdit, ContactSink {
  private final World world;
  private @Nullable Encounter encounter;
  private boolean selfIsA;

  ContactView(World world) {
    this.world = world;
  }

  /** Returns the collider whose callback this is. */
  public final Collider self() {
    return world.colliders.get(selfIsA ? encounter().colliderA() : encounter().colliderB());
  }

  /** Returns the collider that it meets. */
  public final Collider other() {
    return world.colliders.get(selfIsA ? encounter().colliderB() : encounter().colliderA());
  }

  final void open(Encounter next, boolean forA) {
    encounter = next;
    selfIsA = forA;
  }

  final void close() {
    encounter = null;
  }

  final Encounter encounter() {
    if (encounter == null) {
      throw new IllegalStateException("a contact can be used only during its callback");
    }
    return encounter;
  }

  final boolean selfIsA() {
    return selfIsA;
  }

  final Placements placements() {
    return world.read().placements;
  }

  /** Turns a direction between the world, from self to other, and body A's frame, from A to B. */
  final void turn(Vec3 v, boolean toWorld) {
    Vec3.scale(v, selfIsA ? 1 : -1, v);
    if (toWorld) {
      placements().toWorld(encounter().bodyA, v);
    } else {
      placements().toLocal(encounter().bodyA, v);
    }
  }

  /** Checks a user's normal and writes it, of unit length, as a manifold has it. */
  final void takeNormal(float x, float y, float z, Vec3 out) {
    double length = Require.direction("normal", x, y, z);
    encounter();
    out.set((float) (x / length), (float) (y / length), (float) (z / length));
    turn(out, false);
  }

  final float roundness() {
    return encounter().a().shape.roundness() + encounter().b().shape.roundness();
  }
}
