package dev.jounce.scene;

/** Where a body's origin is, in metres, and how it is turned. */
public record Pose(Vector position, Rotation rotation) {
  public static final Pose IDENTITY = new Pose(Vector.ZERO, Rotation.IDENTITY);

  /** Returns a frame of the world in the body's. */
  public Pose toLocal(Pose frame) {
    return new Pose(toLocal(frame.position), rotation.inverse().times(frame.rotation));
  }

  /** Returns a frame of the body's in the world. */
  public Pose toWorld(Pose frame) {
    return new Pose(toWorld(frame.position), rotation.times(frame.rotation));
  }

  /** Returns a point of the world in the body's frame. */
  public Vector toLocal(Vector point) {
    return rotation.inverse().apply(point.minus(position));
  }

  /** Returns a point of the body's frame in the world. */
  public Vector toWorld(Vector point) {
    return position.plus(rotation.apply(point));
  }

  boolean isFinite() {
    return Double.isFinite(position.length()) && Double.isFinite(rotation.length());
  }
}
