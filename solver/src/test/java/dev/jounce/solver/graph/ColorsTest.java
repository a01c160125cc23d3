package dev.jounce.solver.graph;

import static dev.jounce.solver.graph.Colors.IMMOVABLE;
import static dev.jounce.solver.graph.Colors.OVERFLOW;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ColorsTest {
  private record Edge(int a, int b, int color) {
    boolean touches(int body) {
      return body != IMMOVABLE && (a == body || b == body);
    }
  }

  @Property(tries = 50, seed = "1")
  void colourIsFreeOnBothBodiesAndOverflowIsTheLastResort(
      @ForAll @IntRange(min = 2, max = 40) int bodies, @ForAll long seed) {
    Random random = new Random(seed);
    Colors colors = new Colors();
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      if (!edges.isEmpty() && random.nextInt(3) == 0) {
        Edge edge = edges.remove(random.nextInt(edges.size()));
        colors.release(edge.a, edge.b, edge.color);
        continue;
      }
      int b = random.nextInt(bodies);
      int a = random.nextInt(4) == 0 ? IMMOVABLE : (b + random.nextInt(1, bodies)) % bodies;
      Set<Integer> taken =
          edges.stream()
              .filter(edge -> edge.color != OVERFLOW && (edge.touches(a) || edge.touches(b)))
              .map(Edge::color)
              .collect(Collectors.toSet());
      int color = colors.take(a, b);
      assertTrue(color >= 0 && color <= OVERFLOW);
      assertFalse(taken.contains(color));
      assertEquals(taken.size() == OVERFLOW, color == OVERFLOW);
      edges.add(new Edge(a, b, color));
    }
  }

  @Test
  void groundComesLastAndTakesOneColourForAnyNumberOfBodies() {
    Colors colors = new Colors();
    for (int body = 0; body < 100; body++) {
      assertEquals(OVERFLOW - 1, colors.take(IMMOVABLE, body));
      assertEquals(body % 2, colors.take(body, body + 1));
    }
  }
}
