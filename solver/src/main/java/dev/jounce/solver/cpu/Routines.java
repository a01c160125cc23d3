package dev.jounce.solver.cpu;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.kernel.KernelId;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one {@link Kind} of record is solved: its kernels, and the parts of the record they use.
 *
 * @param inputBytes how much of the record is read
 * @param outputStart where the part that is written back starts, in bytes
 * @param outputEnd where it ends
 */
record Routines(
    KernelId prepare,
    KernelId solve,
    @Nullable KernelId bounce,
    KernelId finish,
    long inputBytes,
    long outputStart,
    long outputEnd) {
  private static final Routines[] BY_KIND =
      IntStream.range(0, Kind.COUNT).mapToObj(Routines::create).toArray(Routines[]::new);

  static Routines of(int kind) {
    return BY_KIND[kind];
  }

  private static Routines create(int kind) {
    String anchoring = Kind.isAnchored(kind) ? "_ANCHORED" : "";
    if (Kind.isJoint(kind)) {
      String name = anchoring + "_BALL_JOINT";
      return new Routines(
          KernelId.valueOf("PREPARE" + name),
          KernelId.valueOf("SOLVE" + name),
          null,
          KernelId.valueOf("FINISH" + name),
          ConstraintData.sizeof(),
          ConstraintData.impulse$offset(),
          ConstraintData.reserved$offset());
    }
    String name = anchoring + "_CONTACT_" + Kind.points(kind);
    return new Routines(
        KernelId.valueOf("PREPARE" + name),
        KernelId.valueOf("SOLVE" + name),
        Kind.isBouncy(kind) ? KernelId.valueOf("BOUNCE" + name) : null,
        KernelId.valueOf("FINISH" + name),
        ContactData.points$offset() + Kind.points(kind) * ContactPoint.sizeof(),
        ContactData.normalImpulse$offset(),
        ContactData.points$offset());
  }
}
