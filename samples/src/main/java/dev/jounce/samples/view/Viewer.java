package dev.jounce.samples.view;

import static com.jme3.input.KeyInput.KEY_A;
import static com.jme3.input.KeyInput.KEY_D;
import static com.jme3.input.KeyInput.KEY_DOWN;
import static com.jme3.input.KeyInput.KEY_E;
import static com.jme3.input.KeyInput.KEY_LEFT;
import static com.jme3.input.KeyInput.KEY_Q;
import static com.jme3.input.KeyInput.KEY_RIGHT;
import static com.jme3.input.KeyInput.KEY_S;
import static com.jme3.input.KeyInput.KEY_SPACE;
import static com.jme3.input.KeyInput.KEY_UP;
import static com.jme3.input.KeyInput.KEY_W;

import com.jme3.app.SimpleApplication;
import com.jme3.asset.AssetManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.MouseButtonTrigger;
import dev.jounce.DebugDrawer;
import dev.jounce.World;
import dev.jounce.samples.demo.Controls;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3d;

/** Steps and draws one demo at a time, and answers the keys and the mouse. */
final class Viewer {
  private static final float RADIANS_PER_DRAG = 5;

  /** The share of the way to a demo's heading that the camera turns in a step. */
  private static final float SWING = 0.03f;

  private final SimpleApplication app;
  private final Playlist playlist;
  private final Sketch sketch;
  private final Daylight daylight;
  private final Hud hud;
  private final Keys keys;
  private final Orbit orbit = new Orbit();
  private final Hand hand = new Hand();
  private final Palette palette = new Palette();
  private final DebugDrawer drawer = new DebugDrawer();
  private final Set<DebugDrawer.Layer> layers = EnumSet.noneOf(DebugDrawer.Layer.class);
  private Player player;
  private String name;
  private String notice = "";
  private boolean orbiting;

  Viewer(SimpleApplication app, Playlist playlist) {
    this.app = app;
    this.playlist = playlist;
    AssetManager assets = app.getAssetManager();
    sketch = new Sketch(assets);
    daylight = new Daylight(assets, app.getRootNode(), app.getViewPort());
    hud = new Hud(assets);
    keys = new Keys(app.getInputManager());
    app.getRootNode().attachChild(sketch.shapes);
    app.getGuiNode().attachChild(hud.node);
    name = playlist.first();
    player = start(name);
    for (int step = 0; step < playlist.steps(); step++) {
      player.demo.step(Controls.IDLE);
      player.demo.heading().ifPresent(heading -> orbit.swing(heading, SWING));
    }
    bindKeys();
    bindMouse();
  }

  /** Lets seconds pass, and makes the picture. */
  void update(float elapsed) {
    for (int due = player.pass(elapsed); due > 0; due--) {
      hand.pull(orbit.eye(), pointing());
      player.step(controls());
      player.demo.heading().ifPresent(heading -> orbit.swing(heading, orbiting ? 0 : SWING));
    }
    orbit.fly(
        elapsed * keys.axis(KEY_A, KEY_D),
        elapsed * keys.axis(KEY_Q, KEY_E),
        elapsed * keys.axis(KEY_S, KEY_W));
    player.demo.follow(orbit.target);
    orbit.aim(app.getCamera(), sketch.shapes.origin);
    daylight.reach(6 * orbit.distance());

    sketch.begin();
    player.demo.physics().ifPresent(this::draw);
    player.demo.draw(sketch);
    sketch.end();
    hud.update(
        name + (player.isPaused() ? "  (paused)" : "") + notice, player.demo, app.getCamera());
  }

  void close() {
    player.close();
  }

  private void draw(World world) {
    palette.update(world.rawData());
    sketch.shapes.add(world.rawData().bodies(), palette);
    if (!layers.isEmpty()) {
      drawer.draw(world, layers, sketch);
    }
  }

  private Player start(String demo) {
    var started = new Player(Objects.requireNonNull(playlist.demos().get(demo)).get());
    orbit.set(started.demo.viewpoint());
    sketch.shapes.origin.set(orbit.target);
    return started;
  }

  /** Goes to another demo, or to the same afresh. One that cannot start is passed over. */
  private void move(int by) {
    List<String> names = List.copyOf(playlist.demos().keySet());
    notice = "";
    for (int tries = 1; tries <= names.size(); tries++) {
      String next = names.get(Math.floorMod(names.indexOf(name) + by * tries, names.size()));
      try {
        Player started = start(next);
        hand.release();
        player.close();
        player = started;
        name = next;
        return;
      } catch (IllegalArgumentException | IllegalStateException | UncheckedIOException e) {
        notice = "    " + next + " did not start: " + e.getMessage();
      }
    }
  }

  private void bindKeys() {
    keys.watch(
        KEY_W, KEY_A, KEY_S, KEY_D, KEY_Q, KEY_E, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE);
    keys.onPress(KeyInput.KEY_P, () -> player.togglePause());
    keys.onPress(KeyInput.KEY_N, () -> player.stepOnce(controls()));
    keys.onPress(KeyInput.KEY_BACK, () -> player.rewind());
    keys.onPress(KeyInput.KEY_R, () -> move(0));
    keys.onPress(KeyInput.KEY_LBRACKET, () -> move(-1));
    keys.onPress(KeyInput.KEY_RBRACKET, () -> move(1));
    keys.onPress(KeyInput.KEY_C, () -> toggle(DebugDrawer.Layer.CONTACTS));
    keys.onPress(KeyInput.KEY_J, () -> toggle(DebugDrawer.Layer.JOINTS));
    keys.onPress(KeyInput.KEY_B, () -> toggle(DebugDrawer.Layer.BOUNDS));
    keys.onPress(KeyInput.KEY_I, () -> palette.toggle(Palette.Scheme.ISLANDS));
    keys.onPress(KeyInput.KEY_Z, () -> palette.toggle(Palette.Scheme.SLEEP));
    keys.onPress(KeyInput.KEY_H, hud::toggle);
  }

  private void bindMouse() {
    keys.onChange(
        new MouseButtonTrigger(MouseInput.BUTTON_LEFT),
        pressed -> {
          hand.release();
          orbiting = pressed && !player.demo.physics().map(this::grab).orElse(false);
        });
    keys.onChange(new MouseButtonTrigger(MouseInput.BUTTON_RIGHT), pressed -> orbiting = pressed);
    keys.onMove(MouseInput.AXIS_X, by -> orbit.turn(orbiting ? -RADIANS_PER_DRAG * by : 0, 0));
    keys.onMove(MouseInput.AXIS_Y, by -> orbit.turn(0, orbiting ? -RADIANS_PER_DRAG * by : 0));
    keys.onMove(MouseInput.AXIS_WHEEL, by -> orbit.zoom((float) Math.pow(0.9, by)));
  }

  private boolean grab(World world) {
    return hand.grab(world, orbit.eye(), pointing(), 10 * orbit.distance());
  }

  private Vector3d pointing() {
    return orbit.through(app.getInputManager().getCursorPosition(), app.getCamera());
  }

  private Controls controls() {
    return new Controls(
        keys.axis(KEY_DOWN, KEY_UP),
        keys.axis(KEY_LEFT, KEY_RIGHT),
        keys.isDown(KEY_SPACE),
        orbit.facing());
  }

  private void toggle(DebugDrawer.Layer layer) {
    if (!layers.remove(layer)) {
      layers.add(layer);
    }
  }
}
