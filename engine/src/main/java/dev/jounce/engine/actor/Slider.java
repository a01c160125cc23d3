package dev.jounce.engine.actor;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.query.Found;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.shape.Capsule;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Moves a character's capsule through the world by casts, keeping a thin gap, its skin, from
 * everything. For one worker.
 */
final class Slider {
  static final Quaternionfc UPRIGHT = new Quaternionf();
  static final Vector3dc UP = new Vector3d(0, 1, 0);
  static final Vector3dc DOWN = new Vector3d(0, -1, 0);

  private static final int MAX_SLIDES = 5;
  private static final int MAX_RECOVERIES = 6;

  /** A grazing approach keeps less than the whole skin, or it would stop far short. */
  private static final double LEAST_COSINE = 0.2;

  /** Shorter moves, in skins, are not made. */
  private static final double NEGLIGIBLE = 1e-4;

  /** In skins. */
  private static final double LEAST_LIFT = 0.002;

  /** The share of a character's mass under which a body does not hold it up. */
  private static final double TRIFLE_SHARE = 0.002;

  /** The capsule's centre. */
  final Vector3d centre = new Vector3d();

  /** The latest hit. */
  final Footing hit = new Footing();

  /** The first thing in the latest slide that was too steep to walk on. */
  final Footing wall = new Footing();

  private final Simulation simulation;
  private final Prober prober;
  private final Vector3d direction = new Vector3d();
  private final Vector3d plane = new Vector3d();
  private final Vector3d lastPlane = new Vector3d();
  private final Vector3d best = new Vector3d();
  private final Vector3d wanted = new Vector3d();
  private @Nullable Capsule capsule;
  private double skin;
  private double leastUp;
  private double trifle;

  Slider(Simulation simulation, Prober prober) {
    this.simulation = simulation;
    this.prober = prober;
  }

  void begin(Walker.Spec spec, Capsule shape) {
    capsule = shape;
    skin = spec.skin();
    leastUp = spec.leastUp();
    trifle = TRIFLE_SHARE * spec.mass();
  }

  /**
   * Moves along a unit direction, as far as asked or until something is hit, and returns how far.
   */
  double advance(Vector3dc along, double length) {
    hit.clear();
    double moved = length;
    if (cast(along, length + skin)) {
      Found found = prober.found;
      double cosine = -along.dot(found.normal.x, found.normal.y, found.normal.z);
      double room = found.distance - skin / Math.max(cosine, LEAST_COSINE);
      if (room < length) {
        hit.take(found, simulation);
        // Ground that has come within the skin lifts the capsule again, if there is headroom.
        boolean lifts =
            room < -LEAST_LIFT * skin && along.y() == -1 && cosine >= leastUp && !cast(UP, skin);
        moved = Math.max(lifts ? -skin / 2 : 0, room);
      }
    }
    centre.fma(moved, along);
    return moved;
  }

  /**
   * Moves by a vector, which is used up, sliding along what is in the way. Walking goes up gentle
   * slopes at full speed and treats steep ones as upright walls; otherwise every surface is a plain
   * slide, and the move ends at one that can be stood on.
   */
  void slide(Vector3d move, boolean walking) {
    wall.clear();
    wanted.set(move);
    boolean anyPlane = false;
    for (int i = 0; i < MAX_SLIDES; i++) {
      double length = move.length();
      if (length < NEGLIGIBLE * skin) {
        return;
      }
      move.mul(1 - advance(move.div(length, direction), length) / length);
      boolean gentle = hit.normal.y >= leastUp;
      if (!hit.isFound() || (gentle && !walking)) {
        return;
      }
      if (gentle) {
        move.y = -(move.x * hit.normal.x + move.z * hit.normal.z) / hit.normal.y;
        continue;
      }
      if (!wall.isFound()) {
        wall.set(hit);
      }
      plane
          .set(
              hit.normal.x,
              walking && Math.abs(hit.normal.y) < 0.99 ? 0 : hit.normal.y,
              hit.normal.z)
          .normalize();
      move.fma(-Math.min(0, move.dot(plane)), plane);
      if (anyPlane && move.dot(lastPlane) < -NEGLIGIBLE * skin) {
        // Both walls are in the way, so only their crease is left.
        lastPlane.cross(plane);
        move.set(lastPlane.mul(move.dot(lastPlane) / Math.max(lastPlane.lengthSquared(), 1e-6)));
      }
      if (move.dot(wanted) <= 0) {
        return;
      }
      lastPlane.set(plane);
      anyPlane = true;
    }
  }

