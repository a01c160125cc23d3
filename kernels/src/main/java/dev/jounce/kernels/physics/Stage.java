package dev.jounce.kernels.physics;

import static dev.jounce.layout.table.Words.word;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.RigidBodyData;

/** The copies of records through which kernels read and write them. */
final class Stage {
  /** The word, after a contact or constraint, of body B's origin less body A's. */
  static final int OFFSET =
      word(Math.max(ContactData.sizeof(), ConstraintData.worldOrigin$offset()));

  /** The word of an anchored record's copy of body A, from its centre of mass to its spin. */
  static final int PARTNER = OFFSET + 3;

  static final int STRIDE =
      PARTNER + word(RigidBodyData.restTime$offset() - RigidBodyData.localCenter$offset());

  static final Area BODY = Area.rows("stage", "bodyRecord");
  static final Area RECORD = Area.rows("stage", "record");
  static final Vec3 ORIGIN_OFFSET = RECORD.vec3(OFFSET);

  private Stage() {}

  /** Where a field of {@code RigidBodyData} is in the copy of body A. */
  static int partnerWord(long byteOffset) {
    return PARTNER + word(byteOffset - RigidBodyData.localCenter$offset());
  }
}
