package dev.jounce;

import org.jspecify.annotations.Nullable;

/** Something in a world that can carry an object of the game's own. */
abstract sealed class Tagged permits MovingBody, Collider, Constraint {
  @Nullable Object userData;

  /** Throws once this has been removed. */
  abstract int id();

  /** Returns the game's object, or null. It outlives a removal. */
  public @Nullable Object userData() {
    return userData;
  }

  /** Sets the game's object, without waking anything. */
  public void setUserData(@Nullable Object userData) {
    id();
    this.userData = userData;
  }
}
