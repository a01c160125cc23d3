package dev.jounce.engine.actor;

import dev.jounce.collision.broadphase.IntList;
import dev.jounce.engine.Simulation;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.contact.Callbacks;
import dev.jounce.engine.list.Chains;
import dev.jounce.engine.list.Slots;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.layout.table.Tape;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import org.jspecify.annotations.Nullable;

/**
 * A world's characters and vehicles, by their bodies' ids. Workers plan for them against the world
 * as the step began, and the plans are then carried out in order, so no result depends on the
 * threads.
 */
public final class Actors {
  private static final int BLOCK = 16;
  private static final int WALKERS = 0;
  private static final int CARS = 1;
  private static final int PARKED = 2;

  /** A sleeping car that is not parked looks under its wheels once in these steps. */
  private static final int LOOK_INTERVAL = 4;

  private final Simulation simulation;
  private final Slots<Actor> actors = new Slots<>();
  private final Chains lists = new Chains();
  private final IntList due = new IntList();
  private final Parking parking;
  private final PerWorker<Mover> movers;
  private final PerWorker<CarSolver> solvers;
  private final Task move = this::move;
  private final Task drive = this::drive;
  private int sinceLook;

  public Actors(Simulation simulation, Callbacks callbacks) {
    this.simulation = simulation;
    parking = new Parking(simulation);
    int count = simulation.workers.count();
    movers =
        new PerWorker<>(
            count, worker -> new Mover(simulation, new Prober(simulation, callbacks, worker)));
    solvers =
        new PerWorker<>(
            count, worker -> new CarSolver(simulation, new Prober(simulation, callbacks, worker)));
  }

  public void add(Actor actor) {
    actors.set(actor.body, actor);
    lists.add(actor instanceof Walker ? WALKERS : CARS, actor.body);
  }

  /** Removes a body's actor, if it has one. */
  public void remove(int body) {
    if (find(body) != null) {
      actors.set(body, null);
      lists.remove(body);
      parking.remove(body);
    }
  }

  public @Nullable Actor find(int body) {
    return actors.find(body);
  }

  /** Tells a body's actor, if it has one, that it has been put some metres away. */
  public void teleported(int body, double distance) {
    Actor actor = find(body);
    if (actor != null) {
      actor.lift(distance);
    }
  }

  /** Has the cars that are parked within reach of a body's box watch their ground again. */
  public void disturbCarsNear(int body) {
    if (lists.size(PARKED) > 0) {
      IntList cars = parking.near(body);
      for (int i = 0; i < cars.size(); i++) {
        parking.remove(cars.get(i));
        enlist(cars.get(i), CARS);
      }
    }
  }

  /** The number of actors that a step works on. */
  public int count() {
    return lists.size(WALKERS) + lists.size(CARS);
  }

  /** Whether a character has room for another fixture where it stands. */
  public boolean fits(Walker walker, Fixture fixture) {
    return movers.of(0).fits(walker, fixture);
  }

  /** Gives each character's body its target. Nothing else changes, since the step may yet fail. */
  public void planWalks() {
    due.clear();
    for (int body = lists.first(WALKERS); body != Chains.NONE; body = lists.next(body)) {
      if (!simulation.bodies.isDynamic(body) && !simulation.bodies.isStatic(body)) {
        due.add(body);
      }
    }
    if (due.size() > 0) {
      simulation.workers.run(move, 0, Math.ceilDiv(due.size(), BLOCK));
      for (int i = 0; i < due.size(); i++) {
        movers.of(0).aim((Walker) actors.get(due.get(i)));
      }
      simulation.targets.beforeStep(simulation.settings.duration);
    }
  }

  /**
   * Once the step is sure to complete, adopts the characters' plans and wakes the cars that must
   * be.
   */
  public void beforeSleep() {
    for (int i = 0; i < due.size(); i++) {
      movers.of(0).commit((Walker) actors.get(due.get(i)));
    }
    sinceLook = (sinceLook + 1) % LOOK_INTERVAL;
    int awake = disturbCarsNearAwake(0);
    for (int body = lists.first(CARS); body != Chains.NONE; ) {
      Car car = (Car) actors.get(body);
      body = lists.next(body);
      if (simulation.bodies.isDynamic(car.body)) {
        watchGround(car);
      }
    }
    parking.commit();
    disturbCarsNearAwake(awake);
  }

  /** Puts the wheels' forces on the cars that are awake, and on what they stand on. */
  public void beforeSolver() {
    due.clear();
    for (int body = lists.first(CARS); body != Chains.NONE; body = lists.next(body)) {
      if (simulation.bodies.isDynamic(body) && simulation.bodies.table().isActive(body)) {
        due.add(body);
      } else if (simulation.bodies.isDynamic(body)) {
        solvers.of(0).apply((Car) actors.get(body));
      }
    }
    simulation.workers.run(drive, 0, Math.ceilDiv(due.size(), BLOCK));
    for (int i = 0; i < due.size(); i++) {
      solvers.of(0).apply((Car) actors.get(due.get(i)));
    }
  }

  public void transfer(Tape tape) {
    actors.transfer(tape);
    lists.transfer(tape);
    sinceLook = tape.pass(sinceLook);
    for (int list = WALKERS; list <= PARKED; list++) {
      for (int body = lists.first(list); body != Chains.NONE; body = lists.next(body)) {
        actors.get(body).transfer(tape);
      }
    }
    if (tape.isLoading()) {
      parking.clear();
      for (int body = lists.first(PARKED); body != Chains.NONE; body = lists.next(body)) {
        parking.add((Car) actors.get(body));
      }
      parking.commit();
    }
  }

  /**
   * Starts from a slot of the awake bodies, and returns where they end. Those that wake come last.
   */
  private int disturbCarsNearAwake(int first) {
    RecordTable table = simulation.bodies.table();
    for (int slot = first; slot < table.activeCount() && lists.size(PARKED) > 0; slot++) {
      disturbCarsNear(table.idAt(slot));
    }
    return table.activeCount();
  }

  private void watchGround(Car car) {
    simulation.islands.limitRest(car.body, car.restTime(simulation));
    if (sinceLook != 0 || simulation.bodies.table().isActive(car.body)) {
      return;
    }
    if (solvers.of(0).findsOtherGround(car)) {
      simulation.islands.wake(car.body);
    } else if (car.restTime(simulation) == Float.POSITIVE_INFINITY) {
      parking.add(car);
      enlist(car.body, PARKED);
    }
  }

  private void enlist(int body, int list) {
    lists.remove(body);
    lists.add(list, body);
  }

  private void move(int block, int worker) {
    for (int i = block * BLOCK; i < Math.min(due.size(), (block + 1) * BLOCK); i++) {
      movers.of(worker).plan((Walker) actors.get(due.get(i)));
    }
  }

  private void drive(int block, int worker) {
    for (int i = block * BLOCK; i < Math.min(due.size(), (block + 1) * BLOCK); i++) {
      solvers.of(worker).solve((Car) actors.get(due.get(i)));
    }
  }
}
