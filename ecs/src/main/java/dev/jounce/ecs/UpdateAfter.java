package dev.jounce.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Systems of the same group that this one follows. Those not in the group are ignored. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface UpdateAfter {
  /** The systems' classes. */
  Class<? extends EcsSystem>[] value();
}
