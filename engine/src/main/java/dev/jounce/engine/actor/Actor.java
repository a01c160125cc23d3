package dev.jounce.engine.actor;

import dev.jounce.layout.table.Tape;
import org.joml.Vector3d;

/**
 * Something that works one body in each step, by queries. It names the world's things by id alone.
 */
public abstract sealed class Actor permits Walker, Car {
  public final int body;

  Actor(int body) {
    this.body = body;
  }

  /** An actor like this one, whose state is yet to be loaded. */
  public abstract Actor blank();

  /** Forgets the ground and all that came of it, if a teleport of some metres has left it. */
  abstract void lift(double distance);

  abstract void transfer(Tape tape);

  static void transfer(Tape tape, Vector3d v) {
    v.set(tape.pass(v.x), tape.pass(v.y), tape.pass(v.z));
  }
}
