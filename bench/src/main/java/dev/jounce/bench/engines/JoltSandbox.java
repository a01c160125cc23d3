package dev.jounce.bench.engines;

import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.AnyHitCollideShapeCollector;
import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.CollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import dev.jounce.scene.Scene;
import java.nio.FloatBuffer;

/**
 * Queries and edits through jolt-jni, without locks. The binding has no way to reset a ray, a cast
 * or a result, so those alone are made for each query.
 */
final class JoltSandbox implements Sandbox {
  private final JoltSimulation simulation;
  private final NarrowPhaseQuery query;
  private final BodyInterface edits;
  private final int[] ids;
  private int count;

  private final RVec3 position = new RVec3();
  private final RVec3 zero = new RVec3();
  private final Quat rotation = new Quat();
  private final Vec3 travel = new Vec3();
  private final Vec3 unscaled = new Vec3(1, 1, 1);
  private final RMat44 pose;
  private final ShapeCastSettings castSettings;
  private final CollideShapeSettings overlapSettings;
  private final BroadPhaseLayerFilter anyTree;
  private final ObjectLayerFilter anyLayer;
  private final BodyFilter anyBody;
  private final ShapeFilter anyShape;

  JoltSandbox(Scene scene) {
    // Bodies that are added one by one take more tree nodes, whose number follows the capacity.
    simulation = new JoltSimulation(scene, 1, 4 * scene.bodies().size() + 1024);
    query = simulation.world.getNarrowPhaseQueryNoLock();
    edits = simulation.world.getBodyInterfaceNoLock();
    ids = simulation.bodies.stream().mapToInt(Body::getId).toArray();
    count = ids.length;
    pose = simulation.own(RMat44.sIdentity());
    castSettings = simulation.own(new ShapeCastSettings());
    castSettings.setBackFaceModeConvex(EBackFaceMode.CollideWithBackFaces);
    overlapSettings = simulation.own(new CollideShapeSettings());
    overlapSettings.setBackFaceMode(EBackFaceMode.CollideWithBackFaces);
    anyTree = simulation.own(new BroadPhaseLayerFilter());
    anyLayer = simulation.own(new ObjectLayerFilter());
    anyBody = simulation.own(new BodyFilter());
    anyShape = simulation.own(new ShapeFilter());
  }

  @Override
  public double rays(float[] paths) {
    double sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(paths, at);
      try (var ray = new RRayCast(position, travel);
          var result = new RayCastResult()) {
        boolean hit = query.castRay(ray, result, anyTree, anyLayer, anyBody);
        sum += paths[at + 6] * (hit ? result.getFraction() : 1);
      }
    }
    return sum;
  }

  @Override
  public double casts(int shape, float[] paths) {
    ConstShape probe = simulation.shapes.get(shape).getPtr();
    double sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(paths, at);
      pose.setTranslation(position);
      try (var cast = new RShapeCast(probe, unscaled, pose, travel);
          var hits = new ClosestHitCastShapeCollector()) {
        query.castShape(cast, castSettings, zero, hits, anyTree, anyLayer, anyBody, anyShape);
        sum += paths[at + 6] * (hits.hadHit() ? hits.getHit().getFraction() : 1);
      }
    }
    return sum;
  }

  @Override
  public double overlaps(int shape, float[] paths) {
    ConstShape probe = simulation.shapes.get(shape).getPtr();
    int sum = 0;
    for (int at = 0; at < paths.length; at += PATH) {
      load(paths, at);
      pose.setTranslation(position);
      // Jolt reports each triangle, so for a lone mesh the first is all that is asked of it.
      if (count == 1) {
        try (var hits = new AnyHitCollideShapeCollector()) {
          collide(probe, hits);
          sum += hits.hadHit() ? 1 : 0;
        }
      } else {
        try (var hits = new AllHitCollideShapeCollector()) {
          collide(probe, hits);
          sum += hits.getHits().size();
        }
      }
    }
    return sum;
  }

  private void collide(ConstShape probe, CollideShapeCollector hits) {
    query.collideShape(
        probe, unscaled, pose, overlapSettings, zero, hits, anyTree, anyLayer, anyBody, anyShape);
  }

  private void load(float[] paths, int at) {
    float length = paths[at + 6];
    position.set(paths[at], paths[at + 1], paths[at + 2]);
    travel.set(length * paths[at + 3], length * paths[at + 4], length * paths[at + 5]);
  }

  @Override
  public void readPoses(FloatBuffer poses) {
    for (int i = 0; i < count; i++) {
      edits.getPositionAndRotation(ids[i], position, rotation);
      poses.put(position.x()).put(position.y()).put(position.z());
      poses.put(rotation.getX()).put(rotation.getY()).put(rotation.getZ()).put(rotation.getW());
    }
  }

  @Override
  public void move(float[] positions) {
    for (int i = 0; i < count; i++) {
      position.set(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
      edits.setPosition(ids[i], position, EActivation.Activate);
    }
  }

  @Override
  public void removeAll() {
    for (int i = 0; i < count; i++) {
      edits.removeBody(ids[i]);
      edits.destroyBody(ids[i]);
    }
    count = 0;
  }

  @Override
  public void create(float[] positions) {
    try (var settings = new BodyCreationSettings()) {
      settings
          .setShape(simulation.shapes.getFirst())
          .setMotionType(EMotionType.Dynamic)
          .setObjectLayer(JoltSimulation.MOVING_LAYER);
      for (int i = 0; i < positions.length; i += 3) {
        settings.setPosition(positions[i], positions[i + 1], positions[i + 2]);
        ids[count++] = edits.createAndAddBody(settings, EActivation.Activate);
      }
    }
  }

  @Override
  public void build(ShapeSource shape) {
    simulation.buildAndDrop(shape);
  }

  /** Jolt asks for its trees to be rebuilt after many bodies have come, or gone. */
  @Override
  public void step() {
    simulation.world.optimizeBroadPhase();
    simulation.step();
  }

  @Override
  public void close() {
    simulation.close();
  }
}
