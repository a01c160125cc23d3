package dev.jounce.engine.actor;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.query.Found;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Capsule;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Works out a character's step: recovery, walking, stairs, falling and riding. For one worker. */
final class Mover {
  /**
   * The least Y of the direction from an edge to the capsule's foot at which the edge is ground.
   */
  private static final double LEAST_EDGE_UP = 0.1;

  /** How far, in skins, the first stride onto a step goes at least, so that it reaches the edge. */
  private static final double LEAST_STRIDE = 2.5;

  /** A body bears no more than this many times its own weight, lest a light one be flung. */
  private static final double MOST_WEIGHTS = 20;

  /** The share of gravity past which ground counts as falling freely. */
  private static final double FREE_FALL = 0.9;

  private final Simulation simulation;
  private final RecordTable table;
  private final Prober prober;
  private final Slider slider;
  private final Vector3d centre;
  private final Vector3d level = new Vector3d();
  private final Vector3d move = new Vector3d();
  private final Vector3d start = new Vector3d();
  private final Vector3d recovered = new Vector3d();
  private final Vector3d plain = new Vector3d();
  private final Vector3d vector = new Vector3d();
  private final Vector3d arm = new Vector3d();
  private final Vector3f load = new Vector3f();
  private final Quaterniond turn = new Quaterniond();
  private final Quaternionf orientation = new Quaternionf();

  Mover(Simulation simulation, Prober prober) {
    this.simulation = simulation;
    this.prober = prober;
    table = simulation.bodies.table();
    slider = new Slider(simulation, prober);
    centre = slider.centre;
  }

  boolean fits(Walker walker, Fixture fixture) {
    begin(walker, (Capsule) fixture.shape);
    return !slider.isWithin(0);
  }

  /** Leaves the plan in the walker, and changes nothing else. */
  void plan(Walker walker) {
    double duration = simulation.settings.duration;
    Walker.State next = walker.next;
    next.set(walker.state);
    walker.pushed.clear();
    begin(walker, walker.capsule());
    double gap = slider.recover();
    recovered.set(centre);

    boolean standing = next.ground.exists(simulation.colliders) && walker.launch.y <= 0;
    next.momentum.add(walker.launch);
    level
        .set(walker.walk)
        .add(standing ? walker.launch : next.momentum)
        .setComponent(1, 0)
        .mul(duration);
    walk(walker, standing);
    if (!(standing && stick(walker))) {
      fall(walker, duration);
    }
    if (next.ground.isFound()) {
      ride(walker, standing, duration);
    } else if (standing) {
      slider.slide(move.set(next.momentum.x, 0, next.momentum.z).mul(duration), true);
    }
    // A gap that is too narrow for the skin must not be forced.
    if (gap < walker.spec.skin() / 2 && slider.isWithinStatics(gap - 1e-3 * walker.spec.skin())) {
      centre.set(recovered);
    }
    walker.target.set(centre).sub(0, walker.spec.centre(walker.capsule()), 0);
  }

  /** Sends the body to where the plan says, if that is anywhere else. */
  void aim(Walker walker) {
    long at = table.start(walker.body);
    Vectors.read(table, at + RigidBodyData.position$offset(), vector);
    if (vector.distance(walker.target) > 1e-4 * walker.spec.skin()) {
      Vectors.read(table, at + RigidBodyData.orientation$offset(), orientation);
      simulation.islands.wake(walker.body);
      simulation.targets.set(
          walker.body, walker.target.x, walker.target.y, walker.target.z, orientation);
    } else {
      simulation.bodies.stop(walker.body);
    }
  }

