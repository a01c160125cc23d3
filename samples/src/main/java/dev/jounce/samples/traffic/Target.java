package dev.jounce.samples.traffic;

import dev.jounce.ecs.component.Field;
import dev.jounce.samples.traffic.RoadSection.Point;

/** The point of the road that a car steers for, and the road's unit direction there. */
public record Target(Point position, Point direction) {
  public static final Field.OfFloat POSITION = Field.ofFloat(Target.class, "position.x");
  public static final Field.OfFloat DIRECTION = Field.ofFloat(Target.class, "direction.x");
}
