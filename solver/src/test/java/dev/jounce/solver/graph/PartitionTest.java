package dev.jounce.solver.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionTest {
  private static final int BODIES = 1500;
  private static final int KINEMATIC = 10;
  private static final int STATIC = 5;

  private final RecordTable bodies = new RecordTable(RigidBodyData.layout(), 2 * BODIES);
  private final ConstraintGraph graph = new ConstraintGraph();
  private final List<Integer> edges = new ArrayList<>();
  private final List<Integer> freeEdges = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void regionsStayIndependentWhileEdgesAndSlotsChange(int workers) {
    Random random = new Random(workers);
    try (bodies) {
      IntStream.range(0, BODIES + KINEMATIC + STATIC)
          .forEach(id -> bodies.add(id < BODIES + KINEMATIC));
      Partition partition = new Partition(bodies, graph, workers);
      int divided = 0;
      for (int step = 0; step < 300; step++) {
        for (int i = step % 50 == 0 ? 1200 : random.nextInt(4); i > 0; i--) {
          if (edges.size() > 800 && random.nextBoolean()) {
            freeEdges.add(edges.remove(random.nextInt(edges.size())));
            graph.remove(freeEdges.getLast());
          } else {
            addAnyEdge(random);
          }
        }
        if (random.nextInt(20) == 0) {
          bodies.swap(random.nextInt(BODIES), random.nextInt(BODIES + KINEMATIC));
        }
        partition.update();
        assertIndependent(partition);
        divided += partition.count() > 2 ? 1 : 0;
      }
      assertEquals(300, divided, "steps with private regions");
    }
  }

  @Test
  void oneLongChainIsLeftUndivided() {
    try (bodies) {
      IntStream.range(0, BODIES).forEach(id -> bodies.add(true));
      for (int id = 1; id < BODIES; id++) {
        graph.add(ConstraintGraph.jointEdge(id), id % 2, Kind.joint(0, false), id - 1, id);
      }
      Partition partition = new Partition(bodies, graph, 2);
      partition.update();
      assertEquals(1, partition.count());
      assertIndependent(partition);
    }
  }

  private void addAnyEdge(Random random) {
    int b = random.nextInt(BODIES - 1);
    int sort = random.nextInt(100);
    int a = sort < 70 ? b + 1 : sort < 80 ? b : BODIES + random.nextInt(KINEMATIC + STATIC);
    int edge = freeEdges.isEmpty() ? edges.size() : freeEdges.removeLast();
    int color = random.nextInt(100) == 0 ? Colors.OVERFLOW : 0;
    graph.add(edge, color, Kind.joint(0, sort >= 70), a, b);
    edges.add(edge);
  }

  private void assertIndependent(Partition partition) {
    Region region = new Region();
    Map<Integer, Integer> regionOfBody = new HashMap<>();
    Map<Integer, Integer> regionOfEdge = new HashMap<>();
    for (int number = 0; number < partition.count(); number++) {
      partition.select(number, region);
      for (int row = 0; row < region.bodyCount(); row++) {
        assertEquals(row, region.row(region.slot(row)));
        assertNull(regionOfBody.put(bodies.idAt(region.slot(row)), number));
      }
      for (int i = 0; i < region.edgeCount(); i++) {
        assertNull(regionOfEdge.put(region.position(i), number));
      }
    }
    assertEquals(bodies.activeCount(), regionOfBody.size());
    assertEquals(graph.size(), regionOfEdge.size());
    for (int position = 0; position < graph.size(); position++) {
      int own = regionOfEdge.get(position);
      int a = graph.partnerAt(position);
      int b = graph.bodyAt(position);
      assertEquals(own, regionOfBody.get(b));
      assertEquals(a < BODIES ? own : Partition.SHARED, regionOfBody.getOrDefault(a, 0));
      assertTrue(own == Partition.SHARED || !ConstraintGraph.overflows(graph.batchAt(position)));
    }
  }
}
