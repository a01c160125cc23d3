package dev.jounce.samples.city;

import dev.jounce.shape.Box;

/** Says which of the city's four models a car is drawn as. A car faces +Z. */
public record Car(int model) {
  /** What every car collides as. */
  public static final Box HULL = new Box(1, 0.6f, 2.2f);
}
