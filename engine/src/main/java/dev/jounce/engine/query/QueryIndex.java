package dev.jounce.engine.query;

import static java.lang.Math.abs;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.math.Pose;
import dev.jounce.collision.narrowphase.ShapeBounds;
import dev.jounce.collision.tree.DynamicTree;
import dev.jounce.engine.body.Vectors;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Shape;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Where every collider is now, for queries. It is a cache that the simulation never reads.
 *
 * <p>Steps and edits only note which bodies have changed, and the next query catches up with those.
 * Until the first query, and after a few steps without one, they do not even do that.
 */
public final class QueryIndex {

  /** Bounds grow by this share of a shape's reach and place, which covers their rounding. */
  private static final float PADDING = 1e-6f;

  /** Changes are followed up to this many for each collider, and {@link #FEW} more. */
  private static final int FOLLOWED_CHANGES = 4;

  private static final int FEW = 64;

  /** A world that has moved this many metres from the origin gets a new one. */
  private static final double FAR = 1e4;

  final DynamicTree trees = new DynamicTree();

  /** The trees' boxes are measured from here, so that they stay tight in a far-off world. */
  final Vector3d origin = new Vector3d();

  final Stances stances = new Stances();

  private final RecordTable table;
  private final Colliders colliders;
  private final IntList changed = new IntList();
  private boolean[] isChanged = {};

  /** The changes since the last query, repeats included. */
  private int changes;

  /** Whether the index is right but for {@link #changed} and {@link #shifted}. */
  private boolean following;

  private volatile boolean current;

  /** Colliders that have their new positions, but not yet their boxes. */
  private final IntList shifted = new IntList();

  private final Vector3d position = new Vector3d();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3d offset = new Vector3d();
  private final Pose pose = new Pose();
  private final Aabb box = new Aabb();

  public QueryIndex(RecordTable table, Colliders colliders) {
    this.table = table;
    this.colliders = colliders;
  }

  /** Forgets everything, so that the next query starts afresh. */
  public void invalidate() {
    following = false;
    current = false;
  }

  /** Notes that a body is new, or has a new pose. */
  public void changed(int body) {
    if (following && countChanges(1)) {
      note(body);
    }
  }

  /** Notes that a body has a new position, and the rotation that it had. */
  public void shifted(int body, double x, double y, double z) {
    if (following && countChanges(1)) {
      int collider = colliders.first(body);
      if (colliders.countOf(body) == 1 && stances.shift(collider, x, y, z)) {
        shifted.add(collider);
      } else {
        note(body);
      }
    }
  }

  /** Notes that every active body has moved. */
  public void stepped() {
    if (following && table.activeCount() > 0 && countChanges(table.activeCount())) {
      for (int slot = 0; slot < table.activeCount(); slot++) {
        note(table.idAt(slot));
      }
    }
  }

  /** Notes that some active bodies have moved again since {@link #stepped}. */
  public void movedBack() {
    if (current) {
      stepped();
    }
  }

  /** Takes a collider that is new or has changed, without a look at the rest of its body. */
  public void put(int collider) {
    if (following && countChanges(1)) {
      trees.remove(collider); // Its new size may not suit its old neighbours.
      place(collider, table.start(colliders.bodyOf(collider)));
    }
  }

  /** Notes that a collider is gone. */
  public void removed(int collider) {
    if (following && countChanges(1)) {
      trees.remove(collider);
    }
    stances.forget(collider);
  }

  /** Returns whether it is still worth following changes one by one. */
  private boolean countChanges(int more) {
    if (changes == 0) {
      current = false;
    }
    changes += more;
    following = changes <= FEW + FOLLOWED_CHANGES * colliders.count();
    return following;
  }

  private void note(int body) {
    if (body >= isChanged.length) {
      isChanged = Arrays.copyOf(isChanged, 2 * table.idLimit());
    }
    if (!isChanged[body]) {
      isChanged[body] = true;
      changed.add(body);
    }
  }

  /** Catches up, if there is a need. Any number of threads may call this while none edits. */
  void refresh() {
    if (!current) {
      catchUp();
    }
  }

  private synchronized void catchUp() {
    if (current) {
      return;
    }
    following &= changes < colliders.count() / 2 || middle().distance(origin) < FAR;
    trees.expectMoves(changed.size() + shifted.size());
    for (int i = 0; i < shifted.size() && following; i++) {
      reboxShifted(shifted.get(i));
    }
    shifted.clear();
    for (int i = 0; i < changed.size(); i++) {
      int body = changed.get(i);
      isChanged[body] = false;
      if (following && table.contains(body)) {
        placeBody(body, table.start(body));
      }
    }
    if (!following) {
      placeAll();
    }
    trees.commit();
    changed.clear();
    changes = 0;
    following = true;
    current = true;
  }

  private void reboxShifted(int id) {
    if (stances.contains(id)) {
      stances.rotation(id, pose);
      position.set(stances.position(id, 0), stances.position(id, 1), stances.position(id, 2));
      box(id, stances.shape(id));
    }
  }

  /** Returns the place of a typical body. */
  private Vector3d middle() {
    long start = table.startOfSlot(table.size() / 2);
    return table.size() == 0
        ? origin
        : Vectors.read(table, start + RigidBodyData.position$offset(), position);
  }

  private void placeAll() {
    trees.clear();
    origin.set(middle());
    for (int slot = 0; slot < table.size(); slot++) {
      placeBody(table.idAt(slot), table.startOfSlot(slot));
    }
  }

  private void placeBody(int body, long start) {
    for (int id = colliders.first(body); id != Colliders.NONE; id = colliders.next(id)) {
      place(id, start);
    }
  }

  private void place(int id, long start) {
    Fixture fixture = colliders.fixture(id);
    Vectors.read(table, start + RigidBodyData.position$offset(), position);
    Vectors.read(table, start + RigidBodyData.orientation$offset(), rotation);
    if (fixture.offset != null) {
      position.add(rotation.transform(offset.set(fixture.spec.position())));
      rotation.mul(fixture.spec.rotation());
    }
    pose.set(0, 0, 0, rotation.x, rotation.y, rotation.z, rotation.w);
    stances.set(id, fixture, position, pose);
    box(id, fixture.shape);
  }

  /** Bounds a collider that has the position and the pose's rotation. */
  private void box(int id, Shape shape) {
    ShapeBounds.compute(shape, pose, box);
    float reach = shape.reach() + shape.roundness();
    float x = (float) (position.x - origin.x);
    float y = (float) (position.y - origin.y);
    float z = (float) (position.z - origin.z);
    float padX = PADDING * (reach + abs(x));
    float padY = PADDING * (reach + abs(y));
    float padZ = PADDING * (reach + abs(z));
    float radius = box.ballHolding(reach + padX + padY + padZ);
    box.set(
        box.minX - padX + x,
        box.minY - padY + y,
        box.minZ - padZ + z,
        box.maxX + padX + x,
        box.maxY + padY + y,
        box.maxZ + padZ + z);
    trees.put(id, box, radius);
  }
}
