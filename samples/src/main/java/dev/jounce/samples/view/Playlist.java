package dev.jounce.samples.view;

import dev.jounce.samples.demo.Demo;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the viewer shows.
 *
 * @param demos what starts each demo, by name, in the order that the keys go through
 * @param first the name of the one to open
 * @param steps how many steps it takes before its first frame
 * @param frames how many frames to draw, of one step each, before closing; 0 to stay open
 * @param screenshot where to write the last of those frames as a PNG
 */
public record Playlist(
    Map<String, Supplier<Demo>> demos,
    String first,
    int steps,
    int frames,
    @Nullable Path screenshot) {
  /**
   * Opens a window, and returns once it has been closed.
   *
   * @throws IllegalStateException if there is no display, or a demo fails
   */
  public void show() {
    Window.show(this);
  }
}
