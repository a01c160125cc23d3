package dev.jounce.scene;

import dev.jounce.Lock;
import dev.jounce.MotionType;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A body as it starts. Meanings and ranges are those of {@link dev.jounce.BodyDef}.
 *
 * @param linearVelocity in m/s
 * @param angularVelocity in rad/s, about the world's axes
 * @param userId if empty, the body's index in the scene
 */
public record SceneBody(
    MotionType motion,
    Pose pose,
    Vector linearVelocity,
    Vector angularVelocity,
    List<SceneCollider> colliders,
    Traits traits,
    OptionalLong userId) {

  /**
   * What most bodies leave at its default.
   *
   * @param mass in kg, or 0 if the colliders decide
   * @param centerOfMass in the body's frame, or null likewise
   * @param inertia the nine entries of the matrix, or null likewise
   */
  public record Traits(
      float linearDamping,
      float angularDamping,
      float gravityScale,
      Set<Lock> locks,
      boolean continuous,
      boolean asleep,
      double mass,
      @Nullable Vector centerOfMass,
      @Nullable List<Float> inertia) {
    public static final Traits DEFAULT = new Traits(0, 0, 1, Set.of(), false, false, 0, null, null);

    /** Copies the collections. */
    public Traits {
      locks = Set.copyOf(locks);
      if (inertia != null) {
        Rules.within("the length of inertia", inertia.size(), 9, 9);
        inertia = List.copyOf(inertia);
      }
    }
  }

  /** Copies the list. */
  public SceneBody {
    colliders = List.copyOf(colliders);
  }

  /** Returns a body of one shape that has the defaults. */
  public static SceneBody of(
      int shape, MotionType motion, Pose pose, Vector linearVelocity, Vector angularVelocity) {
    return new SceneBody(
        motion,
        pose,
        linearVelocity,
        angularVelocity,
        List.of(SceneCollider.of(shape)),
        Traits.DEFAULT,
        OptionalLong.empty());
  }

  /** Returns the first collider, which for most bodies is the only one. */
  public SceneCollider collider() {
    return colliders.getFirst();
  }
}
