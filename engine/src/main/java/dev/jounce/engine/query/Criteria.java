package dev.jounce.engine.query;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Which colliders, and which sides of their triangles, a query counts. */
public final class Criteria {
  public long mask = -1;
  public boolean sensors;
  public boolean backFaces;
  public @Nullable IntPredicate predicate;

  public Criteria() {}

  boolean accepts(QueryIndex index, int collider) {
    return (sensors || !index.stances.isSensor(collider))
        && (index.stances.category(collider) & mask) != 0
        && (predicate == null || predicate.test(collider));
  }
}
