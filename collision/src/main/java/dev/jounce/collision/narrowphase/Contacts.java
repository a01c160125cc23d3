package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.clampMagnitude;
import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;

import dev.jounce.collision.geometry.SampledCore;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The terms of one call to the narrow phase, and its answer. */
final class Contacts {
  private static final float MAX_SPACING = 0.03f;

  /** The sum of the shapes' roundness. */
  float roundness;

  float margin;

  /** Cores are in contact when they are less than this far apart. */
  float limit;

  /** The inner radius of the thinner shape, which scales the tolerances. */
  float size;

  int count;
  float gap;
  float gapToBacks;
  final Vec3 gapAxis = new Vec3();
  long hint;

  /** The views of the two shapes, if they are curved. */
  final SampledCore viewA = new SampledCore();

  final SampledCore viewB = new SampledCore();

  private Manifold[] manifolds = {new Manifold()};

  void begin(float roundness, float size, float margin) {
    this.roundness = roundness;
    this.size = size;
    this.margin = margin;
    limit = margin + roundness;
    count = 0;
    hint = 0;
    gapToBacks = Float.MAX_VALUE;
  }

  /** Points closer together than this are not worth a solver row each. */
  float spacing() {
    return Math.min(0.1f * size, MAX_SPACING);
  }

  /** Overlap of the cores up to this depth is too slight to hide a better way out. */
  float shallow() {
    return Math.min(0.125f * size, 0.05f);
  }

  /** Answers that the cores are at least {@code distance} apart along a unit axis. */
  void apart(Vec3 axis, float distance) {
    gap = positivePart(distance - roundness);
    gapAxis.set(axis);
  }

  Manifold get(int index) {
    return manifolds[index];
  }

  /** Starts a manifold, to which the caller adds at least one point. */
  Manifold open(Vec3 normal) {
    if (count == manifolds.length) {
      grow();
    }
    Manifold manifold = manifolds[count++];
    manifold.normal.set(normal);
    manifold.count = 0;
    manifold.part = 0;
    manifold.material = 0;
    return manifold;
  }

  /**
   * Adds a point to a manifold.
   *
   * @param onB the point on B's core, in A's frame
   * @param distance from A's core to that point, along the normal
   */
  void add(Manifold manifold, Vec3 onB, float distance, Shape b, Pose bInA) {
    int i = manifold.count++;
    manifold.separation[i] = distance - roundness;
    addScaled(onB, manifold.normal, -distance, manifold.anchorA[i]);
    Vec3 anchorB = manifold.anchorB[i];
    bInA.inverseTransform(onB, anchorB);
    if (b.roundness() > 0) {
      anchorB.set(0, clampMagnitude(anchorB.y, b.reach()), 0);
    }
  }

  /** Turns the answer for a convex pair (B, A) into the answer for (A, B). */
  void swapRoles(Pose bInA) {
    Manifold manifold = manifolds[0];
    Vec3 axis = count == 0 ? gapAxis : manifold.normal;
    bInA.rotate(axis, axis);
    scale(axis, -1, axis);
    for (int i = 0; i < count * manifold.count; i++) {
      Vec3 anchor = manifold.anchorA[i];
      float x = anchor.x;
      float y = anchor.y;
      float z = anchor.z;
      anchor.set(manifold.anchorB[i]);
      manifold.anchorB[i].set(x, y, z);
    }
  }

  @Nullable RuntimeException takeFailure() {
    RuntimeException ofA = viewA.takeFailure();
    RuntimeException ofB = viewB.takeFailure();
    return ofA != null ? ofA : ofB;
  }

  private void grow() {
    manifolds = Arrays.copyOf(manifolds, 2 * count + 6);
    for (int i = count; i < manifolds.length; i++) {
      manifolds[i] = new Manifold();
    }
  }
}
