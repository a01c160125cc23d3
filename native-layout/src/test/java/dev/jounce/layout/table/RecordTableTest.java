package dev.jounce.layout.table;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.layout.ContactData;
import dev.jounce.layout.RigidBodyData;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RecordTableTest {
  private static final GroupLayout LAYOUT = ContactData.layout();
  private static final int WORDS = (int) LAYOUT.byteSize() / Integer.BYTES;

  @Property(tries = 100, seed = "1")
  void behavesAsAPlainModel(@ForAll @IntRange(min = 1, max = 200) int capacity, @ForAll long seed) {
    Random random = new Random(seed);
    try (RecordTable table = new RecordTable(LAYOUT, capacity)) {
      Model model = new Model(table);
      for (int i = 0; i < 600; i++) {
        // The table fills in the first half and drains in the second.
        int choice = random.nextInt(10);
        if (model.entries.isEmpty() || choice < (i < 300 ? 7 : 1)) {
          model.add(random.nextBoolean(), random.nextInt());
        } else if (choice < 8) {
          model.remove(model.anyId(random));
        } else {
          model.setActive(model.anyId(random), random.nextBoolean());
        }
        model.check();
      }
    }
  }

  @Test
  void indexListIsWholeFromTheStartAndTheBlobIsSmall() {
    try (RecordTable table = new RecordTable(RigidBodyData.layout(), 32_768)) {
      assertEquals(256 * 1024, table.bytesReserved() - table.blob().byteSize());
      assertTrue(table.blob().byteSize() <= 16 * 1024);
    }
  }

  @Test
  void growingAndClosingFreeTheBlob() {
    RecordTable table = new RecordTable(LAYOUT, 1000);
    MemorySegment first = table.blob();
    while (table.blob().byteSize() == first.byteSize()) {
      table.add(true);
    }
    assertThrows(IllegalStateException.class, () -> first.get(JAVA_INT, 0));
    table.close();
    assertThrows(IllegalStateException.class, () -> table.getInt(0));
    assertThrows(IllegalStateException.class, () -> table.slot(0));
  }

  private record Entry(boolean active, int content, int generation) {}

  /** Makes each change to the table and to a map. */
  private static final class Model {
    final Map<Integer, Entry> entries = new TreeMap<>();
    private final Set<List<Integer>> idsEverGiven = new HashSet<>();
    private final RecordTable table;
    private long reserved;

    Model(RecordTable table) {
      this.table = table;
    }

    int anyId(Random random) {
      return List.copyOf(entries.keySet()).get(random.nextInt(entries.size()));
    }

    void add(boolean active, int content) {
      if (entries.size() == table.capacity()) {
        assertThrows(IllegalStateException.class, () -> table.add(active));
        return;
      }
      int id = table.add(active);
      assertNull(entries.put(id, new Entry(active, content, table.generation(id))));
      assertTrue(idsEverGiven.add(List.of(id, table.generation(id))), "a new generation");
      for (int word = 1; word < WORDS; word++) {
        assertEquals(0, table.getInt(at(id, word)));
        table.setInt(at(id, word), content * word);
      }
    }

    void remove(int id) {
      table.remove(id);
      entries.remove(id);
    }

    void setActive(int id, boolean active) {
      table.setActive(id, active);
      entries.compute(id, (_, old) -> new Entry(active, old.content, old.generation));
    }

    void check() {
      assertEquals(entries.size(), table.size());
      assertEquals(entries.values().stream().filter(Entry::active).count(), table.activeCount());
      assertEquals(entries.size() * (LAYOUT.byteSize() + 8), table.bytesInUse());
      assertEquals(0, table.blob().address() % 64);
      assertTrue(table.bytesReserved() >= Math.max(reserved, table.bytesInUse()));
      reserved = table.bytesReserved();
      for (int id = -1; id <= table.capacity(); id++) {
        assertEquals(entries.containsKey(id), table.contains(id));
      }
      entries.forEach(this::check);
    }

    private void check(int id, Entry entry) {
      assertTrue(table.slot(id) < table.size());
      assertEquals(id, table.idAt(table.slot(id)));
      assertEquals(entry.active, table.slot(id) < table.activeCount());
      assertEquals(entry.active, table.isActive(id));
      assertEquals(entry.generation, table.generation(id));
      for (int word = 1; word < WORDS; word++) {
        assertEquals(entry.content * word, table.getInt(at(id, word)));
      }
    }

    private long at(int id, int word) {
      return table.start(id) + (long) word * Integer.BYTES;
    }
  }
}
