package dev.jounce.samples.jme;

import com.jme3.asset.AssetManager;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import dev.jounce.BodySpan;
import dev.jounce.Collider;
import dev.jounce.RigidBody;
import dev.jounce.shape.Shape;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Draws shapes, such as a world's, by instancing. In each frame call {@link #begin}, add what is to
 * be seen, and call {@link #end}. Colours are 0xRRGGBB.
 */
public final class ShapeNode extends Node {
  private static final Vector3fc UNSCALED = new Vector3f(1);

  private record Model(Mesh mesh, Map<Integer, Batch> byColor) {}

  /** The place in the world of the scene's origin, so that floats stay precise far away. */
  public final Vector3d origin = new Vector3d();

  private final AssetManager assets;
  private final IdentityHashMap<Shape, Model> models = new IdentityHashMap<>();
  private final Vector3d position = new Vector3d();
  private final Vector3f offset = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();
  private final Quaternionf turn = new Quaternionf();

  /** Makes a node that casts and receives shadows. */
  public ShapeNode(AssetManager assets) {
    this.assets = assets;
    setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
  }

  /** Returns a material for meshes with normals. */
  public static com.jme3.material.Material paint(AssetManager assets, int color) {
    var material = new com.jme3.material.Material(assets, "Common/MatDefs/Light/Lighting.j3md");
    material.setBoolean("UseMaterialColors", true);
    material.setColor("Diffuse", rgb(color));
    material.setColor("Ambient", rgb(color));
    return material;
  }

  /** Converts a colour as a screen shows it to the linear one that shaders use. */
  public static ColorRGBA rgb(int color) {
    ColorRGBA shown = new ColorRGBA().fromIntARGB(color);
    return shown.setAsSrgb(shown.r, shown.g, shown.b, 1);
  }

  /** Forgets the last frame. */
  public void begin() {
    models.values().forEach(model -> model.byColor.values().forEach(Batch::clear));
  }

  /** Adds the solid colliders of a span of bodies, at the poses in their records. */
  public void add(BodySpan bodies, ToIntFunction<RigidBody> colors) {
    for (int i = 0; i < bodies.size(); i++) {
      int index = i;
      RigidBody body = bodies.body(index);
      int color = colors.applyAsInt(body);
      body.forEachCollider(collider -> add(collider, bodies, index, color));
    }
  }

  /** Adds a shape, stretched along its own axes. */
  public void add(Shape shape, Vector3dc at, Quaternionfc turned, Vector3fc scale, int color) {
    Model model = models.computeIfAbsent(shape, _ -> new Model(Meshes.of(shape), new HashMap<>()));
    Batch batch = model.byColor.computeIfAbsent(color, _ -> newBatch(model.mesh, color));
    batch.add(offset.set(at.sub(origin, position)), turned, scale);
  }

  private void add(Collider collider, BodySpan bodies, int index, int color) {
    if (!collider.isSensor() && !collider.hasContactGenerator()) {
      bodies.orientation(index, rotation);
      bodies.position(index, position).add(collider.localPosition(offset).rotate(rotation));
      add(collider.shape(), position, rotation.mul(collider.localRotation(turn)), UNSCALED, color);
    }
  }

  /** Shows what was added, and lets go of the meshes that were not. */
  public void end() {
    for (Model model : models.values()) {
      model.byColor.values().removeIf(batch -> !batch.finish() && batch.removeFromParent());
    }
    models.values().removeIf(model -> model.byColor.isEmpty());
  }

  private Batch newBatch(Mesh mesh, int color) {
    var material = paint(assets, color);
    material.setBoolean("UseInstancing", true);
    var batch = new Batch(mesh, material);
    batch.clear();
    attachChild(batch);
    return batch;
  }
}
