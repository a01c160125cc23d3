package dev.jounce;

import java.util.List;

/** A world that anything may happen to, with the checks that it must pass all the same. */
final class WatchedWorld {
  final World world;

  private final Invariants invariants;
  private EventLedger ledger = new EventLedger();

  /**
   * The steps begun since the ledger last looked. After one that failed, events have no known
   * order.
   */
  private int unseen;

  private long checkedHash;

  WatchedWorld(World world) {
    this.world = world;
    invariants = new Invariants(world);
    world.beforeStep(_ -> unseen++);
    world.afterStep(_ -> checkEvents());
  }

  /** Tells the ledger that the events it has followed are no longer this world's past. */
  void restored() {
    unseen++;
  }

  /** Zero while the world cannot be read. */
  long hash() {
    return isReadable() ? world.stateHash() : 0;
  }

  void check() {
    long hash = hash();
    if (isReadable() && hash != checkedHash) {
      checkedHash = hash;
      invariants.checkRecords();
    }
  }

  /** The world's bodies, colliders or joints; nothing of any other type. */
  List<?> live(Class<?> type) {
    if (!isReadable()) {
      return List.of();
    }
    Inventory all = new Inventory(world);
    if (type == Collider.class) {
      return all.bodies().stream().flatMap(body -> body.colliders().stream()).toList();
    }
    return type == RigidBody.class
        ? all.bodies()
        : type == Constraint.class ? all.joints() : List.of();
  }

  private boolean isReadable() {
    return !world.isClosed() && !world.isStepping();
  }

  private void checkEvents() {
    if (unseen > 1) {
      ledger = EventLedger.startingFrom(world);
    } else {
      ledger.take(world.events());
      ledger.checkAgainst(world);
    }
    unseen = 0;
  }
}
