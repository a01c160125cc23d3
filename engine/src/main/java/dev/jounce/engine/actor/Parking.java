package dev.jounce.engine.actor;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.collision.math.Aabb;
import dev.jounce.collision.tree.DynamicTree;
import dev.jounce.collision.tree.TreeSearch;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.body.BodyFrames;
import dev.jounce.layout.table.RecordTable;
import org.joml.Vector3d;

/**
 * Where the wheels of parked cars can reach. A car is parked while it sleeps on ground that is at
 * rest, and then costs nothing until some body moves or changes within that reach.
 *
 * <p>It is a cache, which follows from the cars' poses.
 */
final class Parking {
  private final Simulation simulation;
  private final DynamicTree reaches = new DynamicTree();
  private final TreeSearch search = new TreeSearch();
  private final IntList found = new IntList();
  private final Aabb box = new Aabb();
  private final Vector3d point = new Vector3d();

  Parking(Simulation simulation) {
    this.simulation = simulation;
  }

  /** A car's reach takes in its own box, so that it is disturbed when it wakes. */
  void add(Car car) {
    simulation.tracker.box(car.body, box);
    for (int i = 0; i < car.wheels.size(); i++) {
      Car.WheelSpec wheel = car.wheels.get(i).spec;
      double size = wheel.tyre() == null ? 0 : wheel.tyre().reach();
      enclose(car, point.set(wheel.mount()).add(0, wheel.radius(), 0), size);
      enclose(car, point.set(wheel.mount()).sub(0, wheel.travel() + wheel.radius(), 0), size);
    }
    box.roundOutwards();
    reaches.put(car.body, box, Float.POSITIVE_INFINITY);
  }

  void remove(int car) {
    reaches.remove(car);
  }

  void clear() {
    reaches.clear();
  }

  /** Must follow additions. */
  void commit() {
    reaches.commit();
  }

  /** Lists the cars within whose reach a body's box is, by ascending id. */
  IntList near(int body) {
    simulation.tracker.box(body, box);
    found.clear();
    for (int tree = 0; tree < reaches.treeCount(); tree++) {
      for (int i = search.find(reaches.tree(tree), box) - 1; i >= 0; i--) {
        found.add(search.item(i));
      }
    }
    found.sort();
    return found;
  }

  private void enclose(Car car, Vector3d local, double size) {
    RecordTable table = simulation.bodies.table();
    Vector3d p = BodyFrames.pointToWorld(table, table.start(car.body), local);
    box.set(
        (float) Math.min(box.minX, p.x - size),
        (float) Math.min(box.minY, p.y - size),
        (float) Math.min(box.minZ, p.z - size),
        (float) Math.max(box.maxX, p.x + size),
        (float) Math.max(box.maxY, p.y + size),
        (float) Math.max(box.maxZ, p.z + size));
  }
}
