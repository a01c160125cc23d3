package dev.jounce.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.BodyDef;
import dev.jounce.JointDef;
import dev.jounce.RigidBody;
import dev.jounce.gpu.driver.Rig;
import dev.jounce.shape.Box;
import dev.jounce.shape.Sphere;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The drivers are fixed when OpenCL loads, so each case has a JVM of its own. */
@EnabledOnOs(OS.LINUX)
@ExtendWith(Requirements.class)
class OtherDriversTest {
  private static final Path OCLGRIND = Path.of("/usr/lib/oclgrind/liboclgrind-rt-icd.so");

  @TempDir Path vendors;

  @Test
  void oclgrindFindsNoRaceAndNoStrayAccess() throws IOException {
    if (!Files.exists(OCLGRIND)) {
      Requirements.missing("Oclgrind is not installed");
    }
    Files.writeString(vendors.resolve("oclgrind.icd"), OCLGRIND + "\n");
    assertEquals("the same bits on device 0 (Oclgrind Simulator)", runChild().strip());
  }

  @Test
  void withoutADriverTheRemedyIsNamed() throws IOException {
    String output = runChild();
    assertTrue(output.contains("there is no OpenCL device: install"), output);
  }

  private String runChild() throws IOException {
    var child =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Child.class.getName());
    child.environment().remove("JAVA_TOOL_OPTIONS"); // The JVM would print a notice.
    child
        .environment()
        .putAll(
            Map.of(
                "OCL_ICD_VENDORS", vendors.toString(),
                // It cannot interpret what its own compiler makes of `restrict`.
                "OCLGRIND_BUILD_OPTIONS", "-Drestrict=",
                "OCLGRIND_DATA_RACES", "1",
                "OCLGRIND_UNIFORM_WRITES", "1",
                "OCLGRIND_CHECK_API", "1",
                "OCLGRIND_MAX_ERRORS", "3"));
    return new String(
        child.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
  }

  /** Every kernel takes a minute, so only JOUNCE_OCLGRIND_ALL asks for that. */
  static final class Child {
    public static void main(String[] args) {
      // Oclgrind does round division correctly, but does not say so.
      new Rig().takesAnyDevice = !Device.all().isEmpty();
      try (var twins = new Twins(settings -> settings.substeps(2).build())) {
        twins.both(
            world -> {
              Zoo zoo = new Zoo(world).overflow();
              if (System.getenv("JOUNCE_OCLGRIND_ALL") != null) {
                zoo.contacts().joints();
              }
              // Enough for a colour of several work-groups, and a chain for thin ones in which a
              // body passes from one work-item to another.
              world.createBody(BodyDef.fixed(new Box(600, 1, 1)).at(0, -1, 0));
              RigidBody last = null;
              for (int i = 0; i < 520; i++) {
                RigidBody ball = world.createBody(BodyDef.dynamic(new Sphere(0.4f)).at(i, .407, 0));
                if (i < 8) {
                  world.createJoint(JointDef.ball(last, ball, i - 0.5, 0.4, 0));
                }
                last = ball;
              }
            });
        twins.step(3);
        System.out.println("the same bits on " + Device.all().getFirst());
      }
    }
  }
}
