package dev.jounce.engine.contact;

import dev.jounce.engine.collider.Fixture;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.island.Edges;
import dev.jounce.engine.list.Links;
import dev.jounce.engine.list.Relation;
import dev.jounce.layout.table.Tape;

/** Says which bodies may meet at all, before their colliders are asked. */
public final class Filters {
  public final Relation ignored = new Relation();
  private final Edges edges;

  public Filters(Edges edges) {
    this.edges = edges;
  }

  public boolean ignores(int a, int b) {
    return ignored.find(a, b) != Links.NONE;
  }

  /** Whether two bodies may have contacts. */
  boolean collide(int a, Form ofA, int b, Form ofB) {
    if (!ofA.has(Form.SOLID) || !ofB.has(Form.SOLID)) {
      return false;
    }
    if (ofA instanceof Fixture first
        && ofB instanceof Fixture second
        && !first.spec.filter().meets(second.spec.filter())) {
      return false;
    }
    return allow(a, b);
  }

  /** Whether neither a joint nor the user keeps two bodies apart. */
  public boolean allow(int a, int b) {
    return !ignores(a, b) && !edges.shielded(a, b);
  }

  public void forget(int body) {
    while (ignored.anyOf(body) != Links.NONE) {
      ignored.remove(ignored.anyOf(body));
    }
  }

  public void transfer(Tape tape) {
    ignored.transfer(tape);
  }
}
