package dev.jounce.collision.narrowphase;

import dev.jounce.collision.math.Pose;
import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A pose in doubles. */
public record Placement(Vector3d position, Quaterniond rotation) {
  public static Placement at(double x, double y, double z) {
    return new Placement(new Vector3d(x, y, z), new Quaterniond());
  }

  public static Vector3d randomDirection(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  /** Half of the rotations are quarter turns, exact or nearly so, where degeneracies hide. */
  public static Placement random(Random random, Vector3d position) {
    Quaterniond q = new Quaterniond();
    if (random.nextBoolean()) {
      return new Placement(position, q).turned(random.nextDouble(7), randomDirection(random));
    }
    double quarter = Math.PI / 2;
    q.rotateXYZ(
        quarter * random.nextInt(4), quarter * random.nextInt(4), quarter * random.nextInt(4));
    q.rotateLocalY(random.nextInt(3) == 0 ? random.nextDouble(7) : 0);
    double tilt = random.nextInt(3) == 0 ? 0 : Math.pow(10, -random.nextDouble(1, 7));
    return new Placement(position, q).turned(tilt, randomDirection(random));
  }

  public Placement moved(double distance, Vector3d direction) {
    return new Placement(new Vector3d(position).fma(distance, direction), rotation);
  }

  public Placement turned(double angle, Vector3d axis) {
    return new Placement(position, new Quaterniond().fromAxisAngleRad(axis, angle).mul(rotation));
  }

  public Vector3d transform(Vector3d point) {
    return rotation.transform(point, new Vector3d()).add(position);
  }

  public Pose pose() {
    Pose pose = new Pose();
    pose.set(
        (float) position.x,
        (float) position.y,
        (float) position.z,
        (float) rotation.x,
        (float) rotation.y,
        (float) rotation.z,
        (float) rotation.w);
    return pose;
  }
}
