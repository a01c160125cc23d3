package dev.jounce.samples.view;

import com.jme3.asset.AssetManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.jounce.samples.demo.Canvas;
import dev.jounce.samples.jme.ShapeNode;
import dev.jounce.shape.Shape;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The viewer's canvas. Lines and loose triangles become meshes that are rebuilt in each frame. */
final class Sketch implements Canvas {
  /** The lines or the triangles of one colour. */
  private static final class Strokes {
    final Geometry geometry = new Geometry("strokes", new Mesh());
    FloatBuffer positions = BufferUtils.createFloatBuffer(18);
    FloatBuffer normals = BufferUtils.createFloatBuffer(18);

    void add(Vector3dc point, Vector3dc normal) {
      if (!positions.hasRemaining()) {
        positions = BufferUtils.createFloatBuffer(2 * positions.capacity()).put(positions.flip());
        normals = BufferUtils.createFloatBuffer(2 * normals.capacity()).put(normals.flip());
      }
      positions.put((float) point.x()).put((float) point.y()).put((float) point.z());
      normals.put((float) normal.x()).put((float) normal.y()).put((float) normal.z());
    }

    boolean finish() {
      Mesh mesh = geometry.getMesh();
      mesh.setBuffer(VertexBuffer.Type.Position, 3, positions.flip());
      mesh.setBuffer(VertexBuffer.Type.Normal, 3, normals.flip());
      mesh.updateCounts();
      geometry.updateModelBound();
      return positions.limit() > 0;
    }
  }

  private record Pen(int color, boolean filled) {}

  final ShapeNode shapes;
  private final AssetManager assets;
  private final Map<Pen, Strokes> strokes = new HashMap<>();
  private final Vector3d normal = new Vector3d();
  private final Vector3d point = new Vector3d();

  Sketch(AssetManager assets) {
    this.assets = assets;
    shapes = new ShapeNode(assets);
  }

  void begin() {
    shapes.begin();
    for (Strokes each : strokes.values()) {
      each.positions.clear();
      each.normals.clear();
    }
  }

  void end() {
    shapes.end();
    strokes.values().removeIf(each -> !each.finish() && each.geometry.removeFromParent());
  }

  @Override
  public void solid(
      Shape shape, Vector3dc position, Quaternionfc rotation, Vector3fc scale, int color) {
    shapes.add(shape, position, rotation, scale, color);
  }

  @Override
  public void line(Vector3dc from, Vector3dc to, int color) {
    add(new Pen(color, false), from, to);
  }

  @Override
  public void triangle(Vector3dc a, Vector3dc b, Vector3dc c, int color) {
    b.sub(a, normal).cross(c.sub(a, point)).normalize();
    add(new Pen(color, true), a, b, c);
  }

  private void add(Pen pen, Vector3dc... corners) {
    Strokes target = strokes.computeIfAbsent(pen, this::newStrokes);
    for (Vector3dc corner : corners) {
      target.add(corner.sub(shapes.origin, point), normal);
    }
  }

  private Strokes newStrokes(Pen pen) {
    var made = new Strokes();
    Geometry geometry = made.geometry;
    if (pen.filled) {
      geometry.setMaterial(ShapeNode.paint(assets, pen.color));
    } else {
      geometry.setMaterial(
          new com.jme3.material.Material(assets, "Common/MatDefs/Misc/Unshaded.j3md"));
      geometry.getMaterial().setColor("Color", ShapeNode.rgb(pen.color));
      // Contacts and joints lie inside bodies, so lines are drawn over everything.
      geometry.getMaterial().getAdditionalRenderState().setDepthTest(false);
      geometry.setQueueBucket(RenderQueue.Bucket.Translucent);
      geometry.setShadowMode(RenderQueue.ShadowMode.Off);
      geometry.getMesh().setMode(Mesh.Mode.Lines);
    }
    shapes.attachChild(geometry);
    return made;
  }
}
