package dev.jounce.scene;

import dev.jounce.scene.Scene.Check;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The benchmark scenes, and the accuracy that each demands on any seed at scales up to 1. */
public enum BuiltInScene {
  /** Many resting islands. */
  PYRAMIDS(200, Check.STANDS, 12),
  /** One tall island. */
  ZIGGURAT(300, Check.STANDS, 35),
  /** Mixed primitives in a bin. */
  PILE(400, Check.CONTAINED, 7),
  /** Convex hulls in a bin. */
  ROCKS(400, Check.CONTAINED, Double.POSITIVE_INFINITY),
  /** Paddles keep a pile moving, so that contacts never last. */
  MIXER(400, Check.CONTAINED, Double.POSITIVE_INFINITY),
  /** Mixed shapes on a triangle mesh. */
  TERRAIN(400, Check.CONTAINED, 10),
  /** Joints with contacts. */
  CHAINS(300, Check.JOINED, 15),
  /** Joints under tension. */
  NET(200, Check.JOINED, 30),
  /** Figures with swing and twist limits, falling on a mesh. */
  RAGDOLLS(300, Check.JOINED, 15),
  /** A large world asleep, with one corner kept busy. */
  SLEEPERS(300, Check.CONTAINED, Double.POSITIVE_INFINITY),
  /** The fixed cost of a step. It ignores the scale. */
  SMALL(600, Check.CONTAINED, 7);

  /** The largest scale, at which the largest scene has ten million bodies. */
  public static final int MAX_SCALE = 100;

  private final int steps;
  private final Check check;
  private final double limit;

  BuiltInScene(int steps, Check check, double limit) {
    this.steps = steps;
    this.check = check;
    this.limit = limit;
  }

  /** Returns the scene with this lower-case name, if there is one. */
  public static Optional<BuiltInScene> named(String name) {
    return Arrays.stream(values()).filter(scene -> scene.toString().equals(name)).findFirst();
  }

  /**
   * Builds the scene. The same arguments give the same scene on every JVM.
   *
   * @param scale multiplies the number of bodies; above 0 and at most {@link #MAX_SCALE}
   */
  public Scene build(long seed, double scale) {
    Rules.require(
        scale > 0 && scale <= MAX_SCALE, "scale", "above 0 and at most " + MAX_SCALE, scale);
    var scene = new SceneBuilder(seed, scale);
    switch (this) {
      case PYRAMIDS -> Layouts.pyramids(scene);
      case ZIGGURAT -> Layouts.ziggurat(scene);
      case PILE -> Layouts.pile(scene);
      case ROCKS -> Layouts.rocks(scene);
      case MIXER -> Layouts.mixer(scene);
      case TERRAIN -> Layouts.terrain(scene);
      case CHAINS -> Layouts.chains(scene);
      case NET -> Layouts.net(scene);
      case RAGDOLLS -> Layouts.ragdolls(scene);
      case SLEEPERS -> Layouts.sleepers(scene);
      case SMALL -> Layouts.small(scene);
    }
    return scene.build(toString(), steps, check);
  }

  /** Returns the greatest error allowed, in millimetres; infinite if only lost bodies count. */
  public double limit() {
    return limit;
  }

  /**
   * Returns at how many evenly spaced steps a run is scored. The net keeps bouncing, so it takes
   * the median of five. The others are scored once, at the end.
   */
  public int checkpoints() {
    return this == NET ? 5 : 1;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
