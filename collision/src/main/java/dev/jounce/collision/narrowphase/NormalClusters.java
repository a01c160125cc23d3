package dev.jounce.collision.narrowphase;

import static dev.jounce.collision.math.Vec3.addScaled;

import dev.jounce.collision.geometry.Surface;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.math.Vec3;
import dev.jounce.shape.Shape;
import java.util.Arrays;

/**
 * Groups the points of a patch by their normals and materials, and answers with a manifold for each
 * group.
 */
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

  private int[] materials = new int[8];
  private int[] clusterOfPoint = new int[32];
  private int[] triangleOfPoint = new int[32];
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

  /**
   * Gives a normal and a triangle to the points that the patch has gained, and says whether there
   * were any.
   */
  boolean assign(Vec3 pointNormal, Surface mesh, int triangle) {
    if (assigned == all.count) {
      return false;
    }
    int cluster = find(pointNormal, mesh.material(triangle));
    if (all.count > clusterOfPoint.length) {
      clusterOfPoint = Arrays.copyOf(clusterOfPoint, 2 * all.count);
      triangleOfPoint = Arrays.copyOf(triangleOfPoint, 2 * all.count);
    }
    float weight = 1e-12f;
    for (; assigned < all.count; assigned++) {
      clusterOfPoint[assigned] = cluster;
      triangleOfPoint[assigned] = triangle;
      float nearness = contacts.limit - all.distance(assigned);
      weight += nearness * nearness;
    }
    normal.load(sums, cluster);
    addScaled(normal, pointNormal, weight, normal);
    normal.store(sums, cluster);
    return true;
  }

  private int find(Vec3 pointNormal, int material) {
    for (int cluster = 0; cluster < count; cluster++) {
      if (pointNormal.dot(founders, cluster) > SAME_NORMAL && materials[cluster] == material) {
        return cluster;
      }
    }
    if (3 * count == founders.length) {
      founders = Arrays.copyOf(founders, 6 * count);
      sums = Arrays.copyOf(sums, 6 * count);
      materials = Arrays.copyOf(materials, 2 * count);
    }
    materials[count] = material;
    pointNormal.store(founders, count);
    normal.set(0, 0, 0);
    normal.store(sums, count);
    return count++;
  }

  /** Emits points that were measured from {@code origin}, where B has the pose {@code rotation}. */
  void emit(Surface mesh, Shape b, Pose rotation, Vec3 origin) {
    for (int cluster = 0; cluster < count; cluster++) {
      group.clear();
      int deepest = -1;
      for (int i = 0; i < assigned; i++) {
        if (clusterOfPoint[i] == cluster) {
          if (count > 1) {
            group.addFrom(all, i);
          }
          deepest = deepest < 0 || all.distance(i) < all.distance(deepest) ? i : deepest;
        }
      }
      normal.load(sums, cluster);
      normal.normalize();
      Manifold manifold = (count > 1 ? group : all).emit(normal, b, rotation);
      manifold.part = mesh.triangles.part(triangleOfPoint[deepest]);
      manifold.material = materials[cluster];
      for (int i = 0; i < manifold.count; i++) {
        Vec3.add(manifold.anchorA[i], origin, manifold.anchorA[i]);
      }
    }
  }
}
