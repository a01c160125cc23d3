package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Scalars.positivePart;
import static dev.jounce.collision.math.Vec3.addScaled;
import static dev.jounce.collision.math.Vec3.scale;
import static dev.jounce.collision.math.Vec3.subtract;

import dev.jounce.collision.geometry.Polytope;
import dev.jounce.collision.geometry.Topology;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Scalars;
import dev.jounce.collision.math.Vec3;

/**
 * Tries every axis that can give the least overlap of two cores: the face normals of both, and the
 * normals to pairs of edges.
 *
 * <p>The normals at an edge of a polyhedron form an arc between those of its two faces. Along the
 * arc, the other core's support moves from vertex to vertex, and each move crosses one of its
 * edges. Following the support finds those pairs without forming the rest.
 */
final class AxisScan {
  private final Pose aInB = new Pose();
  private final float[] others = new float[3 * Polytope.MAX_VERTICES];
  private final float[] atStart = new float[Polytope.MAX_VERTICES];
  private final float[] atEnd = new float[Polytope.MAX_VERTICES];
  private final Vec3 otherCenter = new Vec3();
  private final Vec3 bestAxis = new Vec3();
  private final Vec3 corner = new Vec3();
  private final Vec3 start = new Vec3();
  private final Vec3 end = new Vec3();
  private final Vec3 scratch = new Vec3();
  private float best;

  /** Replaces {@code axis}, and returns true, if another gives more than its separation. */
  boolean improve(Polytope a, Polytope b, Pose bInA, Vec3 axis, float separation) {
    best = separation;
    scan(a, b, bInA, true);
    float afterA = best;
    if (afterA > separation) {
      axis.set(bestAxis);
    }
    aInB.setInverse(bInA);
    scan(b, a, aInB, a.topology.faceCount() == 0);
    if (best > afterA) {
      bInA.rotate(bestAxis, axis);
      scale(axis, -1, axis);
    }
    return best > separation;
  }

  private void scan(Polytope own, Polytope other, Pose otherPose, boolean edges) {
    Topology topology = own.topology;
    for (int i = 0; i < other.vertexCount; i++) {
      scratch.load(other.vertices, i);
      otherPose.transform(scratch, scratch);
      scratch.store(others, i);
    }
    // A core without a volume holds a ball of radius 0 at any vertex.
    otherCenter.load(others, 0);
    if (other.innerRadius() > 0) {
      otherPose.transform(other.center, otherCenter);
    }
    for (int vertex = 0; vertex < own.vertexCount && topology.faceCount() > 0; vertex++) {
      corner.load(own.vertices, vertex);
      for (int s = topology.firstSpoke[vertex]; s < topology.firstSpoke[vertex + 1]; s++) {
        int left = topology.spokeFaces[2 * s];
        int right = topology.spokeFaces[2 * s + 1];
        if (left < right) {
          start.load(topology.faceNormals, left);
          end.load(topology.faceNormals, right);
          if (mayImprove(other.innerRadius())) {
            followArc(other.vertexCount, edges);
          }
        }
      }
    }
  }

  /** The other core is no farther away along an axis than the ball inside it is. */
  private boolean mayImprove(float innerRadius) {
    subtract(otherCenter, corner, scratch);
    float needed = best + innerRadius;
    float halfAngleCosine = Scalars.sqrt(positivePart(1 + start.dot(end)) / 2);
    return Math.max(start.dot(scratch), end.dot(scratch))
        > Math.min(needed, needed * halfAngleCosine);
  }

  private void followArc(int count, boolean edges) {
    int support = 0;
    int last = 0;
    for (int i = 0; i < count; i++) {
      scratch.load(others, i);
      subtract(scratch, corner, scratch);
      atStart[i] = start.dot(scratch);
      atEnd[i] = end.dot(scratch);
      support = atStart[i] < atStart[support] ? i : support;
      last = atEnd[i] < atEnd[last] ? i : last;
    }
    offer(0, support);
    offer(1, last);
    float reached = 0;
    while (edges && atEnd[support] > atEnd[last]) {
      float earliest = 2;
      int next = last;
      for (int i = 0; i < count; i++) {
        float gain = atEnd[support] - atEnd[i];
        if (gain > 0) {
          float lag = positivePart(atStart[i] - atStart[support]);
          float t = lag / (lag + gain);
          if (t < earliest) {
            earliest = t;
            next = i;
          }
        }
      }
      // Rounding decides where two tied vertices cross, and must not send the walk backwards.
      reached = Math.max(reached, earliest);
      offer(reached, support);
      support = next;
    }
  }

  private void offer(float t, int support) {
    scale(start, 1 - t, scratch);
    addScaled(scratch, end, t, scratch);
    float length = scratch.length();
    float separation = (1 - t) * atStart[support] + t * atEnd[support];
    if (separation > best * length && length > 1e-4f) {
      best = separation / length;
      scale(scratch, 1 / length, bestAxis);
    }
  }
}
