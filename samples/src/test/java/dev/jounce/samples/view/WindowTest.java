package dev.jounce.samples.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.samples.Launch;
import dev.jounce.samples.demo.Demos;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each test has a JVM of its own. Those that need Xvfb skip without it, unless CI requires it. */
class WindowTest {
  @TempDir Path folder;

  /** Draws the shapes demo to a file. */
  public static void main(String[] args) {
    Window.show(new Playlist(Demos.all(), "shapes", 100, 1, Path.of(args[0])));
  }

  @Test
  void bodiesAreInThePicture() throws IOException {
    Path file = folder.resolve("shapes.png");
    Launch viewer = Launch.of(folder, xvfb(), WindowTest.class.getName(), file.toString());
    assertEquals(0, viewer.status(), viewer.output());

    BufferedImage image = ImageIO.read(file.toFile());
    // The sky, the ground and the text are grey or pale, and only bodies are vivid.
    long vivid =
        Arrays.stream(image.getRGB(440, 260, 400, 200, null, 0, 400))
            .mapToObj(Color::new)
            .filter(c -> Color.RGBtoHSB(c.getRed(), c.getGreen(), c.getBlue(), null)[1] > 0.4)
            .count();
    assertTrue(vivid > 400 * 200 / 4, vivid + " pixels of bodies");
  }

  @Test
  void keysAndMousePauseStepDragAndRewind() throws IOException {
    Launch probe = Launch.of(folder, xvfb(), WindowProbe.class.getName());
    assertEquals(0, probe.status(), probe.output());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withoutADisplayItSaysSo() throws IOException {
    List<String> bare =
        List.of("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR");
    Launch viewer = Launch.of(folder, bare, WindowTest.class.getName(), "none.png");
    assertEquals(1, viewer.status());
    assertTrue(viewer.output().contains("needs a display"), viewer.output());
  }

  private static List<String> xvfb() {
    boolean installed =
        Files.exists(Path.of("/usr/bin/xvfb-run")) && Files.exists(Path.of("/usr/bin/xdotool"));
    Assumptions.assumeTrue(
        installed || System.getenv("JOUNCE_REQUIRE_XVFB") != null, "needs xvfb-run and xdotool");
    return List.of("xvfb-run", "-a", "-s", "-screen 0 1280x720x24");
  }
}
