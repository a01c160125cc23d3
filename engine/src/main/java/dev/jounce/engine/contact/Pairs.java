package dev.jounce.engine.contact;

import static java.lang.Float.floatToRawIntBits;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.list.Room;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.Tuning;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The candidate pairs: bodies whose boxes overlap, of which one is awake and one dynamic. */
public final class Pairs {
  static final int NO_CONTACT = -1;
  private static final Vec3 ANY_WAY = new Vec3();

  /** A memo is B's pose in A's frame when the manifolds were made, then how far they are good. */
  static final int MEMO_STRIDE = 8;

  static final int ALLOWANCE = 7;

  /** Bodies A and B. A is the immovable one, or else the one of greater reach. */
  int[] bodies = {};

  final Watches watches = new Watches();

  /** By contact; a pair uses that of its first. Most pairs have no contact, and need none. */
  float[] memos = {};

  private long[] hints = {};

  /** Until a shape has given a hint, they are all zero. */
  private boolean hinted;

  /**
   * Each pair's first contact; a mesh or a compound gives several, which {@link #nextContacts}
   * chains.
   */
  int[] firstContacts = {};

  int[] nextContacts = {};

  /** Of use only past a pair's first contact. */
  private int[] previousContacts = {};

  /** For each body, the pair in which it was last resumed as A. It is checked before use. */
  private int[] resumed = {};

  private final Bodies all;
  private int size;

  public Pairs(Bodies all) {
    this.all = all;
  }

  public int size() {
    return size;
  }

  /** Adds two bodies in either order. */
  void add(int first, int second) {
    boolean keepOrder =
        !all.isDynamic(first)
            || (all.isDynamic(second) && all.form(first).reach >= all.form(second).reach);
    append(keepOrder ? first : second, keepOrder ? second : first);
  }

  /**
   * Brings back the pair of a contact that has woken. If an earlier contact of body B has done so
   * already, the pair is at {@code firstOfB} or later.
   */
  public void resume(int a, int b, int contact, int firstOfB) {
    if (a >= resumed.length) {
      resumed = Room.ensure(resumed, a + 1);
    }
    int pair = resumed[a];
    if (pair < firstOfB || pair >= size || bodies[2 * pair] != a) {
      pair = size;
      resumed[a] = pair;
      append(a, b);
    }
    addContact(pair, contact);
  }

  /**
   * Drops the pairs of which neither body is awake; their contacts sleep on without them. Also
   * drops those without contacts whose awake body has just woken, as they will be reported again.
   */
  public void dropSleeping(IntPredicate justWoke) {
    for (int pair = size - 1; pair >= 0; pair--) {
      if (!keeps(pair, bodies[2 * pair + 1], justWoke)
          && !keeps(pair, bodies[2 * pair], justWoke)) {
        remove(pair);
      }
    }
  }

  /** Passes the pairs; no contact has an id of {@code contactLimit} or more. */
  public void transfer(Tape tape, int contactLimit) {
    int contacts = Math.min(contactLimit, nextContacts.length);
    size = tape.pass(size);
    bodies = tape.passStart(bodies, size * 2);
    watches.transfer(tape, size);
    memos = tape.passStart(memos, contacts * MEMO_STRIDE);
    boolean wasHinted = hinted;
    hinted = tape.pass(hinted);
    hints = tape.passStart(hints, hinted ? size : 0);
    if (wasHinted && !hinted) {
      Arrays.fill(hints, 0);
    }
    firstContacts = tape.passStart(firstContacts, size);
    nextContacts = tape.passStart(nextContacts, contacts);
    previousContacts = tape.passStart(previousContacts, contacts);
  }

  private boolean keeps(int pair, int body, IntPredicate justWoke) {
    return all.table().isActive(body)
        && (firstContacts[pair] != NO_CONTACT || !justWoke.test(body));
  }

  /** Removes a pair by moving the last one into its place. */
  void remove(int pair) {
    size--;
    bodies[2 * pair] = bodies[2 * size];
    bodies[2 * pair + 1] = bodies[2 * size + 1];
    watches.copy(size, pair);
    hints[pair] = hints[size];
    firstContacts[pair] = firstContacts[size];
  }

  /** Reads a pair's hint and memo for the cache's sake. The result means nothing. */
  int touch(int pair) {
    int contact = Math.max(firstContacts[pair], 0);
    return (int) hints[pair]
        + (memos.length == 0
            ? 0
            : floatToRawIntBits(memos[contact * MEMO_STRIDE]) + nextContacts[contact]);
  }

  long hint(int pair) {
    return hints[pair];
  }

  /** Workers may set those of distinct pairs at once. */
  void setHint(int pair, long hint) {
    hints[pair] = hint;
    if (hint != 0 && !hinted) {
      hinted = true;
    }
  }

  /** Sends a pair to the narrow phase at the next chance. */
  void expire(int pair) {
    watches.setSlack(pair, -Float.MAX_VALUE);
    forgetMemo(pair);
  }

  void addContact(int pair, int contact) {
    if (contact >= nextContacts.length) {
      nextContacts = Room.ensure(nextContacts, contact + 1);
      previousContacts = Arrays.copyOf(previousContacts, nextContacts.length);
      memos = Arrays.copyOf(memos, nextContacts.length * MEMO_STRIDE);
    }
    follow(contact, firstContacts[pair]);
    firstContacts[pair] = contact;
    forgetMemo(pair);
  }

  void removeContact(int pair, int contact) {
    if (firstContacts[pair] == contact) {
      firstContacts[pair] = nextContacts[contact];
      forgetMemo(pair);
    } else {
      follow(previousContacts[contact], nextContacts[contact]);
    }
  }

  private void follow(int contact, int next) {
    nextContacts[contact] = next;
    if (next != NO_CONTACT) {
      previousContacts[next] = contact;
    }
  }

  /** The size by which a pair's tolerances go: the smaller of the shapes' inner radii. */
  static float thickness(Form a, Form b) {
    return Scalars.min(a.thickness, b.thickness);
  }

  /** The travel in a step above which a pair is swept. */
  static float fast(Form a, Form b) {
    return Scalars.min(Tuning.CONTACT_MARGIN, Tuning.SWEEP_SHARE * thickness(a, b));
  }

  private void forgetMemo(int pair) {
    if (firstContacts[pair] != NO_CONTACT) {
      memos[firstContacts[pair] * MEMO_STRIDE + ALLOWANCE] = -1;
    }
  }

  private void append(int a, int b) {
    if (size == hints.length) {
      int capacity = size + Math.max(64, size / 8);
      bodies = Arrays.copyOf(bodies, 2 * capacity);
      watches.grow(capacity);

      hints = Arrays.copyOf(hints, capacity);
      firstContacts = Arrays.copyOf(firstContacts, capacity);
    }
    int pair = size++;
    bodies[2 * pair] = a;
    bodies[2 * pair + 1] = b;
    hints[pair] = 0;
    watches.aim(pair, ANY_WAY, 0, 0, 0);
    firstContacts[pair] = NO_CONTACT;

    expire(pair);
  }
}
