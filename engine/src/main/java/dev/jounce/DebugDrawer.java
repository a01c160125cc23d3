package dev.jounce;

import dev.jounce.collision.math.Aabb;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.shape.Shape;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world as lines and triangles. It keeps each shape's tessellation, and serves one thread.
 */
public final class DebugDrawer {
  /** Something that can be drawn. */
  public enum Layer {
    /**
     * Colliders as triangles: grey if static, blue if kinematic, orange if awake, green if asleep.
     */
    SURFACES,
    /** Colliders as lines, in the same colours; sensors, which have no surface, in yellow. */
    OUTLINES,
    /** Each body's box in the broad phase, as the last step began. */
    BOUNDS,
    /** Each contact point's normal. */
    CONTACTS,
    /** From each joint's bodies to its anchors. */
    JOINTS,
    /** Each dynamic body's axes, at its centre of mass. */
    CENTERS
  }

  private static final int STATIC = 0x909090;
  private static final int KINEMATIC = 0x4080ff;
  private static final int AWAKE = 0xff9030;
  private static final int ASLEEP = 0x50b070;
  private static final int SENSOR = 0xf0e040;
  private static final int BOX = 0xc060e0;
  private static final int CONTACT = 0xff3030;
  private static final int JOINT = 0x30d0d0;

  /** The length of normals and axes, in metres. */
  private static final double MARK = 0.2;

  private final Map<Shape, float[]> surfaces = new WeakHashMap<>();
  private final Map<Shape, float[]> outlines = new WeakHashMap<>();
  private final Vector3d a = new Vector3d();
  private final Vector3d b = new Vector3d();
  private final Vector3d c = new Vector3d();
  private final Vector3f normal = new Vector3f();
  private final Vector3d origin = new Vector3d();
  private final Matrix3d axes = new Matrix3d();
  private final Quaternionf turn = new Quaternionf();
  private final Aabb box = new Aabb();

  /** Makes a drawer. */
  public DebugDrawer() {}

  /** Draws the given layers of a world. */
  public void draw(World world, Set<Layer> layers, DebugDraw out) {
    Require.present("layers", layers);
    Require.present("out", out);
    BodySpan bodies = Require.present("world", world).rawData().bodies();
    for (int i = 0; i < bodies.size(); i++) {
      RigidBody body = bodies.body(i);
      body.forEachCollider(collider -> drawCollider(collider, layers, out));
      if (layers.contains(Layer.BOUNDS)) {
        drawBounds(body, out);
      }
      if (layers.contains(Layer.CENTERS) && body.motionType() == MotionType.DYNAMIC) {
        drawAxes(body, out);
      }
    }
    if (layers.contains(Layer.CONTACTS)) {
      drawContacts(world.rawData().contacts(), out);
    }
    if (layers.contains(Layer.JOINTS)) {
      drawJoints(world.rawData().constraints(), out);
    }
  }

  private void drawCollider(Collider collider, Set<Layer> layers, DebugDraw out) {
    int color = collider.isSensor() ? SENSOR : colorOf(collider.body());
    Fixture.Spec spec = collider.fixture().spec;
    collider.body().toWorld(origin.set(spec.position()), origin);
    axes.set(collider.body().orientation(turn).mul(spec.rotation()));
    if (layers.contains(Layer.SURFACES) && !collider.isSensor() && spec.generator() == null) {
      float[] p = surfaces.computeIfAbsent(collider.shape(), Shape::triangles);
      for (int at = 0; at < p.length; at += 9) {
        out.triangle(place(p, at, a), place(p, at + 3, b), place(p, at + 6, c), color);
      }
    }
    if (layers.contains(Layer.OUTLINES)) {
      float[] p = outlines.computeIfAbsent(collider.shape(), Shape::outline);
      for (int at = 0; at < p.length; at += 6) {
        out.line(place(p, at, a), place(p, at + 3, b), color);
      }
    }
  }

  private void drawBounds(RigidBody body, DebugDraw out) {
    body.world.read().tracker.box(body.id, box);
    for (int corner = 0; corner < 8; corner++) {
      for (int axis = 1; axis < 8; axis *= 2) {
        if ((corner & axis) == 0) {
          out.line(corner(corner, a), corner(corner | axis, b), BOX);
        }
      }
    }
  }

  private void drawAxes(RigidBody body, DebugDraw out) {
    body.toLocal(body.centerOfMass(a), c);
    for (int axis = 0; axis < 3; axis++) {
      body.toWorld(b.zero().setComponent(axis, MARK).add(c), b);
      out.line(a, b, 0xff0000 >> (Byte.SIZE * axis));
    }
  }

  private void drawContacts(ContactSpan contacts, DebugDraw out) {
    for (int i = 0; i < contacts.size(); i++) {
      contacts.normal(i, normal);
      for (int point = 0; point < contacts.pointCount(i); point++) {
        out.line(contacts.pointOnA(i, point, a), a.fma(MARK, normal, b), CONTACT);
      }
    }
  }

  private void drawJoints(ConstraintSpan joints, DebugDraw out) {
    for (int i = 0; i < joints.size(); i++) {
      Constraint joint = joints.constraint(i);
      out.line(joint.firstAnchor(a), joint.secondAnchor(b), JOINT);
      drawArm(joint.firstBody(), a, out);
      drawArm(joint.secondBody(), b, out);
    }
  }

  private void drawArm(@Nullable RigidBody body, Vector3dc anchor, DebugDraw out) {
    if (body != null && body.motionType() != MotionType.STATIC) {
      out.line(body.centerOfMass(c), anchor, JOINT);
    }
  }

  private Vector3d corner(int bits, Vector3d dest) {
    return dest.set(
        (bits & 1) == 0 ? box.minX : box.maxX,
        (bits & 2) == 0 ? box.minY : box.maxY,
        (bits & 4) == 0 ? box.minZ : box.maxZ);
  }

  /** Takes a point of the collider in hand to the world. */
  private Vector3d place(float[] points, int at, Vector3d dest) {
    return dest.set(points[at], points[at + 1], points[at + 2]).mul(axes).add(origin);
  }

  private static int colorOf(RigidBody body) {
    return switch (body.motionType()) {
      case STATIC -> STATIC;
      case KINEMATIC -> KINEMATIC;
      case DYNAMIC -> body.isAwake() ? AWAKE : ASLEEP;
    };
  }
}
