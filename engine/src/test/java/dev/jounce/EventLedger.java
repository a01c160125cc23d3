package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows a world's events, and checks that they tell the truth about its contacts and sensors. */
final class EventLedger {
  private final Set<Set<Collider>> touching = new HashSet<>();
  private final Set<List<Collider>> inside = new HashSet<>();

  private final Set<List<Collider>> newcomers = new HashSet<>();

  void take(Events events) {
    newcomers.clear();
    events.sensorsEntered().forEach((a, b) -> newcomers.add(List.of(a, b)));
    events
        .contactsEnded()
        .forEach((a, b) -> assertTrue(touching.remove(Set.of(a, b)), "an end without a begin"));
    events
        .contactsBegun()
        .forEach((a, b) -> assertTrue(touching.add(Set.of(a, b)), "a second begin"));
    events
        .sensorsExited()
        .forEach((a, b) -> assertTrue(inside.remove(List.of(a, b)), "an exit without an entry"));
    events
        .sensorsEntered()
        .forEach((a, b) -> assertTrue(inside.add(List.of(a, b)), "a second entry"));
  }

  /** A ledger for a world that has just stepped, and whose earlier events are not known. */
  static EventLedger startingFrom(World world) {
    EventLedger ledger = new EventLedger();
    ledger.touching.addAll(contactsOf(world));
    ledger.inside.addAll(visitsOf(world));
    return ledger;
  }

  /** Holds straight after a step. */
  void checkAgainst(World world) {
    assertEquals(contactsOf(world), touching);
    assertEquals(visitsOf(world), inside);
  }

  private static Set<Set<Collider>> contactsOf(World world) {
    ContactSpan contacts = world.rawData().contacts();
    Set<Set<Collider>> actual = new HashSet<>();
    for (int i = 0; i < contacts.size(); i++) {
      actual.add(Set.of(contacts.colliderA(i), contacts.colliderB(i)));
    }
    return actual;
  }

  private static Set<List<Collider>> visitsOf(World world) {
    Set<List<Collider>> visits = new HashSet<>();
    BodySpan bodies = world.rawData().bodies();
    for (int i = 0; i < bodies.size(); i++) {
      bodies
          .body(i)
          .forEachCollider(
              sensor -> sensor.forEachVisitor(visitor -> visits.add(List.of(sensor, visitor))));
    }
    return visits;
  }

  boolean isInside(Collider sensor, Collider visitor) {
    return inside.contains(List.of(sensor, visitor));
  }

  boolean hasJustEntered(Collider sensor, Collider visitor) {
    return newcomers.contains(List.of(sensor, visitor));
  }

  boolean isEmpty() {
    return touching.isEmpty() && inside.isEmpty();
  }
}
