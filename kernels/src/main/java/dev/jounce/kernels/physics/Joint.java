package dev.jounce.kernels.physics;

import static dev.jounce.kernels.graph.Real.ONE;
import static dev.jounce.kernels.graph.Real.ZERO;

import dev.jounce.kernels.graph.Kernel;
import dev.jounce.kernels.graph.Mat3;
import dev.jounce.kernels.graph.Quat;
import dev.jounce.kernels.graph.Real;
import dev.jounce.kernels.graph.Vec3;
import dev.jounce.kernels.physics.Angles.Angle;
import dev.jounce.kernels.physics.Freedom.Control;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Any joint of two frames: a block that holds the anchors together along the locked axes, and a row
 * for each other coordinate that is not free.
 *
 * <p>Each row's impulse comes with the reactions that keep all that is locked in place, found once
 * a step by Gram-Schmidt in the metric of the bodies' masses. One pass over the rows then solves
 * the joint as a whole, and each row has the mass of the mechanism: a small weight on a long arm is
 * as stiff, and swings on its spring as slowly, as it should.
 */
final class Joint extends JointLanes {
  /** A row with less than this share of its inverse mass left can no longer move. */
  private static final float DEPENDENT = 1e-10f;

  /**
   * A coordinate in the lanes.
   *
   * @param row how an angle is measured, fixed over the step; travel is measured by the anchors
   * @param start the angle when the step began
   */
  private record Member(Freedom freedom, Row row, Real start, Response response, Real mass) {
    int index() {
      return freedom.index;
    }

    boolean isTravel() {
      return index() < 3;
    }
  }

  private final Function<Quat, List<Angle>> measure;
  private final AnchorLanes anchors;
  private final List<Member> members = new ArrayList<>();

  /** The part of the anchors' impulse that is their own, and no row's reaction. */
  private final Vec3 own;

  /** The anchors' impulse in the world, summed over the earlier substeps. */
  private final Vec3 earlier;

  Joint(
      String name,
      boolean anchored,
      Function<Quat, List<Angle>> measure,
      boolean radial,
      Control... controls) {
    super(name, anchored);
    this.measure = measure;
    anchors = new AnchorLanes(this, radial, List.of(controls).subList(0, 3));
    for (int i = 0; i < controls.length; i++) {
      if (controls[i] != Control.FREE && (i >= 3 || controls[i] != Control.LOCKED)) {
        members.add(allocate(new Freedom(lanes, i, controls[i])));
      }
    }
    members.sort(Comparator.comparing(member -> member.freedom.control != Control.LOCKED));
    own = members.isEmpty() ? anchors.impulse : radial ? Vec3.ZERO : lanes.newVec3();
    earlier = members.isEmpty() ? Vec3.ZERO : lanes.newVec3();
  }

  private Member allocate(Freedom freedom) {
    Row none = new Row(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, ZERO);
    if (anchors.isRadial()) {
      return new Member(freedom, none, ZERO, Response.NONE, ZERO);
    }
    boolean travel = freedom.index < 3;
    return new Member(
        freedom,
        travel ? none : Row.allocate(lanes, Vec3.ZERO, anchored),
        travel ? ZERO : lanes.newReal(),
        Response.allocate(lanes, anchored),
        lanes.newReal());
  }

  @Override
  void prepare(Kernel kernel) {
    Anchors start = anchors.prepare(kernel);
    List<Member> prepared =
        decouple(members.stream().map(member -> alone(member, start)).toList(), start);
    Response warm = Response.NONE;
    for (int i = 0; i < members.size(); i++) {
      Member lanes = members.get(i);
      Member member = prepared.get(i);
      kernel.store(lanes.row, member.row);
      kernel.store(lanes.start, member.start);
      kernel.store(lanes.response, member.response);
      kernel.store(lanes.mass, member.mass);
      warm = warm.add(member.response, lanes.freedom.prepare(kernel, member.mass));
    }
    Vec3 last = start.axes().transposed().mul(IMPULSE.mul(Uniform.WARM_START.value()));
    Vec3 rest = last.sub(warm.force()).mul(start.locks());
    warm = warm.add(start.response(rest), ONE);
    anchors.store(kernel, start, warm.force());
    if (!members.isEmpty()) {
      kernel.store(own, rest);
      kernel.store(earlier, Vec3.ZERO);
    }
    kernel.store(
        velocity(), push(velocity().turn(warm.turnA(), warm.turnB()), start, warm.force()));
  }

  /**
   * A coordinate as it is while only the anchors are held. Its mass is its inverse mass when free.
   */
  private Member alone(Member member, Anchors start) {
    if (member.isTravel()) {
      Response push = start.response(Mat3.diagonal(ONE).column(member.index()));
      Real free = push.energy(start.inverseMassSum());
      return new Member(member.freedom, member.row, ZERO, start.held(push), free);
    }
    Quat first = frame(true);
    Angle angle =
        measure
            .apply(new Quat(first.v().neg(), first.w()).mul(frame(false)))
            .get(member.index() - 3);
    Vec3 axis = first.matrix().mul(angle.axis()).mul(sign());
    Row row = angularRow(axis.neg(), axis);
    Response turn = new Response(row.angularA(), row.angularB(), Vec3.ZERO, axis);
    Real value = angle.value();
    if (angle.periodic()) {
      value =
          Angles.nearest(
              value,
              member.freedom.control == Control.LOCKED ? ZERO : ANGLES.get(member.index() - 3));
    }
    return new Member(member.freedom, row, value, start.held(turn), turn.energy(ZERO));
  }

