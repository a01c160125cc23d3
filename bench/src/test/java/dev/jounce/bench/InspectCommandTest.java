package dev.jounce.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jounce.Backend;
import dev.jounce.BodySpan;
import dev.jounce.RawData;
import dev.jounce.World;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.ContactPoint;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
  private static final String INSPECT = "inspect ragdolls --scale 0.02 --steps 60 --backend scalar";
  private static LoadedScene twin;
  private static RawData raw;

  @TempDir Path folder;

  @BeforeAll
  static void stepTheSameSceneThroughTheApi() {
    Scene scene = BuiltInScene.RAGDOLLS.build(1, 0.02);
    twin = new LoadedScene(scene, World.builder().backend(Backend.SCALAR));
    for (int step = 0; step < 60; step++) {
      twin.world().step(Scene.TIME_STEP);
    }
    raw = twin.world().rawData();
  }

  @AfterAll
  static void close() {
    twin.close();
  }

  @Test
  void theSummaryCountsEachTable() {
    List<List<String>> rows = rows(INSPECT, " +");
    BodySpan bodies = raw.bodies();
    assertEquals(
        "bodies %s %s %s 192 %s %s"
            .formatted(
                bodies.capacity(),
                raw.activeBodies().size(),
                bodies.size(),
                bodies.bytesInUse(),
                bodies.bytesReserved()),
        String.join(" ", rows.get(1)));
    assertEquals("" + raw.contacts().size(), cell(rows, 1, "live"));
    assertEquals("" + raw.activeConstraints().size(), cell(rows, 2, "active"));
  }

  @Test
  void columnsReachIntoArraysStructsAndUnions() {
    List<List<String>> contacts = rows(INSPECT + " --table contacts --format csv", ",");
    assertEquals(256 / 4, contacts.getFirst().size());
    assertEquals(raw.contacts().size() + 1, contacts.size());
    int last = raw.contacts().size() - 1;
    var point = ContactData.points(ContactData.asSlice(raw.contacts().segment(), last), 0);
    assertEquals(
        ContactPoint.anchorB(point, 2),
        Float.parseFloat(cell(contacts, last, "points[0].anchorB[2]")));

    List<List<String>> joints = rows(INSPECT + " --table constraints", " +");
    assertEquals(
        cell(joints, 0, "terms.axes[3].lower"), cell(joints, 0, "terms.rows[1].linearB[2]"));
    assertEquals(rows(INSPECT + " --table constraints --format csv", ","), joints);
  }

  @Test
  void aDumpIsTheBlob() throws IOException {
    Path file = Files.write(folder.resolve("joints.bin"), new byte[1 << 20]);
    assertEquals(0, Outcome.of(INSPECT + " --table constraints --dump", file).status());
    assertArrayEquals(
        raw.constraints().segment().toArray(ValueLayout.JAVA_BYTE), Files.readAllBytes(file));
  }

  @Test
  void theDocumentedProgramInCFindsThePositions() throws Exception {
    assumeTrue("true".equals(System.getenv("CI")) || works("cc", "--version"), "there is no cc");
    Files.writeString(folder.resolve("jounce.h"), Outcome.of("inspect --layout").out());
    Files.writeString(folder.resolve("positions.c"), documented("c"));
    run("cc", "-std=c11", "-Wall", "-Werror", "positions.c", "-o", "positions");
    assertFindsThePositions(folder.resolve("positions").toString());
  }

  @Test
  void theDocumentedNumPyFindsThePositions() throws Exception {
    String named = System.getenv("JOUNCE_PYTHON");
    assumeTrue(named != null || works("python3", "-c", "import numpy"), "there is no NumPy");
    assertFindsThePositions(named == null ? "python3" : named, "-c", documented("python"));
  }

  @Test
  void badOptionsAreRefusedByName() {
    assertRefused("--steps", Outcome.of("inspect small --steps -1"));
    assertRefused("--table", Outcome.of("inspect small --table islands"));
    assertRefused("--layout", Outcome.of("inspect --layout --table bodies"));
    assertRefused("nowhere", Outcome.of("inspect small --dump", folder.resolve("nowhere/x")));
  }

  private static void assertRefused(String named, Outcome outcome) {
    assertNotEquals(0, outcome.status());
    assertTrue(outcome.err().contains(named), outcome.err());
  }

  private void assertFindsThePositions(String... command) throws Exception {
    assertEquals(0, Outcome.of(INSPECT + " --dump", folder.resolve("bodies.bin")).status());
    List<String> lines = run(command).lines().toList();
    assertEquals(twin.bodies().size(), lines.size());
    for (String line : lines) {
      String[] words = line.split(" ");
      assertEquals(
          twin.world().body(Integer.parseInt(words[0])).position(new Vector3d()),
          new Vector3d(
              Double.parseDouble(words[1]),
              Double.parseDouble(words[2]),
              Double.parseDouble(words[3])));
    }
  }

  private static String documented(String language) throws IOException {
    String page = Files.readString(Path.of("../docs/raw-data.md"));
    return page.split("```" + language + "\\R")[1].split("```")[0];
  }

  private String run(String... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(output);
    }
    return output;
  }

  private boolean works(String... command) throws InterruptedException {
    try {
      run(command);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static List<List<String>> rows(String command, String separator) {
    Outcome outcome = Outcome.of(command);
    assertEquals(0, outcome.status(), outcome.err());
    return outcome.out().lines().map(line -> List.of(line.strip().split(separator))).toList();
  }

  private static String cell(List<List<String>> rows, int record, String column) {
    return rows.get(record + 1).get(rows.getFirst().indexOf(column));
  }
}
