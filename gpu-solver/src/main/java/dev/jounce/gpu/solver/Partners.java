package dev.jounce.gpu.solver;

import dev.jounce.layout.ConstraintData;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.Header;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.pass.Schedule;
import java.util.Arrays;
import java.util.BitSet;

/** The immovable bodies that active records name: all that the device needs of inactive ones. */
final class Partners {
  private final BitSet listed = new BitSet();
  private int[] ids = {};
  private int count;

  void rebuild(Records records, Schedule schedule) {
    listed.clear();
    count = 0;
    for (int block = 0; block < schedule.blockCount(); block++) {
      int kind = schedule.kind(block);
      RecordTable table = Kind.isJoint(kind) ? records.constraints() : records.contacts();
      long bodyA = Kind.isJoint(kind) ? ConstraintData.bodyA$offset() : ContactData.bodyA$offset();
      for (int i = 0; Kind.isAnchored(kind) && i < schedule.count(block); i++) {
        int id = schedule.ids()[schedule.firstItem(block) + i];
        add(table.getInt(table.start(id) + bodyA));
      }
    }
  }

  int[] ids() {
    return ids;
  }

  int count() {
    return count;
  }

  private void add(int body) {
    if (body != Header.JOUNCE_WORLD() && !listed.get(body)) {
      listed.set(body);
      if (count == ids.length) {
        ids = Arrays.copyOf(ids, Math.max(16, 2 * count));
      }
      ids[count++] = body;
    }
  }
}
