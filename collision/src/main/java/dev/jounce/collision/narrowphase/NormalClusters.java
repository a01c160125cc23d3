package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Vec3.addScaled;

import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;
import java.util.Arrays;

/** Groups the points of a patch by their normals, and answers with a manifold for each group. */
final class NormalClusters {
  /** The cosine of 5°. */
  private static final float SAME_NORMAL = 0.9962f;

  private final Contacts contacts;
  private final Patch all;
  private final Patch group;
  private final Vec3 normal = new Vec3();

  /** The normal that founded each cluster. */
  private float[] founders = new float[3 * 8];

  /** The sum of each cluster's normals, weighted so that the deeper points steer it. */
  private float[] sums = new float[3 * 8];

  private int[] clusterOfPoint = new int[32];
  private int count;
  private int assigned;

  NormalClusters(Contacts contacts, Patch all) {
    this.contacts = contacts;
    this.all = all;
    group = new Patch(contacts);
  }

  void clear() {
    all.clear();
    count = 0;
    assigned = 0;
  }

  /** Gives a normal to the points that the patch has gained, and says whether there were any. */
  boolean assign(Vec3 pointNormal) {
    if (assigned == all.count) {
      return false;
    }
    int cluster = find(pointNormal);
    if (all.count > clusterOfPoint.length) {
      clusterOfPoint = Arrays.copyOf(clusterOfPoint, 2 * all.count);
    }
    float weight = 1e-12f;
    for (; assigned < all.count; assigned++) {
      clusterOfPoint[assigned] = cluster;
      float nearness = contacts.limit - all.distance(assigned);
      weight += nearness * nearness;
    }
    normal.load(sums, cluster);
    addScaled(normal, pointNormal, weight, normal);
    normal.store(sums, cluster);
    return true;
  }

  private int find(Vec3 pointNormal) {
    for (int cluster = 0; cluster < count; cluster++) {
      if (pointNormal.dot(founders, cluster) > SAME_NORMAL) {
        return cluster;
      }
    }
    if (3 * count == founders.length) {
      founders = Arrays.copyOf(founders, 6 * count);
      sums = Arrays.copyOf(sums, 6 * count);
    }
    pointNormal.store(founders, count);
    normal.set(0, 0, 0);
    normal.store(sums, count);
    return count++;
  }

  /** Emits points that were measured from {@code origin}, where B has the pose {@code rotation}. */
  void emit(Shape b, Pose rotation, Vec3 origin) {
    for (int cluster = 0; cluster < count; cluster++) {
      group.clear();
      for (int i = 0; i < assigned; i++) {
        if (clusterOfPoint[i] == cluster) {
          group.addFrom(all, i);
        }
      }
      normal.load(sums, cluster);
      normal.normalize();
      Manifold manifold = group.emit(normal, b, rotation);
      for (int i = 0; i < manifold.count; i++) {
        Vec3.add(manifold.anchorA[i], origin, manifold.anchorA[i]);
      }
    }
  }
}
