package dev.jounce;

/** Events that each name one joint, which may since have been removed. */
public final class JointEvents extends EventList {
  JointEvents(World world) {
    super(world, 1, 0);
  }

  /** Returns an event's joint. */
  public Constraint joint(int index) {
    return (Constraint) object(index, 0);
  }

  void add(Constraint joint) {
    put(append(), 0, joint);
  }
}
