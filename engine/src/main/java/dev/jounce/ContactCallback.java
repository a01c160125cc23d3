package dev.jounce;

/**
 * Changes or drops a collider's contacts before they are solved, as a one-way platform must.
 *
 * <p>It is called for each contact in each step in which the bodies are awake, on any of the step's
 * threads at once. It may read bodies and colliders, but change only the contact. If it throws, the
 * contact is as it was, and the step throws the exception once it is complete.
 */
@FunctionalInterface
public interface ContactCallback {
  /** Looks at one contact, which is valid only during the call. */
  void edit(ContactEdit contact);
}