  /** Takes out of each coordinate's response whatever would move a locked angle. */
  private static List<Member> decouple(List<Member> alone, Anchors start) {
    List<Response> responses = new ArrayList<>(alone.stream().map(Member::response).toList());
    for (int j = 0; j < alone.size(); j++) {
      Member pivot = alone.get(j);
      Real mass =
          pivot.isTravel() ? ZERO : massOf(pivot, responses.get(j), start).mul(isLocked(pivot));
      for (int i = 0; i < alone.size(); i++) {
        // An earlier locked angle is solved first, and this one is already blind to it.
        Real share =
            i > j || alone.get(i).isTravel()
                ? ONE
                : i == j ? ZERO : ONE.sub(isLocked(alone.get(i)));
        Real reaction = responses.get(i).along(pivot.row).mul(mass).mul(share);
        responses.set(i, responses.get(i).add(responses.get(j), reaction.neg()));
      }
    }
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < alone.size(); i++) {
      Member member = alone.get(i);
      Real open = member.isTravel() ? ONE.sub(start.locks().get(member.index())) : ONE;
      members.add(
          new Member(
              member.freedom,
              member.row,
              member.start,
              responses.get(i),
              massOf(member, responses.get(i), start).mul(open)));
    }
    return members;
  }

  private static Real massOf(Member alone, Response response, Anchors start) {
    Real inverse = response.energy(start.inverseMassSum());
    Real least = alone.mass.mul(DEPENDENT).max(Real.of(Float.MIN_NORMAL));
    return least.ifBelow(inverse, inverse.max(least).reciprocal(), ZERO);
  }

  private static Real isLocked(Member member) {
    return Freedom.isLocked(member.index(), member.freedom.control);
  }

  @Override
  void solve(Kernel kernel) {
    Pass pass = new Pass(kernel, anchors.now());
    pass.holdAnchors();
    for (Member member : members) {
      if (member.freedom.control == Control.LOCKED) {
        pass.solve(member, false);
      }
    }
    for (Member member : members) {
      if (member.freedom.control == Control.DRIVEN) {
        pass.solve(member, true);
      }
    }
    for (Member member : members) {
      if (member.freedom.control != Control.LOCKED) {
        pass.solve(member, false);
      }
    }
    pass.store();
  }

  /** The state of one pass, as its rows are solved in turn. */
  private final class Pass {
    private final Kernel kernel;
    private final Anchors now;
    private Pair velocity;
    private Vec3 total = anchors.impulse;

    /**
     * Impulse at the anchors that the linear velocities have yet to get; angles need not wait for
     * it.
     */
    private Vec3 owed = Vec3.ZERO;

    Pass(Kernel kernel, Anchors now) {
      this.kernel = kernel;
      this.now = now;
      velocity = anchors.reapply(now, velocity());
    }

    void holdAnchors() {
      Vec3 error = now.position();
      for (Member member : members) {
        if (member.isTravel()) {
          error =
              error.sub(
                  Mat3.diagonal(member.freedom.lower().mul(now.locks().get(member.index())))
                      .column(member.index()));
        }
      }
      Vec3 stop = now.impulseFor(now.speed(velocity).add(error.mul(anchors.biasRate(now))));
      Vec3 next = own.sub(stop).mul(Softness.JOINT.massScale());
      apply(now.response(next.sub(own)), ONE);
      if (members.isEmpty()) {
        total = next;
      } else {
        kernel.store(own, next);
      }
    }

    void solve(Member member, boolean drive) {
      Response response = member.response;
      Real mass = member.mass;
      Real position;
      Real rate;
      if (member.isTravel()) {
        settle();
        position = now.position().get(member.index());
        rate = now.row(member.index()).speed(velocity);
      } else {
        position = angle(member);
        rate = member.row.speed(velocity);
      }
      if (anchors.isRadial()) {
        response = now.response(new Vec3(ONE, ZERO, ZERO));
        mass = response.energy(now.inverseMassSum()).reciprocal();
      }
      Freedom freedom = member.freedom;
      apply(
          response,
          drive
              ? freedom.solveDrive(kernel, position, rate, mass)
              : freedom.solveLimit(kernel, position, rate, mass));
    }

    void store() {
      settle();
      kernel.store(earlier, earlier.add(anchors.applied().mul(Uniform.NEW_SUBSTEP.value())));
      anchors.store(kernel, now, anchors.isRadial() ? new Vec3(total.x(), ZERO, ZERO) : total);
      kernel.store(velocity(), velocity);
    }

    private void apply(Response response, Real impulse) {
      velocity = velocity.turn(response.turnA().mul(impulse), response.turnB().mul(impulse));
      owed = owed.add(response.force().mul(impulse));
    }

    private void settle() {
      velocity = push(velocity, now, owed);
      total = members.isEmpty() ? total : total.add(owed);
      owed = Vec3.ZERO;
    }
  }

  @Override
  void finish(Kernel kernel) {
    anchors.finish(kernel);
    if (members.isEmpty()) {
      return;
    }
    Map<Real, Real> impulses = new HashMap<>();
    Map<Integer, Real> angles = new HashMap<>();
    Vec3 twist = Vec3.ZERO;
    for (Member member : members) {
      member.freedom.report(impulses);
      angles.put(member.index() - 3, angle(member));
      twist = twist.add(member.response.couple().mul(member.freedom.total()));
    }
    report(
        kernel,
        Vec3.of(i -> angles.getOrDefault(i, ZERO)),
        impulses,
        earlier.add(anchors.applied()),
        twist);
  }

  private Real angle(Member member) {
    return advanced(member.start, member.row);
  }

  private static Pair push(Pair velocity, Anchors at, Vec3 impulse) {
    return velocity.push(at.axes().mul(impulse), at.a().inverseMass(), at.b().inverseMass());
  }
}
