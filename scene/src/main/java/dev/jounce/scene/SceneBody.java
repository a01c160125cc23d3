package dev.jounce.scene;

/**
 * A body as it starts.
 *
 * @param shape an index into the scene's shapes
 * @param pose its rotation is normalised
 * @param linearVelocity in m/s
 * @param angularVelocity in rad/s, about the world's axes
 */
public record SceneBody(
    int shape,
    Motion motion,
    Pose pose,
    Vector linearVelocity,
    Vector angularVelocity,
    Material material) {

  /** What moves a body: nothing, its own velocity, or forces. */
  public enum Motion {
    STATIC,
    KINEMATIC,
    DYNAMIC
  }

  /**
   * What a body is made of.
   *
   * @param density in kg/m³, above 0
   * @param friction at least 0; a pair takes the geometric mean
   * @param restitution from 0 to 1; a pair takes the larger
   */
  public record Material(double density, double friction, double restitution) {
    public static final Material DEFAULT = new Material(1000, 0.6, 0);

    /** Checks the ranges. */
    public Material {
      Rules.positive("density", density);
      Rules.notNegative("friction", friction);
      Rules.require(
          restitution >= 0 && restitution <= 1, "restitution", "from 0 to 1", restitution);
    }
  }

  /** Requires finite values and a rotation that is not zero. */
  public SceneBody {
    Rules.finite("position", pose.position());
    Rules.finite("linearVelocity", linearVelocity);
    Rules.finite("angularVelocity", angularVelocity);
    pose = new Pose(pose.position(), pose.rotation().normalised());
  }
}
