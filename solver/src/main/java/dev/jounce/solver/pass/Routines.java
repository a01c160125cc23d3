package dev.jounce.solver.pass;

import static dev.jounce.layout.table.Words.word;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import dev.jounce.layout.JointAxis;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.kernel.KernelId;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one {@link Kind} of record is solved: its kernels, and the parts of the record they use.
 *
 * @param inputBytes how much of the record is read
 * @param output the part that is written back
 * @param moreOutput a second such part, or null
 */
public record Routines(
    KernelId prepare,
    KernelId solve,
    @Nullable KernelId bounce,
    KernelId finish,
    long inputBytes,
    Part output,
    @Nullable Part moreOutput) {
  /** The bytes of a record from {@code start} to {@code end - 1}. */
  public record Part(long start, long end) {
    public int firstWord() {
      return word(start);
    }

    public int words() {
      return word(end - start);
    }
  }

  /** In the order of the header's types. */
  private static final List<String> JOINTS =
      List.of(
          "BALL",
          "CONE",
          "HINGE",
          "DRIVEN_HINGE",
          "SLIDER",
          "WELD",
          "CARDAN",
          "SIX_AXIS",
          "DISTANCE",
          "GEAR",
          "CUSTOM");

  private static final Routines[] BY_KIND =
      IntStream.range(0, Kind.COUNT).mapToObj(Routines::create).toArray(Routines[]::new);

  public static Routines of(int kind) {
    return BY_KIND[kind];
  }

  /** A joint is read as far as the last axis that it can limit or drive. */
  private static long jointBytes(String type) {
    return switch (type) {
      case "BALL" -> ConstraintData.angles$offset();
      case "WELD" -> ConstraintData.terms$offset();
      case "SLIDER", "DISTANCE" -> ConstraintData.terms$offset() + JointAxis.sizeof();
      case "CONE", "HINGE", "DRIVEN_HINGE" ->
          ConstraintData.terms$offset() + 4 * JointAxis.sizeof();
      default -> ConstraintData.worldOrigin$offset();
    };
  }

  private static long jointOutputEnd(String type) {
    return switch (type) {
      case "BALL" -> ConstraintData.angles$offset();
      case "DRIVEN_HINGE", "SLIDER", "CARDAN", "SIX_AXIS", "DISTANCE" ->
          ConstraintData.reversed$offset();
      default -> ConstraintData.driveImpulse$offset();
    };
  }

  private static Routines create(int kind) {
    String anchoring = Kind.isAnchored(kind) ? "_ANCHORED" : "";
    if (Kind.isJoint(kind)) {
      String type = JOINTS.get(Kind.jointType(kind));
      String name = anchoring + "_" + type + "_JOINT";
      return new Routines(
          KernelId.valueOf("PREPARE" + name),
          KernelId.valueOf("SOLVE" + name),
          null,
          KernelId.valueOf("FINISH" + name),
          jointBytes(type),
          new Part(ConstraintData.impulse$offset(), jointOutputEnd(type)),
          null);
    }
    boolean rich = Kind.isRich(kind);
    String name = anchoring + (rich ? "_RICH" : "") + "_CONTACT_" + Kind.points(kind);
    return new Routines(
        KernelId.valueOf("PREPARE" + name),
        KernelId.valueOf("SOLVE" + name),
        Kind.isBouncy(kind) ? KernelId.valueOf("BOUNCE" + name) : null,
        KernelId.valueOf("FINISH" + name),
        rich
            ? ContactData.colliderA$offset()
            : ContactData.points$offset() + Kind.points(kind) * ContactPoint.sizeof(),
        new Part(ContactData.normalImpulse$offset(), ContactData.points$offset()),
        rich
            ? new Part(ContactData.rollingImpulse$offset(), ContactData.rollingArm$offset())
            : null);
  }
}
