package dev.jounce;

import dev.jounce.engine.Simulation;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.list.Links;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lists what a world holds, for code that saves or inspects it. Each call reads the world as it is
 * then, and makes a new list.
 */
public final class Inventory {
  private final World world;

  /** Makes a view of a world. */
  public Inventory(World world) {
    this.world = Require.present("world", world);
  }

  /** Returns how the world steps. */
  public StepOptions stepOptions() {
    world.read();
    return world.stepper.options();
  }

  /** Returns whether bodies may sleep. */
  public boolean allowsSleep() {
    world.read();
    return world.allowsSleep();
  }

  /** Returns the bodies in the order of their ids. */
  public List<RigidBody> bodies() {
    return ids(world.rawData().bodies()).mapToObj(world::body).toList();
  }

  /** Returns the joints in the order of their ids. */
  public List<Constraint> joints() {
    return ids(world.rawData().constraints()).mapToObj(world::constraint).toList();
  }

  /** Returns the bodies that one has been {@linkplain World#setIgnored set to ignore}, by id. */
  public List<RigidBody> ignoredBy(RigidBody body) {
    int id = world.requireOwn("body", body).id();
    Links ignored = world.read().filters.ignored;
    List<RigidBody> others = new ArrayList<>();
    for (int end = ignored.first(id); end != Links.NONE; end = ignored.next(end)) {
      others.add(world.body(ignored.across(end)));
    }
    others.sort(Comparator.comparingInt(RigidBody::id));
    return others;
  }

  /**
   * Names each thing that bears on the next step but is not data of a body, a collider or a joint:
   * the game's code, characters, vehicles, and forces and targets that wait for that step.
   */
  public List<String> extras() {
    Simulation simulation = world.read();
    List<String> names = new ArrayList<>();
    note(names, world.userCode.pairFilter != null, "the pair filter", "the world");
    boolean hooked = !world.stepper.before.isEmpty() || !world.stepper.after.isEmpty();
    note(names, hooked, "a step hook", "the world");
    for (RigidBody body : bodies()) {
      note(names, simulation.loads.isLoaded(body.id()), "the force that waits for a step", body);
      note(names, simulation.targets.isBound(body.id()), "the target that waits for a step", body);
      note(names, CharacterController.of(body) != null, "the character", body);
      note(names, Vehicle.of(body) != null, "the vehicle", body);
      for (Collider collider : body.colliders()) {
        Fixture.Spec spec = collider.fixture().spec;
        note(names, spec.callback() != null, "the contact callback", collider);
        note(names, spec.generator() != null, "the contact generator (or soft body)", collider);
      }
    }
    for (Constraint joint : joints()) {
      note(names, joint.rows != null, "the custom rows", joint);
    }
    return names;
  }

  private static void note(List<String> names, boolean present, String what, Object owner) {
    if (present) {
      names.add(what + " on " + owner);
    }
  }

  private static IntStream ids(RecordSpan span) {
    return IntStream.range(0, span.size()).map(span::id).sorted();
  }
}
