package dev.jounce.samples.traffic;

import dev.jounce.ecs.component.Field;
import dev.jounce.samples.traffic.RoadSection.Point;

/**
 * How a car really moves, which differs from its {@link Target} while it turns or dodges.
 *
 * @param bank its roll, about in radians, positive into a left turn
 */
public record Flight(Point position, Point velocity, float bank) {
  public static final Field.OfFloat POSITION = Field.ofFloat(Flight.class, "position.x");
  public static final Field.OfFloat VELOCITY = Field.ofFloat(Flight.class, "velocity.x");
  static final Field.OfFloat BANK = Field.ofFloat(Flight.class, "bank");
}
