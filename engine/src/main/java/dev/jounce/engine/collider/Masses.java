package dev.jounce.engine.collider;

import dev.jounce.engine.list.Slots;
import dev.jounce.layout.table.Tape;
import java.util.Objects;

/** Keeps each body's mass in line with its colliders and with what the user has set. */
public final class Masses {
  public static final double LEAST = 1e-9;
  public static final double MOST = 1e12;

  /** Taking more than this share out of a sum would cancel its digits, so it is added up anew. */
  private static final double SAFE_SHARE = 0.1;

  private final Colliders colliders;

  /** Only for bodies with several colliders. */
  private final Slots<Mass> sums = new Slots<>();

  private final Slots<MassOverride> overrides = new Slots<>();

  public Masses(Colliders colliders) {
    this.colliders = colliders;
  }

  /** What the body has, or would have if it were dynamic. */
  public Mass of(int body) {
    Mass mass = override(body).applyTo(sum(body));
    return mass.scaledTo(Math.clamp(mass.kilograms(), LEAST, MOST));
  }

  /** What the body's colliders add up to. */
  public Mass sum(int body) {
    Mass known = sums.find(body);
    if (known != null) {
      return known;
    }
    Mass sum = Mass.NONE;
    for (int id = colliders.first(body); id != Colliders.NONE; id = colliders.next(id)) {
      sum = sum.plus(Mass.of(colliders.fixture(id)));
    }
    return sum;
  }

  public MassOverride override(int body) {
    return Objects.requireNonNullElse(overrides.find(body), MassOverride.NONE);
  }

  @SuppressWarnings("ReferenceEquality") // Only spares the slots of the many bodies without one.
  public void setOverride(int body, MassOverride override) {
    overrides.set(body, override == MassOverride.NONE ? null : override);
  }

  /** Follows a change to a body's colliders that took one mass away and added another. */
  public void exchange(int body, Mass removed, Mass added) {
    Mass sum = sums.find(body);
    sums.set(body, null);
    if (colliders.countOf(body) < 2) {
      return;
    }
    if (sum != null && removed.kilograms() <= SAFE_SHARE * sum.kilograms()) {
      Mass rest = sum.plus(removed.scaledTo(-removed.kilograms()));
      if (rest.trace() >= (1 - SAFE_SHARE) * sum.trace()) {
        sums.set(body, rest.plus(added));
        return;
      }
    }
    sums.set(body, sum(body));
  }

  public void forget(int body) {
    sums.set(body, null);
    overrides.set(body, null);
  }

  public void transfer(Tape tape) {
    sums.transfer(tape);
    overrides.transfer(tape);
  }
}
