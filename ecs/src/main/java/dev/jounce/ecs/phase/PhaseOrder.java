package dev.jounce.ecs.phase;

import dev.jounce.ecs.EcsSystem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The registrations of every phase as one list of slots, with a range of it for each phase. */
final class PhaseOrder {
  /** A system's turn. Slots that share an offset have the same leader. */
  static final class Slot {
    final EcsSystem system;
    final int interval;
    private final Slot leader;
    private int offset;

    private Slot(Registration registration, @Nullable Slot anchor) {
      system = registration.system();
      interval = registration.interval();
      offset = registration.offset();
      boolean automatic = offset == EcsSystem.AUTOMATIC_OFFSET;
      leader = automatic && anchor != null && anchor.interval == interval ? anchor.leader : this;
    }

    boolean isDue(int updateIndex) {
      return (updateIndex & (interval - 1)) == leader.offset;
    }
  }

  private record Range(int start, int end) {}

  private static final int MAX_DEPTH = 100;

  private final List<Slot> slots = new ArrayList<>();
  private final Map<Enum<?>, Range> ranges = new HashMap<>();
  private final Set<Registration> reached = Collections.newSetFromMap(new IdentityHashMap<>());

  PhaseOrder(List<Registration> registrations) {
    registrations.stream()
        .collect(
            Collectors.groupingBy(Registration::phase, LinkedHashMap::new, Collectors.toList()))
        .forEach(this::addPhase);
  }

  List<Slot> slotsOf(Enum<?> phase) {
    Range range = ranges.get(phase);
    return range == null ? List.of() : slots.subList(range.start, range.end);
  }

  private void addPhase(Enum<?> phase, List<Registration> all) {
    int start = slots.size();
    all.stream()
        .filter(registration -> registration.anchor() == null)
        .sorted(Comparator.comparingInt(Registration::side))
        .forEach(root -> place(root, null, all, 0));
    List<Registration> strays = all.stream().filter(entry -> !reached.contains(entry)).toList();
    // A cycle hangs from no root, so only walking the strays can find it.
    strays.forEach(stray -> place(stray, null, all, 0));
    for (Registration stray : strays) {
      if (all.stream().noneMatch(other -> other.system().equals(stray.anchor()))) {
        throw new IllegalStateException(
            "%s is anchored to %s, which is not in %s"
                .formatted(stray.system(), stray.anchor(), phase));
      }
    }
    ranges.put(phase, new Range(start, slots.size()));
    spreadOffsets(slotsOf(phase));
  }

  private void place(Registration entry, @Nullable Slot anchor, List<Registration> all, int depth) {
    if (depth == MAX_DEPTH) {
      throw new IllegalStateException(
          "Too deep system order: %s in %s is %s anchors deep, or in a cycle"
              .formatted(entry.system(), entry.phase(), MAX_DEPTH));
    }
    reached.add(entry);
    var slot = new Slot(entry, anchor);
    List<Registration> anchored =
        all.stream().filter(other -> entry.system().equals(other.anchor())).toList();
    anchored.stream().filter(e -> e.side() < 0).forEach(e -> place(e, slot, all, depth + 1));
    slots.add(slot);
    anchored.stream().filter(e -> e.side() > 0).forEach(e -> place(e, slot, all, depth + 1));
  }

  /**
   * Read with its bits reversed, a tick is a point on a circle, and an offset is an arc of 1 /
   * interval. Laying the arcs end to end, longest first, loads no tick with two more than another.
   */
  private static void spreadOffsets(List<Slot> phase) {
    int position = 0;
    for (Slot slot : phase.stream().sorted(Comparator.comparingInt(s -> s.interval)).toList()) {
      if (slot.leader == slot && slot.offset == EcsSystem.AUTOMATIC_OFFSET) {
        slot.offset = Integer.reverse(position) & (slot.interval - 1);
        position += (int) ((1L << Integer.SIZE) / slot.interval);
      }
    }
  }
}
