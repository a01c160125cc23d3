package dev.jounce.gpu;

import dev.jounce.Axis;
import dev.jounce.BodyDef;
import dev.jounce.Drive;
import dev.jounce.JointDef;
import dev.jounce.Lock;
import dev.jounce.Material;
import dev.jounce.RigidBody;
import dev.jounce.World;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Fills a world, far from the origin, with something for each kernel and each special case. */
final class Zoo {
  private static final double FAR = 3_000_000.123;
  private static final Vector3f X = new Vector3f(1, 0, 0);
  private static final Vector3f Y = new Vector3f(0, 1, 0);
  private static final Vector3f Z = new Vector3f(0, 0, 1);

  private final World world;
  private final Random random = new Random(1);
  private int places;

  Zoo(World world) {
    this.world = world;
    world.createBody(BodyDef.fixed(new Box(500, 1, 20)).at(FAR, -1, 0));
  }

  /** Contacts of one to four points, plain and rich, on the ground and on a dynamic slab. */
  Zoo contacts() {
    Shape wedge =
        new ConvexHull(new float[] {-.4f, -.3f, -.3f, .4f, -.3f, -.3f, 0, -.3f, .4f, 0, .3f, 0});
    List<Shape> shapes =
        List.of(new Sphere(0.3f), new Capsule(0.3f, 0.3f), wedge, new Box(0.3f, 0.3f, 0.3f));
    Material plain = Material.DEFAULT.withRestitution(0.5f);
    Material rich = plain.withRollingResistance(0.1f).withSurfaceVelocity(0.2f, 0, 0);
    for (Material material : List.of(plain, rich)) {
      for (Shape shape : shapes) {
        double x = nextPlace();
        world.createBody(BodyDef.dynamic(new Box(1, 0.5f, 1)).at(x, 0.5, 0));
        BodyDef falling = BodyDef.dynamic(shape).material(material).linearVelocity(0, -2, 0);
        if (shape instanceof Capsule) {
          falling.rotation(new Quaternionf().rotateZ((float) Math.PI / 2));
        }
        world.createBody(falling.at(x, 0.3, 5));
        world.createBody(falling.at(x, 1.3, 0));
      }
    }
    return this;
  }

  /** Every joint, to the world and to a body of each motion type. */
  Zoo joints() {
    for (int type = 0; type < 11; type++) {
      for (int partner = type == 0 ? 1 : 0; partner < 4; partner++) {
        Vector3d at = new Vector3d(nextPlace(), 10, 0);
        Shape ball = new Sphere(0.2f);
        RigidBody first =
            switch (partner) {
              case 0 -> null;
              case 1 -> world.createBody(BodyDef.fixed(ball).at(at));
              case 2 -> world.createBody(moving(BodyDef.kinematic(ball)).at(at));
              default -> world.createBody(moving(BodyDef.dynamic(ball)).at(at));
            };
        RigidBody second =
            world.createBody(moving(BodyDef.dynamic(new Box(.1f, .2f, .3f))).at(at.x, 10, 1));
        world.createJoint(joint(type, first, second, at));
      }
    }
    return this;
  }

  /** A plank with more contacts than there are colours, under bodies with locks. */
  Zoo overflow() {
    double x = nextPlace();
    world.createBody(BodyDef.dynamic(new Box(1, 0.1f, 10)).at(x, 0.1, 0));
    for (int i = 0; i < 44; i++) {
      Shape shape = i % 2 == 0 ? new Sphere(0.1f) : new Box(0.1f, 0.1f, 0.1f);
      BodyDef body = moving(BodyDef.dynamic(shape)).at(x, 0.3, 0.4 * i - 9).linearDamping(0.5f);
      world.createBody(i % 3 == 0 ? body.lock(Lock.TRAVEL_X, Lock.TURN_Y) : body);
    }
    return this;
  }

  /** Numbers at both ends of the range: joints that cannot all hold, and denormal speeds. */
  Zoo extremes() {
    double x = nextPlace();
    RigidBody torn = world.createBody(BodyDef.dynamic(new Sphere(0.01f)).at(x, 20, 0));
    for (int i = 0; i < 3; i++) {
      Vector3f lever = new Vector3f(1e6f, -5e5f * i, 1);
      world.createJoint(
          JointDef.custom(null, torn, rows -> rows.add(1e6f).second(lever, lever).speed(1e6f)));
      world.createJoint(JointDef.weld(null, torn, new Vector3d(x + 100 * i, 20, 50)));
    }
    torn.setPosition(x, 900, 0);
    world.createBody(
        BodyDef.dynamic(new Box(1, 2, 3))
            .at(x, 50, 0)
            .gravityScale(0)
            .linearDamping(1)
            .linearVelocity(1e-40f, -0f, -1e-42f)
            .angularVelocity(1e-39f, 1e-20f, 0));
    return this;
  }

  private static JointDef joint(int type, RigidBody first, RigidBody second, Vector3d at) {
    return switch (type) {
      case 0 -> JointDef.gear(first, second, X, Y, 2);
      case 1 -> JointDef.ball(first, second, at);
      case 2 -> JointDef.ball(first, second, at, Z).swingLimit(0.05f);
      case 3 -> JointDef.hinge(first, second, at, X).limit(-0.1f, 0.1f).motor(1, 5);
      case 4 -> JointDef.slider(first, second, at, Y).spring(2, 0.5f);
      case 5 -> JointDef.weld(first, second, at);
      case 6 -> JointDef.wheel(first, second, at, Y, X);
      case 7 -> JointDef.distance(first, second, at, new Vector3d(at).add(0, 0.1, 1));
      case 8 ->
          JointDef.sixAxis(first, second, at, new Quaternionf())
              .limit(Axis.Y, -0.05f, 0.05f)
              .free(Axis.X, Axis.TURN_Z)
              .drive(Axis.TURN_Z, Drive.motor(1, 10));
      case 9 -> JointDef.hinge(first, second, at, X).limit(-0.1f, 0.1f);
      default -> JointDef.custom(first, second, rows -> rows.add(0.01f).first(X, Y).second(Y, Z));
    };
  }

  private BodyDef moving(BodyDef body) {
    return body.linearVelocity(jitter(), jitter(), jitter())
        .angularVelocity(jitter(), jitter(), jitter());
  }

  private float jitter() {
    return random.nextFloat(-0.3f, 0.3f);
  }

  private double nextPlace() {
    return FAR + 4 * places++;
  }
}
