package dev.jounce.kernels.physics;

import dev.jounce.kernels.graph.Area;
import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the solver keeps of a contact during a step. Each point has a normal row. Friction acts once
 * for the whole manifold: two tangent rows at its centre, and twist about the normal.
 */
final class ContactLanes {
  /**
   * A contact point.
   *
   * @param separation at the start of the step
   * @param impulse accumulated in this substep
   * @param earlier the impulse of the substeps before it
   * @param inverseMass the speed that a unit impulse gives it; not kept for a single point
   * @param lever its distance from the centre of friction
   */
  record Point(
      Row row,
      Real separation,
      Real mass,
      Real impulse,
      Real earlier,
      Real inverseMass,
      Real lever) {}

  /** A friction row and its impulse in this substep. */
  record Grip(Row row, Real impulse) {}

  /** Two friction rows at right angles, which share a mass and a limit. */
  record Disc(Grip first, Grip second, Real mass, Real friction) {}

  final boolean anchored;
  final BodyRows bodyA;
  final Vec3 normal;
  final List<Point> points = new ArrayList<>();
  final Real inverseMassA;
  final Real inverseMassB;
  final Real twistMass;
  final Disc sliding;

  /** Resists rolling. Only a rich contact has it, and only there may the surfaces move. */
  final @Nullable Disc rolling;

  /** All zero for a single point, which cannot resist twist. */
  final Grip twist;

  final Real restitution;

  /** Lays out a contact of one to four points; it is anchored if body A is not dynamic. */
  ContactLanes(int pointCount, boolean anchored, boolean rich) {
    Area lanes = Area.lanes("lanes", 0);
    boolean single = pointCount == 1;
    this.anchored = anchored;
    bodyA = anchored ? BodyRows.PARTNER : BodyRows.A;
    normal = lanes.newVec3();
    for (int k = 0; k < pointCount; k++) {

      points.add(
          new Point(
              Row.allocate(lanes, normal, anchored),
              lanes.newReal(),
              lanes.newReal(),
              lanes.newReal(),
              lanes.newReal(),
              single ? Real.ZERO : lanes.newReal(),
              single ? Real.ZERO : lanes.newReal()));
    }
    inverseMassA = anchored ? Real.ZERO : lanes.newReal();
    inverseMassB = lanes.newReal();
    sliding = newDisc(lanes, lanes.newVec3(), lanes.newVec3(), rich);
    rolling = rich ? newDisc(lanes, Vec3.ZERO, Vec3.ZERO, false) : null;
    twistMass = single ? Real.ZERO : lanes.newReal();
    twist =
        single
            ? new Grip(new Row(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, Real.ZERO), Real.ZERO)
            : new Grip(Row.allocate(lanes, Vec3.ZERO, anchored), lanes.newReal());
    restitution = lanes.newReal();
  }

  Kernel newKernel(String verb) {
    String kind = (anchored ? "Anchored" : "") + (rolling == null ? "" : "Rich");
    return new Kernel(verb + kind + "Contact" + points.size());
  }

  private Disc newDisc(Area lanes, Vec3 first, Vec3 second, boolean drifts) {
    return new Disc(
        newGrip(lanes, first, drifts),
        newGrip(lanes, second, drifts),
        lanes.newReal(),
        lanes.newReal());
  }

  private Grip newGrip(Area lanes, Vec3 direction, boolean drifts) {
    Row row = Row.allocate(lanes, direction, anchored);
    return new Grip(drifts && !anchored ? row.drifting(lanes.newReal()) : row, lanes.newReal());
  }

  Pair velocity() {
    return Pair.of(bodyA, BodyRows::velocity);
  }
}
