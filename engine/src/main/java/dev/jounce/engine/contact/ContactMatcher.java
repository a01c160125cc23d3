package dev.jounce.engine.contact;

import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.list.Room;
import java.util.Arrays;

/**
 * Has each of a pair's touches renew the old contact most like it, or begin one, for one worker.
 * The old contacts that are left over end.
 */
final class ContactMatcher {
  private static final int NONE = -1;

  private final Pairs pairs;
  private final ContactWriter writer;
  private final Changes changes;

  /** The pair's old contacts; one that has been renewed is replaced by {@link #NONE}. */
  private int[] old = new int[4];

  /** A hash table of those by their colliders, as chains of indices. */
  private int[] buckets = {};

  private int[] nextInBucket = {};
  private int mask;

  /** The indices of the old contacts between the colliders in hand. */
  private int[] group = new int[4];

  private int oldCount;
  private int groupSize;
  private int pair;

  ContactMatcher(Pairs pairs, ContactWriter writer, Changes changes) {
    this.pairs = pairs;
    this.writer = writer;
    this.changes = changes;
  }

  /** Starts on a pair, with all its contacts in hand. */
  void begin(int next) {
    pair = next;
    oldCount = 0;
    for (int id = pairs.firstContacts[pair]; id != Pairs.NO_CONTACT; id = pairs.nextContacts[id]) {
      if (oldCount == old.length) {
        old = Room.ensure(old, oldCount + 1);
        group = Room.ensure(group, oldCount + 1);
      }
      group[oldCount] = oldCount;
      old[oldCount++] = id;
    }
    groupSize = oldCount;
  }

  /** Prepares for {@link #select}. */
  void sortByColliders() {
    mask = Integer.highestOneBit(2 * oldCount + 1) - 1;
    buckets = Room.ensure(buckets, mask + 1);
    nextInBucket = Room.ensure(nextInBucket, oldCount);
    Arrays.fill(buckets, 0, mask + 1, NONE);
    for (int i = 0; i < oldCount; i++) {
      int bucket = bucket(writer.colliders(old[i]));
      nextInBucket[i] = buckets[bucket];
      buckets[bucket] = i;
    }
  }

  /** Keeps in hand only the contacts between two colliders. */
  void select(int colliderA, int colliderB) {
    long key = ContactWriter.key(colliderA, colliderB);
    groupSize = 0;
    for (int i = buckets[bucket(key)]; i != NONE; i = nextInBucket[i]) {
      if (old[i] != NONE && writer.colliders(old[i]) == key) {
        group[groupSize++] = i;
      }
    }
  }

  boolean anyInHand() {
    return groupSize > 0;
  }

  /** Matches the encounter's touches with the contacts in hand. */
  void match(Encounter encounter) {
    int renewed = NONE;
    for (int touch = 0; touch < encounter.touches.count(); touch++) {
      if (groupSize == 0) {
        int at = changes.begin(pair);
        writer.stage(encounter, touch, touch == 0, changes.staged, at);
      } else {
        int best = groupSize == 1 ? 0 : mostAligned(encounter.touches.manifold(touch).normal);
        renewed = old[group[best]];
        writer.renew(renewed, encounter, touch);
        old[group[best]] = NONE;
        group[best] = group[--groupSize];
      }
    }
    for (int i = 0; renewed != NONE && i < groupSize; i++) {
      writer.passLead(old[group[i]], renewed);
    }
  }

  void endTheRest() {
    for (int i = 0; i < oldCount; i++) {
      if (old[i] != NONE) {
        changes.end(pair, old[i]);
      }
    }
  }

  private int bucket(long key) {
    return (int) ((key * 0x9e3779b97f4a7c15L) >>> 40) & mask;
  }

  private int mostAligned(Vec3 normal) {
    int best = 0;
    float greatest = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < groupSize; i++) {
      float alignment = writer.alignment(old[group[i]], normal);
      if (alignment > greatest) {
        greatest = alignment;
        best = i;
      }
    }
    return best;
  }
}
