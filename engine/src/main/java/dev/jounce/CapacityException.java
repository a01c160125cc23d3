package dev.jounce;

/** A table of the world is full. The world is whole, and works again once something is removed. */
public final class CapacityException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  CapacityException(String argument, int capacity, long needed) {
    super(
        "the world needs room for "
            + needed
            + " but "
            + argument
            + " is "
            + capacity
            + "; raise "
            + argument
            + " in the World's constructor or builder");
  }
}
