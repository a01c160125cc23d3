package dev.jounce.samples.view;

import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapText;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import dev.jounce.Phase;
import dev.jounce.RawData;
import dev.jounce.StepProfile;
import dev.jounce.World;
import dev.jounce.samples.demo.Demo;
import dev.jounce.samples.jme.ShapeNode;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The text over the picture. */
final class Hud {
  private static final int MARGIN = 12;
  private static final String KEYS =
      """
      Drag: move or throw a body, or orbit    Wheel: zoom    W A S D Q E: fly    [ ]: other scenes    R: restart    Esc: quit
      P: pause    N: step    Backspace: rewind    Show  C: contacts   J: joints   B: bounds   I: islands   Z: sleep    H: hide text""";

  final Node node = new Node("hud");
  private final BitmapText title;
  private final BitmapText timings;
  private final BitmapText keys;

  private final Map<BitmapText, Geometry> panels = new LinkedHashMap<>();

  Hud(AssetManager assets) {
    title = add(assets);
    timings = add(assets);
    keys = add(assets);
    keys.setText(KEYS);
  }

  void toggle() {
    boolean hidden = node.getCullHint() == Spatial.CullHint.Always;
    node.setCullHint(hidden ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
  }

  void update(String heading, Demo demo, Camera camera) {
    title.setText(heading + "\n" + demo.caption());
    timings.setText(demo.physics().map(Hud::describe).orElse(""));
    title.setLocalTranslation(MARGIN, camera.getHeight() - MARGIN, 0);
    timings.setLocalTranslation(MARGIN, camera.getHeight() - 2 * MARGIN - title.getHeight(), 0);
    keys.setLocalTranslation(MARGIN, MARGIN + keys.getHeight(), 0);
    panels.forEach(Hud::fit);
  }

  private static String describe(World world) {
    RawData data = world.rawData();
    StepProfile profile = world.profile();
    var text = new StringBuilder();
    text.append(
        "%,d bodies, %,d awake\n".formatted(data.bodies().size(), data.activeBodies().size()));
    text.append("%.2f ms a step\n".formatted(profile.totalNanos() / 1e6));
    for (Phase phase : Phase.values()) {
      String name = phase.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      text.append("%.2f  %s\n".formatted(profile.nanos(phase) / 1e6, name));
    }
    return text.toString().strip();
  }

  private static void fit(BitmapText text, Geometry panel) {
    int border = text.getText().isEmpty() ? 0 : MARGIN / 3;
    panel.setLocalScale(text.getLineWidth() + 2 * border, text.getHeight() + 2 * border, 1);
    panel.setLocalTranslation(
        text.getLocalTranslation().subtract(border, text.getHeight() + border, 1));
  }

  /** Adds a text, on a panel that keeps it legible over any scene. */
  private BitmapText add(AssetManager assets) {
    var haze = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
    haze.setColor("Color", new ColorRGBA(1, 1, 1, 0.5f));
    haze.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
    var panel = new Geometry("panel", new Quad(1, 1));
    panel.setMaterial(haze);
    node.attachChild(panel);
    var text = new BitmapText(assets.loadFont("Interface/Fonts/Default.fnt"));
    panels.put(text, panel);
    text.setColor(ShapeNode.rgb(0x101820));
    node.attachChild(text);
    return text;
  }
}
