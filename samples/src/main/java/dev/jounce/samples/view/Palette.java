package dev.jounce.samples.view;

import dev.jounce.ConstraintSpan;
import dev.jounce.ContactSpan;
import dev.jounce.MotionType;
import dev.jounce.RawData;
import dev.jounce.RigidBody;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Colours bodies: each its own, by island, or by sleep. */
final class Palette implements ToIntFunction<RigidBody> {
  enum Scheme {
    BODIES,
    ISLANDS,
    SLEEP
  }

  private static final int[] LIVELY = {
    0xe8663c, 0xf2b134, 0x3f8fd2, 0x45b08c, 0xd9534f, 0x8d6fd1, 0xece6d8
  };
  private static final int STATIC = 0x9ca5ad;
  private static final int KINEMATIC = 0x4a78c8;
  private static final int AWAKE = 0xf08a3c;
  private static final int ASLEEP = 0x5a6f8a;

  private Scheme scheme = Scheme.BODIES;

  /** By body id, a body of the same group with a lower id. A group's first body has no entry. */
  private int[] leaders = {};

  /** The bodies that have an entry, so that a frame's cost follows its links. */
  private final BitSet led = new BitSet();

  void toggle(Scheme wanted) {
    scheme = scheme == wanted ? Scheme.BODIES : wanted;
  }

  /** Groups the bodies that joints link and, for islands, those that contacts do. */
  void update(RawData data) {
    led.clear();
    ConstraintSpan joints = data.constraints();
    for (int i = 0; scheme != Scheme.SLEEP && i < joints.size(); i++) {
      join(joints.bodyA(i), joints.bodyB(i));
    }
    ContactSpan contacts = data.contacts();
    for (int i = 0; scheme == Scheme.ISLANDS && i < contacts.size(); i++) {
      join(contacts.bodyA(i), contacts.bodyB(i));
    }
  }

  @Override
  public int applyAsInt(RigidBody body) {
    if (body.motionType() != MotionType.DYNAMIC) {
      return body.motionType() == MotionType.STATIC ? STATIC : KINEMATIC;
    }
    if (scheme == Scheme.SLEEP) {
      return body.isAwake() ? AWAKE : ASLEEP;
    }
    return LIVELY[leader(body.id()) % LIVELY.length];
  }

  private void join(@Nullable RigidBody a, RigidBody b) {
    if (a != null && a.motionType() == MotionType.DYNAMIC && b.motionType() == MotionType.DYNAMIC) {
      int first = leader(a.id());
      int second = leader(b.id());
      int later = Math.max(first, second);
      if (later >= leaders.length) {
        leaders = Arrays.copyOf(leaders, 2 * later + 1);
      }
      leaders[later] = Math.min(first, second);
      led.set(later, first != second);
    }
  }

  private int leader(int body) {
    int at = body;
    while (led.get(at)) {
      if (led.get(leaders[at])) {
        leaders[at] = leaders[leaders[at]];
      }
      at = leaders[at];
    }
    return at;
  }
}
