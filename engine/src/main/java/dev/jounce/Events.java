package dev.jounce;

import dev.jounce.layout.table.Tape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What happened in the last call to {@link World#step} or {@link World#update}, and in the edits
 * before it. A hook after a step sees that step's events alone. The lists stay as they are until
 * the next such call, whatever is edited meanwhile, and reading them allocates nothing.
 *
 * <p>Every begin and every entry gets exactly one end or exit, also when a collider is removed.
 * Sleep causes neither, and nor does an edit after which the colliders still touch.
 */
public final class Events {
  final ColliderEvents begun;
  final ColliderEvents ended;
  final ColliderEvents entered;
  final ColliderEvents exited;
  final HitEvents hits;
  final BodyEvents slept;
  final BodyEvents woke;
  final JointEvents broken;

  private final World world;
  private final EventList[] all;
  private @Nullable BodySpan moved;

  Events(World world) {
    this.world = world;
    begun = new ColliderEvents(world, 0);
    ended = new ColliderEvents(world, 0);
    entered = new ColliderEvents(world, 0);
    exited = new ColliderEvents(world, 0);
    hits = new HitEvents(world);
    slept = new BodyEvents(world);
    woke = new BodyEvents(world);
    broken = new JointEvents(world);
    all = new EventList[] {begun, ended, entered, exited, hits, slept, woke, broken};
  }

  /** Returns the colliders that have come within a few millimetres, or met within the step. */
  public ColliderEvents contactsBegun() {
    return begun;
  }

  /** Returns the colliders that have parted by 2 to 5 cm, or of which one was removed. */
  public ColliderEvents contactsEnded() {
    return ended;
  }

  /**
   * Returns the sensors, as A, that a collider has entered. Sensors see the poses that a step
   * starts from. What has passed right through one enters, and exits in the next step.
   */
  public ColliderEvents sensorsEntered() {
    return entered;
  }

  /** Returns the sensors, as A, that a collider has left. */
  public ColliderEvents sensorsExited() {
    return exited;
  }

  /** Returns the impacts. */
  public HitEvents hits() {
    return hits;
  }

  /** Returns the bodies that have fallen asleep. They have not moved since the step before. */
  public BodyEvents slept() {
    return slept;
  }

  /** Returns the joints that have broken. They are still in the world, disabled. */
  public JointEvents jointsBroken() {
    return broken;
  }

  /** Returns the bodies that have woken. */
  public BodyEvents woke() {
    return woke;
  }

  /**
   * Returns the bodies that the last step moved, which are the awake ones. Like any span, and
   * unlike the lists, it goes stale at the next edit.
   */
  public BodySpan moved() {
    world.read();
    return Objects.requireNonNull(moved);
  }

  void discard() {
    for (EventList list : all) {
      list.discard();
    }
  }

  void publish() {
    for (EventList list : all) {
      list.publish();
    }
    refreshMoved();
  }

  void showAll() {
    for (EventList list : all) {
      list.showAll();
    }
    if (!world.isClosed()) {
      refreshMoved();
    }
  }

  void refreshMoved() {
    if (moved == null) {
      moved = world.rawData().activeBodies();
    }
    moved.refresh();
  }

  void transfer(Tape tape) {
    for (EventList list : all) {
      list.transfer(tape);
    }
    refreshMoved();
  }
}