  /**
   * Moves out of what overlaps the capsule or has come well within its skin. Returns the gap to a
   * static collider if that is still so near, else infinity.
   */
  double recover() {
    double gap = Double.POSITIVE_INFINITY;
    for (int i = 0; i < MAX_RECOVERIES && isTooNear(); i++) {
      int body = prober.foundBody();
      if (simulation.bodies.isStatic(body)) {
        leaveStatics();
        if (isTooNear() && simulation.bodies.isStatic(prober.foundBody())) {
          gap = prober.found.distance;
          break;
        }
      } else if (simulation.bodies.isDynamic(body) && prober.found.normal.y < leastUp) {
        prober.skipped.add(prober.found.collider); // The solver moves it instead.
      } else {
        // Another character does its half. Nothing that moves may squeeze this one through a wall.
        boolean shared = simulation.actors.find(body) instanceof Walker;
        prober.skipped.add(prober.found.collider);
        pushOut(Math.min(shape().radius(), (shared ? 0.5 : 1) * (skin - prober.found.distance)));
        leaveStatics();
      }
    }
    prober.skipped.clear();
    return gap;
  }

  boolean isWithinStatics(double gap) {
    prober.staticOnly = true;
    boolean within = isWithin(gap);
    prober.staticOnly = false;
    return within;
  }

  /** Whether anything is within a gap of the capsule. */
  boolean isWithin(double gap) {
    return prober.nearest(shape(), UPRIGHT, centre, Math.max(gap, 0))
        && prober.found.distance < gap;
  }

  /**
   * Leaving one side of a narrow gap may mean entering the other, so this ends at the best place
   * that it tried.
   */
  private void leaveStatics() {
    prober.staticOnly = true;
    double widest = Double.NEGATIVE_INFINITY;
    for (int i = 0; isTooNear(); i++) {
      if (prober.found.distance > widest) {
        widest = prober.found.distance;
        best.set(centre);
      }
      if (i == MAX_RECOVERIES) {
        centre.set(best);
        break;
      }
      // Later pushes go less far, so that they close in on the middle of a gap.
      pushOut(
          Math.max(0, -prober.found.distance)
              + (skin - Math.max(0, prober.found.distance)) / (1 << (i / 2)));
    }
    prober.staticOnly = false;
  }

  private boolean isTooNear() {
    return isWithin(skin / 2);
  }

  private void pushOut(double most) {
    Found found = prober.found;
    double distance = Math.min(most, skin - found.distance);
    centre.add(distance * found.normal.x, distance * found.normal.y, distance * found.normal.z);
  }

  private boolean cast(Vector3dc along, double length) {
    boolean met;
    while ((met = prober.cast(shape(), UPRIGHT, centre, along, length))
        && (isLeaving(along) || isTrifle())) {
      prober.skipped.add(prober.found.collider);
    }
    prober.skipped.clear();
    return met;
  }

  /** A convex collider that the capsule starts in, and is leaving, is not in its way. */
  private boolean isLeaving(Vector3dc along) {
    Found found = prober.found;
    return found.distance == 0
        && along.dot(found.normal.x, found.normal.y, found.normal.z) > -1e-3
        && simulation.colliders.fixture(found.collider).shape.isConvex();
  }

  /** Nor is a very light body, unless it is underfoot: the solver brushes it aside. */
  private boolean isTrifle() {
    return prober.found.normal.y < leastUp
        && trifle * simulation.bodies.get(prober.foundBody(), RigidBodyData.inverseMass$offset())
            > 1;
  }

  private Capsule shape() {
    return Objects.requireNonNull(capsule);
  }
}
