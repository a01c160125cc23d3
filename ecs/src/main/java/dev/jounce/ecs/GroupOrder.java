package dev.jounce.ecs;

import dev.jounce.ecs.standard.Playbacks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts a group's members: by first and last, then by their constraints, then by registration. */
final class GroupOrder {
  private final SystemGroup group;
  private final List<EcsSystem> members;
  private final Set<EcsSystem> placed = new LinkedHashSet<>();

  private GroupOrder(SystemGroup group, List<EcsSystem> members) {
    this.group = group;
    this.members = members;
  }

  static List<EcsSystem> of(SystemGroup group, List<EcsSystem> members) {
    return new GroupOrder(group, members).sort();
  }

  private List<EcsSystem> sort() {
    var waitsFor = new LinkedHashMap<EcsSystem, List<EcsSystem>>();
    for (EcsSystem system : members) {
      waitsFor.put(system, members.stream().filter(other -> precedes(other, system)).toList());
    }
    while (!waitsFor.isEmpty()) {
      EcsSystem next =
          waitsFor.entrySet().stream()
              .filter(entry -> placed.containsAll(entry.getValue()))
              .findFirst()
              .orElseThrow(() -> cycle(waitsFor.firstEntry().getKey()))
              .getKey();
      placed.add(next);
      waitsFor.remove(next);
    }
    return List.copyOf(placed);
  }

  /** Every system left waits for another, so walking back from any of them closes a loop. */
  private IllegalStateException cycle(EcsSystem start) {
    var path = new ArrayList<EcsSystem>();
    EcsSystem system = start;
    while (!path.contains(system)) {
      path.addFirst(system);
      system =
          members.stream()
              .filter(other -> !placed.contains(other) && precedes(other, path.getFirst()))
              .findFirst()
              .orElseThrow();
    }
    return new IllegalStateException(
        path.subList(0, path.indexOf(system) + 1).stream()
            .map(EcsSystem::toString)
            .collect(
                Collectors.joining(
                    " before ",
                    "the order of " + group + " has a cycle: " + system + " before ",
                    "")));
  }

  private static boolean precedes(EcsSystem a, EcsSystem b) {
    UpdateBefore before = a.getClass().getAnnotation(UpdateBefore.class);
    UpdateAfter after = b.getClass().getAnnotation(UpdateAfter.class);
    return band(a) < band(b)
        || (before != null && List.of(before.value()).contains(b.getClass()))
        || (after != null && List.of(after.value()).contains(a.getClass()));
  }

  private static int band(EcsSystem system) {
    UpdateInGroup place = system.getClass().getAnnotation(UpdateInGroup.class);
    int band = place == null ? 0 : Boolean.compare(place.last(), place.first());
    // The standard buffer systems are the very ends of their groups.
    return system.getClass().getEnclosingClass() == Playbacks.class ? 2 * band : band;
  }
}