  /** Adopts the plan, and loads the bodies that the character pushes and stands on. */
  void commit(Walker walker) {
    // Nothing weighs on ground that falls as fast as it would itself.
    double gain = gravity(walker) * simulation.settings.duration;
    boolean weightless =
        walker.state.ground.isFound()
            && (walker.next.momentum.y - walker.state.momentum.y) * gain > FREE_FALL * gain * gain;
    walker.state.set(walker.next);
    walker.launch.zero();
    Footing pushed = walker.pushed;
    if (pushed.isFound()) {
      int body = pushed.body(simulation);
      vector.set(-pushed.normal.x, 0, -pushed.normal.z).normalize();
      double lag =
          walker.pushSpeed
              - BodyFrames.velocityAt(table, table.start(body), arm.set(pushed.point)).dot(vector);
      double impulse =
          Math.min(
              lag / simulation.loads.inverseMassAt(body, vector, pushed.point),
              walker.spec.pushForce() * (double) simulation.settings.duration);
      if (impulse > 0) {
        simulation.islands.wake(body);
        simulation.loads.forceAt(
            body, load.set(vector.mul(impulse / simulation.settings.duration)), pushed.point);
      }
    }
    Footing ground = walker.state.ground;
    if (ground.isFound() && !weightless && simulation.bodies.isDynamic(ground.body(simulation))) {
      weighOn(ground.body(simulation), walker);
    }
  }

  private void weighOn(int body, Walker walker) {
    if (simulation.bodies.isMoving(walker.body) && !table.isActive(body)) {
      simulation.islands.wake(body);
    }
    if (table.isActive(body)) {
      double mass =
          Math.min(
              walker.spec.mass(),
              MOST_WEIGHTS / simulation.bodies.get(body, RigidBodyData.inverseMass$offset()));
      simulation.loads.forceAt(
          body, load.set(0, mass * gravity(walker), 0), walker.state.ground.point);
    }
  }

  private void begin(Walker walker, Capsule capsule) {
    prober.actFor(walker.body);
    slider.begin(walker.spec, capsule);
    Vectors.read(table, table.start(walker.body) + RigidBodyData.position$offset(), centre)
        .add(0, walker.spec.centre(capsule), 0);
  }

  private void walk(Walker walker, boolean standing) {
    Footing ground = walker.next.ground;
    start.set(centre);
    move.set(level);
    if (standing) {
      move.y = Math.max(0, -level.dot(ground.normal) / ground.normal.y);
    }
    slider.slide(move, true);
    Footing wall = slider.wall;
    if (!wall.isFound()) {
      return;
    }
    vector.set(wall.normal.x, 0, wall.normal.z);
    if (vector.lengthSquared() < 1e-4) {
      return;
    }
    vector.normalize();
    Vector3d momentum = walker.next.momentum;
    momentum.fma(-Math.min(0, momentum.dot(vector)), vector);
    if (simulation.bodies.isDynamic(wall.body(simulation))) {
      walker.pushed.set(wall);
      walker.pushSpeed = -level.dot(vector) / simulation.settings.duration;
    }
    if (standing
        && walker.spec.stepHeight() > 0
        && stepUp(walker, wall.point.y > ground.point.y + walker.spec.skin())) {
      walker.pushed.clear();
    }
  }

  /**
   * Tries the walk again from a step's height, and keeps it if that gets further onto firm ground.
   */
  private boolean stepUp(Walker walker, boolean fromBelow) {
    Walker.Spec spec = walker.spec;
    Footing ground = walker.next.ground;
    double top = ground.point.y + spec.stepHeight() + spec.skin() / 2;
    double length = level.length();
    plain.set(centre);
    centre.set(start);
    double lift = slider.advance(Slider.UP, top - (centre.y - spec.centre(walker.capsule())));
    slider.slide(
        move.set(level).mul(fromBelow ? Math.max(1, LEAST_STRIDE * spec.skin() / length) : 1),
        true);
    if (centre.sub(plain, vector).dot(level) > 0.05 * length * length) {
      slider.advance(Slider.DOWN, lift + spec.skin());
      if (isGround(slider.hit, spec) && slider.hit.point.y <= top) {
        ground.set(slider.hit);
        return true;
      }
    }
    centre.set(plain);
    return false;
  }

  /** Follows the ground down, by up to a step's height or what the steepest slope would drop. */
  private boolean stick(Walker walker) {
    Walker.Spec spec = walker.spec;
    double drop =
        level.length() * Math.sqrt(1 - (double) spec.leastUp() * spec.leastUp()) / spec.leastUp();
    start.set(centre);
    double reach = Math.max(spec.stepHeight(), drop) + spec.skin();
    double moved = slider.advance(Slider.DOWN, reach);
    boolean grounded = isGround(slider.hit, spec);
    if (!grounded && slider.hit.isFound()) {
      // It may only be grazing the edge that it has stepped off.
      slider.slide(move.set(0, moved - reach, 0), false);
      grounded = isGround(slider.hit, spec);
    }
    if (grounded) {
      walker.next.ground.set(slider.hit);
      return true;
    }
    centre.set(start);
    return false;
  }

