package dev.jounce.ecs.physics;

import dev.jounce.BodyDef;
import dev.jounce.ColliderDef;
import dev.jounce.Lock;
import dev.jounce.MotionType;
import dev.jounce.ecs.streaming.ObjectCodec;
import dev.jounce.shape.Shape;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The component that gives an entity a rigid body at its {@link Transform}. It is immutable, so
 * share one among entities. Units, ranges and defaults are those of {@link BodyDef}.
 */
public final class Body {
  /** Stores bodies in subscenes, each distinct shape once. A support shape cannot be stored. */
  public static final ObjectCodec<Body> CODEC = new BodyCodec();

  final MotionType motion;
  final List<Part> parts;

  /** In kilograms, or 0 to follow from the parts. */
  double mass;

  float linearDamping;
  float angularDamping;
  float gravityScale = 1;
  List<Lock> locks = List.of();
  boolean continuous;
  boolean asleep;

  private final ColliderDef[] colliders;

  private Body(MotionType motion, List<Part> parts, ColliderDef[] colliders) {
    this.motion = motion;
    this.parts = parts;
    this.colliders = colliders;
  }

  /** Returns a body of any number of parts. */
  public static Body of(MotionType motion, Part... parts) {
    ColliderDef[] colliders = Stream.of(parts).map(Part::definition).toArray(ColliderDef[]::new);
    return new Body(motion, List.of(parts), colliders).copy(body -> {});
  }

  /** Returns a static body. */
  public static Body fixed(Shape shape) {
    return of(MotionType.STATIC, Part.of(shape));
  }

  /** Returns a body that follows its {@link KinematicTarget}, or keeps its velocity. */
  public static Body kinematic(Shape shape) {
    return of(MotionType.KINEMATIC, Part.of(shape));
  }

  /** Returns a body that forces move. Its shape must be convex. */
  public static Body dynamic(Shape shape) {
    return of(MotionType.DYNAMIC, Part.of(shape));
  }

  /** Returns what moves the body. */
  public MotionType motion() {
    return motion;
  }

  /** Returns the parts. */
  public List<Part> parts() {
    return parts;
  }

  /** Returns a copy with a mass of its own, or with 0, the mass of its parts. */
  public Body withMass(double kilograms) {
    return copy(body -> body.mass = kilograms);
  }

  /** Returns a copy whose velocity and spin decay at these rates. */
  public Body withDamping(float linear, float angular) {
    return copy(
        body -> {
          body.linearDamping = linear;
          body.angularDamping = angular;
        });
  }

  /** Returns a copy with another factor on gravity. */
  public Body withGravityScale(float scale) {
    return copy(body -> body.gravityScale = scale);
  }

  /** Returns a copy that is denied these motions. */
  public Body withLocks(Lock... denied) {
    return copy(body -> body.locks = List.of(denied));
  }

  /** Returns a copy whose path is, or is not, also checked against bodies that move. */
  public Body withContinuous(boolean checked) {
    return copy(body -> body.continuous = checked);
  }

  /** Returns a copy that starts asleep, or awake. */
  public Body withAsleep(boolean startsAsleep) {
    return copy(body -> body.asleep = startsAsleep);
  }

  BodyDef definition() {
    BodyDef definition =
        BodyDef.of(motion)
            .add(colliders)
            .linearDamping(linearDamping)
            .angularDamping(angularDamping)
            .gravityScale(gravityScale)
            .lock(locks.toArray(Lock[]::new))
            .continuous(continuous)
            .asleep(asleep);
    return mass == 0 ? definition : definition.mass(mass);
  }

  private Body copy(Consumer<Body> change) {
    var copy = new Body(motion, parts, colliders);
    copy.mass = mass;
    copy.linearDamping = linearDamping;
    copy.angularDamping = angularDamping;
    copy.gravityScale = gravityScale;
    copy.locks = locks;
    copy.continuous = continuous;
    copy.asleep = asleep;
    change.accept(copy);
    // The engine checks the ranges.
    copy.definition();
    return copy;
  }
}
