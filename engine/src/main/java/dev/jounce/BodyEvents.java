package dev.jounce;

/** Events that each name one body, which may since have been removed. */
public final class BodyEvents extends EventList {
  BodyEvents(World world) {
    super(world, 1, 0);
  }

  /** Returns an event's body. */
  public RigidBody body(int index) {
    return (RigidBody) object(index, 0);
  }

  void add(RigidBody body) {
    put(append(), 0, body);
  }
}
