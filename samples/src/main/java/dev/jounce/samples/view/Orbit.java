package dev.jounce.samples.view;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import dev.jounce.samples.demo.Demo;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera that circles a target, and flies by moving it. */
final class Orbit {
  private static final float FIELD_OF_VIEW = 45;
  private static final float STEEPEST = 1.5f;

  final Vector3d target = new Vector3d();
  private float distance;
  private float yaw;
  private float pitch;

  void set(Demo.Viewpoint viewpoint) {
    target.set(viewpoint.target());
    distance = viewpoint.distance();
    yaw = viewpoint.yaw();
    pitch = viewpoint.pitch();
  }

  float distance() {
    return distance;
  }

  void turn(float byYaw, float byPitch) {
    yaw += byYaw;
    pitch = Math.clamp(pitch + byPitch, -STEEPEST, STEEPEST);
  }

  /** Turns a share of the way to look along a direction. */
  void swing(Vector3fc heading, float share) {
    yaw +=
        share * (float) Math.IEEEremainder(Math.atan2(-heading.x(), -heading.z()) - yaw, Math.TAU);
  }

  void zoom(float factor) {
    distance = Math.clamp(distance * factor, 0.5f, 1e5f);
  }

  /** Moves by shares of the distance from the target. */
  void fly(float right, float up, float forward) {
    target.fma(distance, new Vector3d(right, up, -forward).rotateY(yaw));
  }

  Vector3f facing() {
    return new Vector3f(0, 0, -1).rotateY(yaw);
  }

  Vector3d eye() {
    return new Vector3d(0, 0, distance).rotateX(-pitch).rotateY(yaw).add(target);
  }

  /** Returns the unit direction through a pixel, counted from the bottom left. */
  Vector3d through(Vector2f pixel, Camera camera) {
    double perPixel = 2 * Math.tan(Math.toRadians(FIELD_OF_VIEW / 2)) / camera.getHeight();
    double right = (pixel.x - camera.getWidth() / 2.0) * perPixel;
    double up = (pixel.y - camera.getHeight() / 2.0) * perPixel;
    return new Vector3d(right, up, -1).normalize().rotateX(-pitch).rotateY(yaw);
  }

  void aim(Camera camera, Vector3dc origin) {
    Vector3f eye = new Vector3f().set(eye().sub(origin));
    camera.getLocation().set(eye.x, eye.y, eye.z);
    camera.setRotation(new Quaternion().fromAngles(pitch, yaw + (float) Math.PI, 0));
    float aspect = camera.getWidth() / (float) camera.getHeight();
    camera.setFrustumPerspective(FIELD_OF_VIEW, aspect, distance / 30, distance * 200);
  }
}
