package dev.jounce.layout.table;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CopierTest {
  private final Copier copier = new Copier(this::share);

  private void share(int slices) {
    IntStream.range(0, slices).parallel().forEach(copier::copySlice);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 16_383, 16_384, 16_385, 100_000})
  void copiesTheStartAndNoMoreThroughSegmentsAndArrays(int length) {
    long[] given = new Random(1).longs(length + 9).toArray();
    long[] expected = Arrays.copyOf(Arrays.copyOf(given, length), given.length);
    long[] back = new long[given.length];
    long[] again = new long[given.length];
    try (Arena arena = Arena.ofShared()) {
      MemorySegment segment = arena.allocate(JAVA_LONG, given.length);
      copier.copy(given, segment, length);
      assertArrayEquals(expected, segment.toArray(JAVA_LONG));
      segment.copyFrom(MemorySegment.ofArray(given));
      copier.copy(segment, back, length);
    }
    copier.copy(given, again, length);
    assertArrayEquals(expected, back);
    assertArrayEquals(expected, again);
  }
}
