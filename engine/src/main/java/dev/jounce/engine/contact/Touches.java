package dev.jounce.engine.contact;

import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.collision.narrowphase.NarrowPhase;
import dev.jounce.engine.list.Room;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The manifolds between two colliders, with their surfaces, before they become contacts. */
public final class Touches {
  private final List<Manifold> own = new ArrayList<>();
  private final List<ContactSurface> surfaces = new ArrayList<>();

  /** For each touch, its number in the narrow phase or among those made here. */
  private int[] numbers = new int[4];

  private @Nullable NarrowPhase source;
  private int count;

  Touches() {}

  public int count() {
    return count;
  }

  public Manifold manifold(int touch) {
    return source == null ? own.get(numbers[touch]) : source.manifold(numbers[touch]);
  }

  /** Starts on manifolds that the caller will {@link #add}. */
  public void clear() {
    source = null;
    count = 0;
  }

  /** Adds a manifold without points. */
  public Manifold add() {
    if (count == own.size()) {
      own.add(new Manifold());
    }
    append();
    Manifold manifold = manifold(count - 1);
    manifold.count = 0;
    manifold.part = 0;
    manifold.material = 0;
    return manifold;
  }

  /** Removes a touch by moving the last one into its place. */
  public void drop(int touch) {
    numbers[touch] = numbers[--count];
  }

  /** Takes the narrow phase's answer. */
  void take(NarrowPhase narrowPhase, int manifolds) {
    if (!narrowPhase.equals(source)) {
      source = narrowPhase;
    }
    count = 0;
    while (count < manifolds) {
      append();
    }
  }

  ContactSurface surface(int touch) {
    return surfaces.get(numbers[touch]);
  }

  private void append() {
    if (count == surfaces.size()) {
      surfaces.add(new ContactSurface());
      numbers = Room.ensure(numbers, count + 1);
    }
    surfaces.get(count).known = false;
    numbers[count] = count;
    count++;
  }
}
