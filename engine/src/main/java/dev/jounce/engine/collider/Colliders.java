package dev.jounce.engine.collider;

import dev.jounce.collision.math.Scalars;
import dev.jounce.engine.list.Chains;
import dev.jounce.engine.list.Ids;
import dev.jounce.engine.list.Room;
import dev.jounce.engine.list.Slots;
import dev.jounce.layout.table.Tape;
import org.jspecify.annotations.Nullable;

/**
 * The colliders, by id, and each body's list of them. A body's {@link Form} is made afresh only on
 * request, so that many edits cost one rebuild.
 */
public final class Colliders {
  public static final int NONE = Chains.NONE;

  private final Ids ids = new Ids();
  private final Slots<Fixture> fixtures = new Slots<>();
  private final Chains ofBodies = new Chains();
  private final Slots<Form> forms = new Slots<>();

  /** By id, how many colliders had been added before, which tells a later one with that id. */
  private long[] serials = {};

  private long added;
  private int sensors;
  private int hitReporters;
  private float thinnest = Float.POSITIVE_INFINITY;

  public Colliders() {}

  public int add(int body, Fixture fixture) {
    int id = ids.take();
    ofBodies.add(body, id);
    if (id >= serials.length) {
      serials = Room.ensure(serials, id + 1);
    }
    serials[id] = added++;
    fixtures.set(id, fixture);
    count(fixture, 1);
    return id;
  }

  public void replace(int id, Fixture fixture) {
    count(fixture(id), -1);
    fixtures.set(id, fixture);
    count(fixture, 1);
  }

  public void remove(int id) {
    count(fixture(id), -1);
    fixtures.set(id, null);
    ofBodies.remove(id);
    ids.release(id);
  }

  public Fixture fixture(int id) {
    return fixtures.get(id);
  }

  /** The fixture of an id, or null if no collider has it. */
  public @Nullable Fixture find(int id) {
    return fixtures.find(id);
  }

  public long serial(int id) {
    return serials[id];
  }

  public int bodyOf(int id) {
    return ofBodies.listOf(id);
  }

  /** A body's oldest collider, or {@link #NONE}. */
  public int first(int body) {
    return ofBodies.first(body);
  }

  public int next(int id) {
    return ofBodies.next(id);
  }

  public int countOf(int body) {
    return ofBodies.size(body);
  }

  /** The number of colliders in the world. */
  public int count() {
    return ids.count();
  }

  /** The least thickness that any collider has had. */
  public float thinnest() {
    return thinnest;
  }

  public boolean anySensors() {
    return sensors > 0;
  }

  public boolean anyReportHits() {
    return hitReporters > 0;
  }

  /** A body's form as of its last {@link #reform}, which is at the latest when a step begins. */
  public Form form(int body) {
    return forms.get(body);
  }

  public void reform(int body) {
    forms.set(body, countOf(body) == 1 ? fixture(first(body)) : Compound.of(this, body));
  }

  public void forget(int body) {
    forms.set(body, null);
  }

  public void transfer(Tape tape) {
    ids.transfer(tape);
    fixtures.transfer(tape);
    ofBodies.transfer(tape);
    forms.transfer(tape);
    serials = tape.passAll(serials);
    added = tape.pass(added);
    sensors = tape.pass(sensors);
    hitReporters = tape.pass(hitReporters);
    thinnest = tape.pass(thinnest);
  }

  private void count(Fixture fixture, int change) {
    thinnest = Scalars.min(fixture.thickness, thinnest);
    sensors += fixture.has(Form.SENSOR) ? change : 0;
    hitReporters += fixture.reportsHits() ? change : 0;
  }
}
