package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.actor.Walker;
import dev.jounce.shape.Capsule;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * An upright capsule that walks where it is told, as each step finds the world. Up is +Y. It keeps
 * a gap of a fifteenth of its radius from everything.
 *
 * <p>It is a kinematic {@link #body()} whose origin is at the feet: teleport that, give it a user
 * id or a gravity scale, and remove it to remove the character. After that every call throws {@link
 * IllegalStateException}. While the body is not kinematic, the controller rests.
 */
public final class CharacterController {
  private final RigidBody body;
  private final Walker walker;

  /**
   * Adds a character to a world.
   *
   * @throws CapacityException if the world already holds {@code numBodies}
   */
  public CharacterController(World world, CharacterDef definition) {
    Require.present("world", world);
    Walker.Spec spec = Require.present("definition", definition).spec();
    ColliderDef capsule =
        place(ColliderDef.of(spec.standing()).filter(definition.filter), spec, spec.standing());
    body = world.createBody(BodyDef.kinematic(capsule).at(definition.position));
    walker = new Walker(body.id, spec);
    world.write().actors.add(walker);
  }

  private CharacterController(RigidBody body, Walker walker) {
    this.body = body;
    this.walker = walker;
  }

  /** Returns a new way to the character whose body this is, or null if it is no character's. */
  public static @Nullable CharacterController of(RigidBody body) {
    Require.present("body", body);
    return body.world.read().actors.find(body.id()) instanceof Walker walker
        ? new CharacterController(body, walker)
        : null;
  }

  /** Returns the body, whose position and velocity are the character's. */
  public RigidBody body() {
    return body;
  }

  /**
   * Sets the level velocity at which it walks from now on, against its ground and in the air too,
   * in m/s within ±1e6.
   */
  public void walk(float x, float z) {
    Require.vector("velocity", x, 0, z, Require.MAX_RATE);
    change().walk.set(x, 0, z);
  }

  /**
   * Jumps in the next step, at a speed from 0 to 1e6 m/s, if it is on the ground; and says whether
   * it is. A new character is not, until a step has found its ground.
   */
  public boolean jump(float speed) {
    Require.within("speed", speed, 0, (float) Require.MAX_RATE);
    Walker changed = change();
    if (isOnGround()) {
      changed.launch.y = Math.max(changed.launch.y, speed);
    }
    return isOnGround();
  }

  /**
   * Adds a velocity in the next step, in m/s within ±1e6, even in the air. It lasts until the
   * character is on the ground.
   */
  public void launch(float x, float y, float z) {
    Require.vector("velocity", x, y, z, Require.MAX_RATE);
    change().launch.add(x, y, z);
  }

  /** Returns whether it crouches. */
  public boolean isCrouching() {
    read();
    return walker.crouching;
  }

  /** Crouches, or stands up if there is headroom; and says whether it is now as asked. */
  public boolean setCrouching(boolean crouching) {
    if (crouching == change().crouching) {
      return true;
    }
    Capsule capsule = crouching ? walker.spec.crouching() : walker.spec.standing();
    ColliderDef next = place(body.collider().definition(), walker.spec, capsule);
    if (!crouching && !body.world.write().actors.fits(walker, next.build(body.motionType()))) {
      return false;
    }
    body.collider().redefine(next);
    walker.crouching = crouching;
    return true;
  }

  /** Returns whether the last step left it standing on something that is still there. */
  public boolean isOnGround() {
    return walker.state.ground.exists(read().colliders);
  }

  /** Returns the collider that it stands on, or null. */
  public @Nullable Collider ground() {
    return isOnGround() ? body.world.colliders.get(walker.state.ground.collider) : null;
  }

  /** Returns the body that it stands on, or null. */
  public @Nullable RigidBody groundBody() {
    Collider ground = ground();
    return ground == null ? null : ground.body();
  }

  /** Gets the ground's unit normal; straight up if there is none. */
  public Vector3f groundNormal(Vector3f dest) {
    Require.dest(dest);
    return isOnGround() ? dest.set(walker.state.ground.normal) : dest.set(0, 1, 0);
  }

  /** Returns the ground's material under its feet, or null. */
  public @Nullable Material groundMaterial() {
    return isOnGround() ? walker.state.ground.material(read()) : null;
  }

  private static ColliderDef place(ColliderDef collider, Walker.Spec spec, Capsule capsule) {
    return collider.shape(capsule).at(0, spec.centre(capsule), 0);
  }

  private Simulation read() {
    body.id();
    return body.world.read();
  }

  private Walker change() {
    body.id();
    body.world.write();
    return walker;
  }
}
