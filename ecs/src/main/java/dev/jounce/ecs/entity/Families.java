package dev.jounce.ecs.entity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Copies and destroys an entity together with its {@link Linked} children, and theirs. */
final class Families {
  private final Store store;
  private final EntityTable table;
  private long original;
  private long copy;
  private final LongUnaryOperator toCopy = this::copyOf;

  Families(Store store) {
    this.store = store;
    table = store.table;
  }

  long instantiate(long root) {
    store.departures.settle();
    if (!table.chunk(table.place(root)).archetype.linked) {
      original = root;
      copy = duplicate(root);
      redirect(copy, toCopy);
      return copy;
    }
    var copies = new LinkedHashMap<Long, Long>();
    for (long member : members(root)) {
      copies.put(member, duplicate(member));
    }
    for (long member : copies.values()) {
      redirect(member, entity -> copies.getOrDefault(entity, entity));
    }
    return copies.firstEntry().getValue();
  }

  void destroy(long root) {
    store.departures.settle();
    for (long member : members(root)) {
      store.departures.destroy(member, table.place(member));
    }
  }

  private long copyOf(long entity) {
    return entity == original ? copy : entity;
  }

  private long duplicate(long entity) {
    int place = table.place(entity);
    Chunk from = table.chunk(place);
    Archetype archetype = from.archetype;
    RowCopier copier = archetype.prefab ? store.toggle(archetype, Store.PREFAB) : archetype.self;
    Chunk to = store.chunkForNewEntity(copier.target);
    int row = to.size;
    long created = store.create(to);
    copier.copy(from.memory(), EntityTable.row(place), to.memory(), row);
    to.setEntity(row, created);
    from.copyReferences(EntityTable.row(place), to, row);
    return created;
  }

  private void redirect(long entity, LongUnaryOperator mapping) {
    int place = table.place(entity);
    table.chunk(place).redirect(EntityTable.row(place), EntityTable.row(place) + 1, mapping);
  }

  /** The root and its living descendants, each once. */
  private List<Long> members(long root) {
    var members = new ArrayList<>(List.of(root));
    var seen = new HashSet<>(members);
    for (int next = 0; next < members.size(); next++) {
      int place = table.place(members.get(next));
      Chunk chunk = table.chunk(place);
      if (chunk.archetype.linked) {
        DynamicBuffer<?> children = chunk.buffer(Store.LINKED, EntityTable.row(place));
        for (int i = 0; i < children.size(); i++) {
          long child = children.get(i, Store.CHILD);
          if (table.exists(child) && seen.add(child)) {
            members.add(child);
          }
        }
      }
    }
    return members;
  }
}
