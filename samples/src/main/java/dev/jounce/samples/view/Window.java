package dev.jounce.samples.view;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.renderer.RenderManager;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.util.BufferUtils;
import dev.jounce.samples.demo.Demo;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The viewer's window, from its opening to its end. */
final class Window extends SimpleApplication {
  static final int WIDTH = 1280;
  static final int HEIGHT = 720;

  /** Held, since a logger that is collected forgets its level. Failures are thrown instead. */
  private static final Logger JME_LOG = Logger.getLogger("com.jme3");

  private final Playlist playlist;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private @Nullable Viewer viewer;
  private boolean opened;
  private int frames;

  private Window(Playlist playlist) {
    super(new AppState[0]);
    this.playlist = playlist;
  }

  static void show(Playlist playlist) {
    JME_LOG.setLevel(Level.OFF);
    var settings = new AppSettings(true);
    settings.setTitle("Jounce");
    settings.setResolution(WIDTH, HEIGHT);
    settings.setResizable(true);
    settings.setSamples(4);
    settings.setAudioRenderer(null);
    var window = new Window(playlist);
    window.setSettings(settings);
    window.setShowSettings(false);
    window.setPauseOnLostFocus(false);
    window.start();
    try {
      window.closed.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof IllegalStateException failure ? failure : e;
    }
  }

  @Override
  public void simpleInitApp() {
    opened = true;
    viewer = new Viewer(this, playlist);
  }

  @Override
  public void simpleUpdate(float elapsed) {
    if (viewer != null) {
      viewer.update(playlist.frames() > 0 ? Demo.STEP : elapsed);
    }
  }

  @Override
  public void simpleRender(RenderManager manager) {
    if (++frames == playlist.frames()) {
      if (playlist.screenshot() != null) {
        capture(playlist.screenshot());
      }
      stop();
    }
  }

  @Override
  public void handleError(String message, @Nullable Throwable cause) {
    String reason = cause == null ? message : cause.getMessage();
    String remedy =
        "no window could be opened; the viewer needs a display with OpenGL 3.2, or xvfb-run: ";
    closed.completeExceptionally(
        new IllegalStateException(opened ? reason : remedy + reason, cause));
    stop();
  }

  @Override
  public void destroy() {
    if (viewer != null) {
      viewer.close();
    }
    super.destroy();
    closed.complete(true);
  }

  private void capture(Path file) {
    ByteBuffer pixels = BufferUtils.createByteBuffer(4 * cam.getWidth() * cam.getHeight());
    renderer.readFrameBuffer(null, pixels);
    try (OutputStream out = Files.newOutputStream(file)) {
      JmeSystem.writeImageFile(out, "png", pixels, cam.getWidth(), cam.getHeight());
    } catch (IOException e) {
      throw new UncheckedIOException(file + " could not be written: " + e, e);
    }
  }
}
