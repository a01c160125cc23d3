package dev.jounce.solver;

/** The constants that shape the simulation. Lengths are in metres and times in seconds. */
public final class Tuning {
  /** Points closer than this become contacts before they touch. */
  public static final float CONTACT_MARGIN = 0.02f;

  /** A contact begins only when a point is this close, or will be within the step. */
  public static final float BEGIN_DISTANCE = 0.005f;

  /** How far a touching pair may move, one against the other, before it is collided again. */
  public static final float RECYCLE_DISTANCE = 0.03f;

  /** The same, as a share of the smaller shape's inner radius; the lesser limit applies. */
  public static final float RECYCLE_SHARE = 0.1f;

  /**
   * A pair that closes in a step by more than this share of that radius, or than the margin, is
   * swept ahead.
   */
  public static final float SWEEP_SHARE = 0.25f;

  /** Motion under this share of a body's inner radius is saved up before its pairs hear of it. */
  public static final float STIR_SHARE = 0.02f;

  /** The same in metres; the lesser limit applies. */
  public static final float STIR_DISTANCE = 0.002f;

  /** Bounds are padded by this share of a body's radius, so that small moves leave them alone. */
  public static final float BOUNDS_PADDING = 0.1f;

  /** Small bodies move as fast as large ones, so they get this many metres if they may. */
  public static final float SMALL_BOUNDS_PADDING = 0.05f;

  /** They may get this share of their radius. */
  public static final float SMALL_BOUNDS_SHARE = 0.3f;

  /** No body gets more than this. */
  public static final float MAX_BOUNDS_PADDING = 0.5f;

  /** Bounds are stretched over this many steps of a body's travel. */
  public static final float BOUNDS_STEPS = 5;

  /**
   * Over fewer if that is farther than this and than its radius, since a slanted path's box is
   * mostly empty.
   */
  public static final float LONGEST_STRETCH = 3;

  public static final float FEWEST_BOUNDS_STEPS = 1.1f;

  /** The natural frequency of contacts, in hertz; against immovable bodies it is doubled. */
  public static final float CONTACT_HERTZ = 30;

  /** The damping ratio of contacts; against immovable bodies it is halved. */
  public static final float CONTACT_DAMPING = 4;

  public static final float JOINT_HERTZ = 60;
  public static final float JOINT_DAMPING = 2;

  /** Frequencies are as given up to this substep length, and fall in proportion beyond it. */
  public static final float LONGEST_STIFF_SUBSTEP = 1f / 240;

  /** Longer steps take more substeps in proportion, or contacts would soften until stacks sag. */
  public static final float LONG_STEP = 0.05f;

  /** The greatest speed at which overlap is undone. */
  public static final float MAX_PUSH_SPEED = 3;

  /** Slower impacts do not bounce. */
  public static final float BOUNCE_SPEED = 1;

  public static final int BOUNCE_PASSES = 4;

  /**
   * The further passes, in each substep of their first step, over contacts of bodies that were just
   * placed. Without them a new stack would sag, rebound and scatter before its impulses built up.
   */
  public static final int COLD_PASSES = 7;

  /** A body rests while none of its points is faster than this. */
  public static final float REST_SPEED = 0.05f;

  /** An island sleeps once all its bodies have rested for this long. */
  public static final float SLEEP_TIME = 0.5f;

  /** The time between searches for islands that can sleep. */
  public static final float SLEEP_SEARCH_INTERVAL = 0.125f;

  private Tuning() {}
}
