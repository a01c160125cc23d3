package dev.jounce;

import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The particles and springs that a {@link SoftBodyDef} has made. They are ordinary bodies and
 * joints: make a particle kinematic to pin it, join it to something, or remove a spring to tear it.
 *
 * <p>Other convex colliders meet both the particles and the triangles between them, and a contact
 * with a triangle pushes its nearest particle. Meshes, sensors and queries meet only the particles.
 */
public final class SoftBody {
  /**
   * So great a radius of gyration, in metres, that friction slides a particle and cannot roll it.
   */
  private static final float GYRATION = 1e3f;

  /**
   * A triangle's points are within this share of its longest edge of a corner, also when stretched
   * by half.
   */
  private static final float PATCH_REACH = 0.9f;

  private final World world;
  private final List<RigidBody> particles;
  private final List<Constraint> springs = new ArrayList<>();
  private final int[] triangles;

  /**
   * Adds a soft body to a world, whole or not at all.
   *
   * @param position where its frame's origin goes
   * @throws CapacityException if its particles or springs do not fit
   */
  public SoftBody(World world, SoftBodyDef definition, Vector3dc position, Quaternionfc rotation) {
    this.world = Require.present("world", world);
    triangles = Require.present("definition", definition).triangles;
    JointFrame place = JointFrame.of("position", position, "rotation", rotation);
    int[] folds = definition.bend.maxForce() > 0 ? definition.folds : new int[0];
    int springCount = (definition.edges.length + folds.length) / 2;
    world.requireJointRoom(springCount);
    particles =
        List.copyOf(
            world.createBodies(
                IntStream.range(0, definition.particleCount())
                    .mapToObj(i -> particle(definition, i).placedIn(position, place.axes()))
                    .toList()));
    addSurface(definition);
    world.edit().records.constraints().reserve(springCount);
    addSprings(definition.edges, definition.stretch);
    addSprings(folds, definition.bend);
  }

  /** Returns the particles, in the order of the definition's vertices. */
  public List<RigidBody> particles() {
    return particles;
  }

  /** Returns the springs: those of the edges, then those that resist folding. */
  public List<Constraint> springs() {
    return Collections.unmodifiableList(springs);
  }

  /**
   * Returns a new array with three particle numbers for each triangle of the surface, for drawing.
   */
  public int[] triangles() {
    return triangles.clone();
  }

  /** Removes the particles that are still in the world, and so their springs. */
  public void remove() {
    particles.stream().filter(RigidBody::isValid).forEach(world::remove);
  }

  private static BodyDef particle(SoftBodyDef definition, int index) {
    double mass = definition.mass / definition.particleCount();
    float moment = (float) mass * GYRATION * GYRATION;
    float[] v = definition.vertices;
    return BodyDef.of(MotionType.DYNAMIC)
        .mass(mass)
        .inertia(new Matrix3f(moment, 0, 0, 0, moment, 0, 0, 0, moment))
        .linearDamping(definition.damping)
        .at(v[3 * index], v[3 * index + 1], v[3 * index + 2]);
  }

  private void addSurface(SoftBodyDef definition) {
    // No other soft body has this particle's id while both exist, and games use small groups.
    Filter filter = definition.filter.withGroup(Integer.MIN_VALUE + particles.getFirst().id());
    ColliderDef ball =
        ColliderDef.of(new Sphere(definition.thickness))
            .material(definition.material)
            .filter(filter);
    SoftPatch[] patches = SoftPatch.of(particles, triangles, definition.thickness);
    for (int i = 0; i < patches.length; i++) {
      particles.get(i).addCollider(ball);
      if (patches[i].longestEdge > 0) {
        Shape region =
            new Sphere(
                Math.min(
                    Shape.MAX_SIZE, PATCH_REACH * patches[i].longestEdge + definition.thickness));
        particles.get(i).addCollider(ball.copy().shape(region).contactGenerator(patches[i]));
      }
    }
  }

  private void addSprings(int[] ends, Drive spring) {
    for (int i = 0; i < ends.length; i += 2) {
      RigidBody first = particles.get(ends[i]);
      RigidBody second = particles.get(ends[i + 1]);
      float length =
          (float) first.position(new Vector3d()).distance(second.position(new Vector3d()));
      JointDef joint =
          JointDef.of(JointType.DISTANCE, first, second)
              .drive(Axis.X, spring.towards(Math.min(length, Shape.MAX_SIZE)));
      // The filter keeps them apart already.
      springs.add(world.createJoint(joint.collide(true)));
    }
  }
}
