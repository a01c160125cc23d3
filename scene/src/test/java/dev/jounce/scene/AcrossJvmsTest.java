package dev.jounce.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jounce.Backend;
import dev.jounce.World;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The same bits and no garbage, whatever the back end, the thread count and the JVM. */
class AcrossJvmsTest {
  private static final String THIS_JDK = System.getProperty("java.home");
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  /** These make C1 compile as it does when the JIT is busy, which strands too large a method. */
  private static final String CLIFF = "-XX:Tier3DelayOn=0 -XX:Tier3DelayOff=0";

  private static Report reference;

  private record Report(int lanes, long garbage, List<String> hashes) {}

  /** A test that only waits for a JVM of its own, and so may run beside the others. */
  @Test
  @Execution(ExecutionMode.CONCURRENT)
  @Retention(RetentionPolicy.RUNTIME)
  private @interface Probe {}

  @BeforeAll
  static void runWithoutFlags() throws Exception {
    reference = probe(THIS_JDK, "-Xshare:auto", "AUTO", "1", "2", "5");
  }

  @Test
  void scalarCodeAgreesOnEveryThreadCount() {
    assertEquals(1, reference.lanes);
    assertSameBitsAndNoGarbage(reference);
  }

  @Probe
  @Tag("slow")
  void theWidestVectorsAgreeEvenAtTheCompilerCliff() throws Exception {
    assumeVectorsCanRun();
    Report report = probe(THIS_JDK, VECTORS + " " + CLIFF, "VECTOR", "1", "2", "5");
    assertTrue(report.lanes >= 4);
    assertSameBitsAndNoGarbage(report);
  }

  @Probe
  @Tag("slow")
  void fourLanesAgreeEvenAtTheCompilerCliff() throws Exception {
    assumeVectorsCanRun();
    Report report = probe(THIS_JDK, VECTORS + " -XX:MaxVectorSize=16 " + CLIFF, "VECTOR", "2");
    assertEquals(4, report.lanes);
    assertSameBitsAndNoGarbage(report);
  }

  @Probe
  void changingKernelsInMidRunChangesNothing() throws Exception {
    assertSameBitsAndNoGarbage(probe(THIS_JDK, VECTORS, "AUTO", "1", "1"));
  }

  @Probe
  @Tag("slow")
  void aProcessorWithoutFusedMultiplyAddStaysScalarAndAgrees() throws Exception {
    Report report = probe(THIS_JDK, VECTORS + " -XX:-UseFMA", "AUTO", "2");
    assertEquals(1, report.lanes);
    assertSameBitsAndNoGarbage(report);
  }

  @Probe
  void anotherJdkAgrees() throws Exception {
    String other = System.getenv("OTHER_JDK");
    assumeTrue(other != null || System.getenv("CI") != null, "OTHER_JDK names no second JDK");
    assertNotNull(other, "CI must set OTHER_JDK");
    assertSameBitsAndNoGarbage(probe(other, "-Xshare:auto", "SCALAR", "2"));
  }

  private static void assertSameBitsAndNoGarbage(Report report) {
    String all = reference.hashes.getFirst();
    String builtIn = all.substring(0, all.indexOf(" everything="));
    report.hashes.forEach(
        hashes -> assertEquals(hashes.contains("everything=") ? all : builtIn, hashes));
    assertEquals(0, report.garbage, "bytes allocated in a step");
  }

  private static void assumeVectorsCanRun() {
    try (var world = World.builder().backend(Backend.AUTO).build()) {
      String reason = world.backend().reason();
      assumeTrue(!reason.startsWith("the processor has no"), reason);
    }
  }

  private static Report probe(String jdk, String flags, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Path.of(jdk, "bin", "java").toString()));
    command.addAll(List.of(flags.split(" ")));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), JvmProbe.class.getName()));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<String> lines =
        process.inputReader().lines().filter(line -> !line.contains("incubator modules")).toList();
    assertEquals(0, process.waitFor(), String.join("\n", lines));
    return new Report(
        Integer.parseInt(lines.get(0)),
        Long.parseLong(lines.get(1)),
        lines.subList(2, lines.size()));
  }
}
