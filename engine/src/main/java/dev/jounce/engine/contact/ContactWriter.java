package dev.jounce.engine.contact;

import static dev.jounce.engine.contact.Changes.RECORD_WORDS;
import static dev.jounce.layout.table.Words.word;

import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.body.Bodies;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Tuning;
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

  private static final int ROLLING_IMPULSE = word(ContactData.rollingImpulse$offset());
  private static final int ROLLING_ARM = word(ContactData.rollingArm$offset());
  private static final int SURFACE_VELOCITY = word(ContactData.surfaceVelocity$offset());
  private static final int COLLIDER_A = word(ContactData.colliderA$offset());
  private static final int COLLIDER_B = word(ContactData.colliderB$offset());
  private static final int PART = word(ContactData.part$offset());
  private static final int LEADING = word(ContactData.leading$offset());
  private static final int HIT_SPEED = word(ContactData.hitSpeed$offset());

  /** The cosine of the turn past which a normal's old impulses are no guide. */
  private static final float SAME_NORMAL = 0.8f;

  private final Bodies bodies;
  private final RecordTable contacts;
  private final ConstraintGraph graph;
  private final float[] record = new float[RECORD_WORDS];
  private final Vec3 spare = new Vec3();
  private final float[] impulses = new float[4];

  ContactWriter(Bodies bodies, RecordTable contacts, ConstraintGraph graph) {
    this.bodies = bodies;
    this.contacts = contacts;
    this.graph = graph;
  }

  static long key(int colliderA, int colliderB) {
    return (long) colliderA << Integer.SIZE | colliderB;
  }

  /** Stages the record of a new contact, all but its id, bodies and colour. */
  void stage(Encounter encounter, int touch, boolean leading, float[] words, int at) {
    Manifold manifold = encounter.touches.manifold(touch);
    Arrays.fill(words, at, at + RECORD_WORDS, 0);
    words[at + ROUNDNESS_A] = encounter.a().shape.roundness();
    words[at + ROUNDNESS_B] = encounter.b().shape.roundness();
    words[at + COLLIDER_A] = Float.intBitsToFloat(encounter.colliderA());
    words[at + COLLIDER_B] = Float.intBitsToFloat(encounter.colliderB());
    words[at + PART] = Float.intBitsToFloat(manifold.part);
    words[at + LEADING] = Float.intBitsToFloat(leading ? 1 : 0);
    words[at + HIT_SPEED] =
        Scalars.min(encounter.a().spec.hitSpeed(), encounter.b().spec.hitSpeed());
    writeGeometry(manifold, words, at);
    writeSurface(encounter, touch, words, at);
  }

  /** Gives a contact a new manifold, keeping what is still of use of its impulses. */
  void renew(int contact, Encounter encounter, int touch) {
    Manifold manifold = encounter.touches.manifold(touch);
    boolean plain = encounter.a().plain && encounter.b().plain;
    long start = contacts.start(contact);
    contacts.read(start, record, 0, plain ? ROLLING_IMPULSE : COLLIDER_A);
    int oldCount = Float.floatToRawIntBits(record[POINT_COUNT]);
    if (dot(manifold.normal, NORMAL) < SAME_NORMAL) {
      Arrays.fill(record, IMPULSES, POINTS, 0);
    } else if (oldCount + manifold.count > 2) {
      handOverImpulses(oldCount, manifold);
    }
    writeGeometry(manifold, record, 0);
    boolean rich = !plain && writeSurface(encounter, touch, record, 0);
    contacts.write(start, record, 0, plain ? POINTS + manifold.count * POINT_WORDS : COLLIDER_A);
    if (!encounter.a().shape.isConvex()) {
      contacts.setInt(start + ContactData.part$offset(), manifold.part);
    }
    if (manifold.count != oldCount || !plain) {
      graph.setKind(
          ConstraintGraph.contactEdge(contact),
          Float.floatToRawIntBits(record[COLOR]),
          Kind.contact(
              manifold.count, !bodies.isDynamic(encounter.bodyA), record[RESTITUTION] > 0, rich));
    }
  }

  /** The {@link #key} of a contact's colliders. */
  long colliders(int contact) {
    long start = contacts.start(contact);
    return key(
        contacts.getInt(start + ContactData.colliderA$offset()),
        contacts.getInt(start + ContactData.colliderB$offset()));
  }

  /**
   * If a contact that is ending leads those of its colliders, has one that goes on lead instead.
   */
  void passLead(int ending, int heir) {
    long from = contacts.start(ending) + ContactData.leading$offset();
    if (contacts.getInt(from) != 0) {
      contacts.setInt(from, 0);
      contacts.setInt(contacts.start(heir) + ContactData.leading$offset(), 1);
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

  /** Says whether the contact is rich, in which case its points are padded for the solver. */
  private boolean writeSurface(Encounter encounter, int touch, float[] words, int at) {
    ContactSurface surface = encounter.surface(touch);
    float radius =
        bodies.isDynamic(encounter.bodyA)
            ? Pairs.thickness(encounter.a(), encounter.b())
            : encounter.b().thickness;
    words[at + FRICTION] = surface.friction;
    words[at + RESTITUTION] = surface.restitution;
    words[at + ROLLING_ARM] = surface.rolling * radius;
    put(surface.velocity, words, at + SURFACE_VELOCITY);
    if (!surface.isRich()) {
      return false;
    }
    // A spare point lies behind the first, so it never takes a load.
    Manifold manifold = encounter.touches.manifold(touch);
    Vec3.addScaled(manifold.anchorA[0], manifold.normal, -Tuning.CONTACT_MARGIN, spare);
    for (int k = manifold.count; k < Manifold.MAX_POINTS; k++) {
      put(spare, words, at + POINTS + k * POINT_WORDS + ANCHOR_A);
      put(manifold.anchorB[0], words, at + POINTS + k * POINT_WORDS + ANCHOR_B);
      words[at + IMPULSES + k] = 0;
    }
    return true;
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
}
