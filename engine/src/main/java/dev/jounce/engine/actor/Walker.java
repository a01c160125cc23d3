package dev.jounce.engine.actor;

import dev.jounce.layout.table.Tape;
import dev.jounce.shape.Capsule;
import org.joml.Vector3d;

/** A character: an upright capsule on a kinematic body, whose origin is at its feet. */
public final class Walker extends Actor {
  /** The gap that the capsule keeps from everything, as a share of its radius. */
  public static final float SKIN_SHARE = 1 / 15f;

  /**
   * What does not change; {@code CharacterDef} gives the meanings.
   *
   * @param leastUp the least Y of a normal that can be stood on
   */
  public record Spec(
      Capsule standing,
      Capsule crouching,
      float stepHeight,
      float leastUp,
      float mass,
      float pushForce) {
    /** How far a capsule's centre is above the feet. */
    public float centre(Capsule capsule) {
      return capsule.halfHeight() + capsule.radius() + skin();
    }

    public float skin() {
      return SKIN_SHARE * standing.radius();
    }
  }

  /** What a step makes of a character. */
  public static final class State {
    public final Footing ground = new Footing();

    /** What it has besides walking: that of its platform, or of a jump and a fall. */
    public final Vector3d momentum = new Vector3d();

    void set(State other) {
      ground.set(other.ground);
      momentum.set(other.momentum);
    }
  }

  public final Spec spec;
  public final State state = new State();

  /** Level, against the ground. */
  public final Vector3d walk = new Vector3d();

  /** A velocity to add in the next step. */
  public final Vector3d launch = new Vector3d();

  public boolean crouching;

  // The plan for the step in hand.
  final State next = new State();
  final Vector3d target = new Vector3d();
  final Footing pushed = new Footing();
  double pushSpeed;

  public Walker(int body, Spec spec) {
    super(body);
    this.spec = spec;
  }

  public Capsule capsule() {
    return crouching ? spec.crouching : spec.standing;
  }

  @Override
  public Actor blank() {
    return new Walker(body, spec);
  }

  @Override
  void lift(double distance) {
    if (distance > spec.standing.radius()) {
      state.ground.clear();
      state.momentum.zero();
    }
  }

  @Override
  void transfer(Tape tape) {
    state.ground.transfer(tape);
    transfer(tape, state.momentum);
    transfer(tape, walk);
    transfer(tape, launch);
    crouching = tape.pass(crouching);
  }
}