  private void fall(Walker walker, double duration) {
    Vector3d momentum = walker.next.momentum;
    double gain = gravity(walker) * duration;
    double rise = (momentum.y + gain / 2) * duration;
    momentum.y =
        Math.clamp(momentum.y + gain, -simulation.settings.maxSpeed, simulation.settings.maxSpeed);
    walker.next.ground.clear();
    double before = centre.y;
    double moved = slider.advance(rise > 0 ? Slider.UP : Slider.DOWN, Math.abs(rise));
    if (!slider.hit.isFound()) {
      return;
    }
    if (rise > 0 || !isGround(slider.hit, walker.spec)) {
      slider.slide(move.set(0, rise - Math.copySign(moved, rise), 0), false);
    }
    boolean stopped = Math.abs(centre.y - before) < 0.05 * Math.abs(rise);
    if (rise <= 0 && slider.hit.isFound() && (isGround(slider.hit, walker.spec) || stopped)) {
      // Wedged between two steep sides, it stands as well.
      walker.next.ground.set(slider.hit);
      walker.next.ground.normal.set(
          slider.hit.normal.y < walker.spec.leastUp() ? Slider.UP : slider.hit.normal);
    } else if (rise > 0 && centre.y - before < 0.5 * rise) {
      momentum.y = Math.min(0, momentum.y);
    }
  }

  /** Whether a hit can be stood on. At an edge, the normal becomes that of the surface beyond. */
  private boolean isGround(Footing hit, Walker.Spec spec) {
    if (!hit.isFound()
        || hit.normal.y < LEAST_EDGE_UP
        || simulation.actors.find(hit.body(simulation)) instanceof Walker) {
      return hit.isFound() && hit.normal.y >= spec.leastUp();
    }
    if (hit.normal.y > 0.99999) {
      return true;
    }
    double skin = spec.skin();
    vector.set(-hit.normal.x, 0, -hit.normal.z).normalize(skin / 4).add(hit.point).add(0, skin, 0);
    Found found = prober.found;
    if (prober.cast(null, Slider.UPRIGHT, vector, Slider.DOWN, 2 * skin)
        && found.distance > 0
        && found.normal.y >= spec.leastUp()) {
      hit.normal.set(found.normal.x, found.normal.y, found.normal.z);
    }
    return hit.normal.y >= spec.leastUp();
  }

  /** Goes where the ground will take the feet in this step, unless something else is in the way. */
  private void ride(Walker walker, boolean wasStanding, double duration) {
    Footing ground = walker.next.ground;
    int body = ground.body(simulation);
    move.zero();
    if (table.isActive(body)) {
      long at = table.start(body);
      Vectors.readFloats(table, at + RigidBodyData.localCenter$offset(), arm);
      centre
          .sub(0, walker.spec.centre(walker.capsule()), 0, vector)
          .sub(BodyFrames.pointToWorld(table, at, arm), arm);
      Vectors.readFloats(table, at + RigidBodyData.angularVelocity$offset(), vector)
          .mul(duration / 2);
      vector.mul(1 + vector.lengthSquared() / 3); // The half angle's tangent.
      turn.set(vector.x, vector.y, vector.z, 1)
          .normalize()
          .transform(arm, move)
          .sub(arm)
          .div(duration);
      Vectors.addFloats(table, at + RigidBodyData.linearVelocity$offset(), move);
    }
    arm.set(walker.next.momentum);
    walker.next.momentum.set(ground.addSurfaceVelocity(simulation, vector, move));
    double squared = move.x * move.x + move.z * move.z;
    if (!wasStanding && squared > 0) {
      // Its momentum has carried it some of the way already.
      double left = 1 - Math.clamp((arm.x * move.x + arm.z * move.z) / squared, 0, 1);
      move.mul(left, 1, left);
    }
    prober.skippedBody = body;
    slider.slide(move.mul(duration), true);
    prober.skippedBody = Found.NONE;
  }

  private double gravity(Walker walker) {
    return simulation.settings.gravityY
        * (double) simulation.bodies.get(walker.body, RigidBodyData.gravityScale$offset());
  }
}
