package dev.jounce.collision.narrowphase;

import dev.jounce.collision.geometry.Points;
import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Box;
import dev.jounce.shape.Plane;
import dev.jounce.shape.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Finds the contacts between two shapes. Each worker has its own instance, which holds the scratch
 * memory and the answer to the latest call. It allocates only while its buffers grow.
 */
public final class NarrowPhase {

  private final Contacts contacts = new Contacts();
  private final Pose aInB = new Pose();
  private final float[] corners = new float[9];
  private final Patch patch = new Patch(contacts);
  private final SeparationSearch search = new SeparationSearch(contacts);
  private final FaceClipper clipper = new FaceClipper(contacts, patch);
  private final FloorPair floorPair = new FloorPair(contacts, patch);
  private final RoundPair roundPair = new RoundPair(contacts, patch);
  private final HullPair hullPair = new HullPair(contacts, patch, search, clipper);
  private final BoxPair boxPair = new BoxPair(contacts, patch, hullPair);
  private final BoxRoundPair boxRoundPair = new BoxRoundPair(contacts, patch, hullPair);
  private final CurvedPair curvedPair = new CurvedPair(contacts, patch, search, clipper);
  private final MeshPair meshPair = new MeshPair(contacts, patch, search, clipper);

  private final MeshClearance clearance = new MeshClearance(contacts, search);

  /** Creates a narrow phase for one thread at a time. */
  public NarrowPhase() {}

  /**
   * Collides two shapes and returns the number of manifolds: at most 1 for a convex pair, and one
   * for each cluster of normals and materials on a mesh or a height field.
   *
   * @param a any shape
   * @param b a convex shape
   * @param bInA the pose of {@code b} in the frame of {@code a}; not modified
   * @param margin points whose separation is below this are contacts; in metres, not negative
   * @param lookAhead how far to search a mesh for the {@link #gap()}; at least {@code margin}
   * @param hint the {@link #hint()} of the latest call for the same shapes in this order, or 0
   */
  public int collide(Shape a, Shape b, Pose bInA, float margin, float lookAhead, long hint) {
    if (!b.isConvex()) {
      throw new IllegalArgumentException("b must be convex, but is " + b);
    }
    float roundness = a.roundness() + b.roundness();
    if (!a.isConvex()) {
      contacts.begin(roundness, b.innerRadius(), margin);
      if (a instanceof Plane) {
        floorPair.collidePlane(b, bInA);
      } else {
        meshPair.collide(Surface.of(a), b, bInA, lookAhead, hint);
      }
      return contacts.count;
    }
    contacts.begin(roundness, Math.min(a.innerRadius(), b.innerRadius()), margin);
    if (a.roundness() == 0 && !isBetterFrame(b, a)) {
      collideSolid(a, b, bInA, hint);
    } else if (b.roundness() > 0) {
      roundPair.collide(a, b, bInA);
    } else {
      aInB.setInverse(bInA);
      collideSolid(b, a, aInB, hint);
      contacts.swapRoles(bInA);
    }
    return contacts.count;
  }

  private void collideSolid(Shape a, Shape b, Pose bInA, long hint) {
    if (a instanceof Box floor && dwarfs(a, b) && floorPair.collide(floor, b, bInA)) {
      return;
    }
    if (a instanceof Box boxA && b instanceof Box boxB) {
      boxPair.collide(boxA, boxB, bInA);
    } else if (a instanceof Box box && b.roundness() > 0) {
      boxRoundPair.collide(box, b, bInA);
    } else if (a.isCurved() || b.isCurved()) {
      curvedPair.collide(a, b, bInA, hint);
    } else {
      hullPair.collide(a, b, bInA, hint);
    }
  }

  /** Flat faces are exact in their own frame, which matters to a large box or under a curve. */
  private static boolean isBetterFrame(Shape b, Shape a) {
    return a.isCurved() ? !b.isCurved() && b.roundness() == 0 : b instanceof Box && dwarfs(b, a);
  }

  private static boolean dwarfs(Shape large, Shape small) {
    return large.reach() > 8 * (small.reach() + small.roundness());
  }

  /**
   * Returns the greatest product of a unit direction with a point of a shape's surface; for a mesh
   * or a height field, with a point of the triangle {@code part}. The latest answer is kept.
   */
  public float extent(Shape shape, int part, Vec3 direction) {
    if (!Surface.describes(shape)) {
      Polytope core = contacts.viewA.view(shape);
      return direction.dot(core.vertices, core.support(direction, 0)) + shape.roundness();
    }
    Surface surface = Surface.of(shape);
    surface.load(surface.triangles.triangle(part), corners);
    return direction.dot(corners, Points.farthest(corners, 0, 3, direction));
  }

  /**
   * Whether a convex shape is sure to sink less than {@code depth} metres into a mesh or a height
   * field, while each of its points goes in a straight line between two poses. Triangles that it is
   * behind do not count. The latest answer is lost.
   */
  public boolean staysOut(Shape mesh, Shape b, Pose first, Pose last, float depth) {
    return clearance.staysOut(Surface.of(mesh), b, first, last, depth);
  }

  /** Returns one of the latest call's manifolds, which the next call overwrites. */
  public Manifold manifold(int index) {
    return contacts.get(index);
  }

  /**
   * After a call that found no manifold, returns a lower bound on the distance between the
   * surfaces, in metres and not negative. Triangles that {@code b} is behind do not count.
   */
  public float gap() {
    return contacts.gap;
  }

  /**
   * Returns a gap that holds for any motion. A body that turns back may meet a triangle that it is
   * behind now, so this is also at most the way to the front of one.
   */
  public float lastingGap() {
    return Math.min(contacts.gap, contacts.gapToBacks);
  }

  /**
   * After a call that found no manifold, returns the unit axis, in A's frame and from A to B, along
   * which the shapes are {@link #gap()} apart. For a mesh it is zero: the bound has no direction.
   */
  public Vec3 gapAxis() {
    return contacts.gapAxis;
  }

  /** Returns a word that speeds up the next call for the same pair. */
  public long hint() {
    return contacts.hint;
  }

  /** Returns and forgets the first fault of a user's support function, if there was one. */
  public @Nullable RuntimeException takeFailure() {
    return contacts.takeFailure();
  }
}
