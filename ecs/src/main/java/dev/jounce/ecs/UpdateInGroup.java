package dev.jounce.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The group that a system runs in. Without it, that is {@code SimulationGroup}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface UpdateInGroup {
  /** The group's class. */
  Class<? extends SystemGroup> value();

  /** Whether the system runs before all of the group that do not ask the same. */
  boolean first() default false;

  /** Whether the system runs after all of the group that do not ask the same. */
  boolean last() default false;
}
