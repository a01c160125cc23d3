package dev.jounce;

/**
 * Which colliders meet. Two do if each one's category has a bit in the other's mask, unless they
 * share a group, which then decides.
 *
 * @param category the bits that this collider is
 * @param mask the bits that it meets
 * @param group colliders of the same positive group always meet, and of the same negative group
 *     never; 0 is no group
 */
public record Filter(long category, long mask, int group) {
  /** Category 1, meets everything, no group. */
  public static final Filter DEFAULT = new Filter(1, -1, 0);

  /** Makes a filter without a group. */
  public Filter(long category, long mask) {
    this(category, mask, 0);
  }

  /** Returns a copy in another group. */
  public Filter withGroup(int group) {
    return new Filter(category, mask, group);
  }

  /** Returns whether colliders with these two filters meet. */
  public boolean meets(Filter other) {
    Require.present("other", other);
    if (group != 0 && group == other.group) {
      return group > 0;
    }
    return (category & other.mask) != 0 && (other.category & mask) != 0;
  }
}
