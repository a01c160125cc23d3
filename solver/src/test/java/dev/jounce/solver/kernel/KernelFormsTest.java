package dev.jounce.solver.kernel;

import static dev.jounce.solver.kernel.Layout.BODY_STRIDE;
import static dev.jounce.solver.kernel.Layout.BUNDLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.layout.RigidBodyData;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The generated forms of each kernel. */
class KernelFormsTest {
  /** HotSpot never compiles a longer method. */
  private static final int MAX_METHOD_BYTES = 8000;

  private static final int MAX_ITEMS = 3 * BUNDLE;

  /** Rows from 1 on are each used by one item at most, as in a colour. */
  private static final int ROWS = 2 * MAX_ITEMS + 2;

  @ParameterizedTest
  @EnumSource
  void vectorFormsWriteTheBitsThatTheScalarFormDoes(KernelId id) {
    List<Kernel> vectorForms = List.of(Vector4Kernels.create(id), Vector8Kernels.create(id));
    int written = 0;
    for (int count : new int[] {1, 3, 4, 5, 8, 13, 16, 19, 21, 23, 24}) {
      Map<String, float[]> before = arrays(randomBlock(id, count));
      Map<String, float[]> scalar = after(ScalarKernels.create(id), id, count);
      for (Kernel form : vectorForms) {
        Map<String, float[]> vector = after(form, id, count);
        for (String name : before.keySet()) {
          String where = "%s, %d items, %s".formatted(form.getClass().getSimpleName(), count, name);
          written += compareWritten(before.get(name), scalar.get(name), vector.get(name), where);
        }
      }
    }
    assertTrue(written > 100, id + " wrote next to nothing");
  }

  @Test
  void everyScalarMethodIsShortEnoughToBeCompiled() {
    ToolProvider javap = ToolProvider.findFirst("javap").orElseThrow();
    Pattern lastInstruction = Pattern.compile("(\\d+): [a-z]?return\\b");
    for (KernelId id : KernelId.values()) {
      Class<?> type = ScalarKernels.create(id).getClass();
      String file = type.getResource(type.getSimpleName() + ".class").toString();
      StringWriter listing = new StringWriter();
      PrintWriter out = new PrintWriter(listing);
      assertEquals(0, javap.run(out, out, "-c", "-p", file), listing::toString);
      int longest =
          lastInstruction
              .matcher(listing.toString())
              .results()
              .mapToInt(match -> Integer.parseInt(match.group(1)) + 1)
              .max()
              .orElseThrow();
      assertTrue(longest <= MAX_METHOD_BYTES, id + " has a method of " + longest + " bytes");
    }
  }

  /** Returns how many words the scalar form changed. Vector stores may also spoil padding. */
  private static int compareWritten(float[] before, float[] scalar, float[] vector, String where) {
    int[] written =
        IntStream.range(0, before.length)
            .filter(i -> Float.compare(before[i], scalar[i]) != 0)
            .toArray();
    for (int word : written) {
      assertTrue(Float.isFinite(scalar[word]), () -> where + "[" + word + "] is not finite");
      assertEquals(scalar[word], vector[word], () -> where + "[" + word + "]");
    }
    return written.length;
  }

  private static Map<String, float[]> after(Kernel kernel, KernelId id, int count) {
    Block block = randomBlock(id, count);
    kernel.run(block);
    return arrays(block);
  }

  private static Map<String, float[]> arrays(Block block) {
    return Map.of(
        "lanes", block.lanes,
        "stage", block.stage,
        "motion", block.motion,
        "forcing", block.forcing,
        "constants", block.constants,
        "frame", block.frame);
  }

  /** The same block for the same arguments, set up as the passes do it. */
  private static Block randomBlock(KernelId id, int count) {
    Random random = new Random(31L * id.name().hashCode() + count);
    Uniforms uniforms = new Uniforms();
    for (Uniform uniform : Uniform.values()) {
      uniforms.set(uniform, random.nextFloat(0.1f, 1));
    }
    Block block = new Block(new Workspace(uniforms));
    block.count = count;
    block.motion = fill(new float[ROWS * BODY_STRIDE], random);
    block.forcing = fill(new float[ROWS * BODY_STRIDE], random);
    block.constants = fill(new float[ROWS * BODY_STRIDE], random);
    block.frame = fill(new float[ROWS * BODY_STRIDE], random);
    block.lanesAt = id.laneStride;
    block.lanes = fill(new float[(1 + MAX_ITEMS / BUNDLE) * id.laneStride], random);
    fill(block.stage, random);
    if (id == KernelId.LOAD_BODIES) {
      makeValidBodies(block.stage);
    }
    List<Integer> rows = new ArrayList<>(IntStream.range(1, ROWS).boxed().toList());
    Collections.shuffle(rows, random);
    block.bodyAAt = BUNDLE;
    block.bodyBAt = BUNDLE;
    // The spare lanes of a body kernel have rows of their own.
    int distinct = id.laneStride == 0 ? Block.wholeBundles(count) : count;
    block.bodyA = index(rows.subList(0, distinct));
    block.bodyB = index(rows.subList(distinct, 2 * distinct));
    repeatLastItem(block, id.laneStride);
    block.indexStage();
    return block;
  }

  /**
   * No amount is negative, and the inverse inertia's diagonal, after the inverse mass, dominates.
   */
  private static void makeValidBodies(float[] records) {
    for (int word = 0; word < records.length; word++) {
      records[word] = Math.abs(records[word]);
    }
    int inverseMass = (int) RigidBodyData.inverseMass$offset() / Float.BYTES;
    for (int item = 0; item < MAX_ITEMS; item++) {
      for (int word = inverseMass; word < inverseMass + 4; word++) {
        records[item * Block.BODY_RECORD_WORDS + word] += 3;
      }
    }
  }

  /** Leaves the spare lanes as the kernels that prepare constraints do. */
  private static void repeatLastItem(Block block, int stride) {
    int last = block.count - 1;
    int bundle = block.lanesAt + last / BUNDLE * stride;
    for (int word = bundle; word < bundle + stride; word += BUNDLE) {
      int at = word + last % BUNDLE;
      Arrays.fill(block.lanes, at, word + BUNDLE, block.lanes[at]);
    }
  }

  /** Starts after one bundle, and repeats the last item through the spare lanes. */
  private static int[] index(List<Integer> rows) {
    return IntStream.range(-BUNDLE, Block.wholeBundles(rows.size()))
        .map(item -> rows.get(Math.clamp(item, 0, rows.size() - 1)) * BODY_STRIDE)
        .toArray();
  }

  private static float[] fill(float[] words, Random random) {
    for (int i = 0; i < words.length; i++) {
      words[i] = random.nextFloat(-1, 1);
    }
    return words;
  }
}
