package dev.jounce.engine.contact;

import static dev.jounce.engine.contact.Changes.RECORD_WORDS;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.body.Bodies;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.graph.Kind;
import java.util.Arrays;

/** Writes manifolds into contact records, for one worker. */
final class ContactWriter {
  static final int POINT_COUNT = word(ContactData.pointCount$offset());

  private static final int COLOR = word(ContactData.color$offset());
  private static final int NORMAL = word(ContactData.normal$offset());
  private static final int FRICTION = word(ContactData.friction$offset());
  private static final int RESTITUTION = word(ContactData.restitution$offset());
  private static final int ROUNDNESS_A = word(ContactData.roundnessA$offset());
  private static final int ROUNDNESS_B = word(ContactData.roundnessB$offset());
  private static final int IMPULSES = word(ContactData.normalImpulse$offset());
  private static final int POINTS = word(ContactData.points$offset());
  private static final int POINT_WORDS = word(ContactPoint.sizeof());
  private static final int ANCHOR_A = word(ContactPoint.anchorA$offset());
  private static final int ANCHOR_B = word(ContactPoint.anchorB$offset());

  /** The cosine of the turn past which a normal's old impulses are no guide. */
  private static final float SAME_NORMAL = 0.8f;

  private final Bodies bodies;
  private final RecordTable contacts;
  private final ConstraintGraph graph;
  private final float[] record = new float[RECORD_WORDS];
  private final float[] impulses = new float[4];

  ContactWriter(Bodies bodies, RecordTable contacts, ConstraintGraph graph) {
    this.bodies = bodies;
    this.contacts = contacts;
    this.graph = graph;
  }

  /** How many words of a staged record are in use. */
  static int usedWords(float[] words, int at) {
    return POINTS + Float.floatToRawIntBits(words[at + POINT_COUNT]) * POINT_WORDS;
  }

  /** Stages the record of a new contact, all but its id, bodies and colour. */
  void stage(Manifold manifold, int a, int b, float[] words, int at) {
    Arrays.fill(words, at, at + POINTS, 0);
    long friction = RigidBodyData.friction$offset();
    long restitution = RigidBodyData.restitution$offset();
    words[at + FRICTION] = Scalars.sqrt(bodies.get(a, friction) * bodies.get(b, friction));
    words[at + RESTITUTION] = Scalars.max(bodies.get(a, restitution), bodies.get(b, restitution));
    words[at + ROUNDNESS_A] = bodies.shape(a).roundness();
    words[at + ROUNDNESS_B] = bodies.shape(b).roundness();
    writeGeometry(manifold, words, at);
  }

  /** Gives a contact a new manifold, keeping what is still of use of its impulses. */
  void renew(int contact, Manifold manifold, boolean anchored) {
    long start = contacts.start(contact);
    contacts.read(start, record, 0, RECORD_WORDS);
    int oldCount = Float.floatToRawIntBits(record[POINT_COUNT]);
    if (dot(manifold.normal, NORMAL) < SAME_NORMAL) {
      Arrays.fill(record, IMPULSES, POINTS, 0);
    } else if (oldCount + manifold.count > 2) {
      handOverImpulses(oldCount, manifold);
    }
    writeGeometry(manifold, record, 0);
    contacts.write(start, record, 0, usedWords(record, 0));
    if (manifold.count != oldCount) {
      graph.setKind(
          ConstraintGraph.contactEdge(contact),
          Float.floatToRawIntBits(record[COLOR]),
          Kind.contact(manifold.count, anchored, record[RESTITUTION] > 0));
    }
  }

  /** The cosine between a contact's normal and another. */
  float alignment(int contact, Vec3 normal) {
    long at = contacts.start(contact) + ContactData.normal$offset();
    return normal.x * contacts.getFloat(at)
        + normal.y * contacts.getFloat(at + Float.BYTES)
        + normal.z * contacts.getFloat(at + 2 * Float.BYTES);
  }

  /** Each old point leaves its impulse to the nearest new one, so the load is never lost. */
  private void handOverImpulses(int oldCount, Manifold manifold) {
    Arrays.fill(impulses, 0);
    for (int old = 0; old < oldCount; old++) {
      int at = POINTS + old * POINT_WORDS + ANCHOR_B;
      // Squares are ordered as their bits are, so an int minimum finds the point without a branch.
      int nearest = Integer.MAX_VALUE;
      for (int k = 0; k < manifold.count; k++) {
        Vec3 anchor = manifold.anchorB[k];
        float x = anchor.x - record[at];
        float y = anchor.y - record[at + 1];
        float z = anchor.z - record[at + 2];
        nearest = Math.min(nearest, (Float.floatToRawIntBits(x * x + y * y + z * z) & ~3) | k);
      }
      impulses[nearest & 3] += record[IMPULSES + old];
    }
    System.arraycopy(impulses, 0, record, IMPULSES, impulses.length);
  }

  private float dot(Vec3 v, int at) {
    return v.x * record[at] + v.y * record[at + 1] + v.z * record[at + 2];
  }

  private static void writeGeometry(Manifold manifold, float[] words, int at) {
    words[at + POINT_COUNT] = Float.intBitsToFloat(manifold.count);
    put(manifold.normal, words, at + NORMAL);
    for (int k = 0; k < manifold.count; k++) {
      put(manifold.anchorA[k], words, at + POINTS + k * POINT_WORDS + ANCHOR_A);
      put(manifold.anchorB[k], words, at + POINTS + k * POINT_WORDS + ANCHOR_B);
    }
  }

  private static void put(Vec3 v, float[] words, int at) {
    words[at] = v.x;
    words[at + 1] = v.y;
    words[at + 2] = v.z;
  }

  private static int word(long byteOffset) {
    return (int) byteOffset / Float.BYTES;
  }
}
