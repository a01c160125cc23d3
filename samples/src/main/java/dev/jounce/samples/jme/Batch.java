package dev.jounce.samples.jme;

import com.jme3.bounding.BoundingBox;
import com.jme3.renderer.Camera;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Copies of one mesh in one material, drawn with one call from a buffer of matrices. */
final class Batch extends InstancedGeometry {
  private static final int FLOATS = 16;

  private final VertexBuffer[] instances = {new VertexBuffer(VertexBuffer.Type.InstanceData)};
  private final Matrix4f matrix = new Matrix4f();
  private final Vector3f least = new Vector3f();
  private final Vector3f most = new Vector3f();
  private final Vector3f corner = new Vector3f();
  private final Vector3f opposite = new Vector3f();
  private final BoundingBox bounds = new BoundingBox();
  private FloatBuffer data = BufferUtils.createFloatBuffer(FLOATS);
  private int count;

  Batch(Mesh mesh, com.jme3.material.Material material) {
    super("batch");
    setMesh(mesh);
    setMaterial(material);
    instances[0].setInstanced(true);
    instances[0].setupData(VertexBuffer.Usage.Stream, FLOATS, VertexBuffer.Format.Float, data);
  }

  void clear() {
    count = 0;
    data.clear();
    least.set(Float.MAX_VALUE);
    most.set(-Float.MAX_VALUE);
  }

  void add(Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
    if (!data.hasRemaining()) {
      data = BufferUtils.createFloatBuffer(2 * data.capacity()).put(data.flip());
    }
    Matrix4f m = matrix.translationRotateScale(position, rotation, scale);
    // jME reads the inverse rotation, which it turns normals by, from the matrix's last row.
    data.put(m.m00()).put(m.m01()).put(m.m02()).put(-rotation.x());
    data.put(m.m10()).put(m.m11()).put(m.m12()).put(-rotation.y());
    data.put(m.m20()).put(m.m21()).put(m.m22()).put(-rotation.z());
    data.put(m.m30()).put(m.m31()).put(m.m32()).put(rotation.w());
    count++;

    var box = (BoundingBox) getMesh().getBound();
    opposite.set(box.getCenter().x, box.getCenter().y, box.getCenter().z);
    opposite.sub(box.getXExtent(), box.getYExtent(), box.getZExtent(), corner);
    opposite.add(box.getXExtent(), box.getYExtent(), box.getZExtent());
    m.transformAab(corner, opposite, corner, opposite);
    least.min(corner);
    most.max(opposite);
  }

  /** Sends what was added since {@link #clear}, and says whether there was anything. */
  boolean finish() {
    if (count == 0) {
      return false;
    }
    instances[0].updateData(data.flip());
    bounds.setCenter((least.x + most.x) / 2, (least.y + most.y) / 2, (least.z + most.z) / 2);
    bounds.setXExtent((most.x - least.x) / 2);
    bounds.setYExtent((most.y - least.y) / 2);
    bounds.setZExtent((most.z - least.z) / 2);
    setBoundRefresh();
    return true;
  }

  @Override
  public int getNumVisibleInstances() {
    return count;
  }

  @Override
  public VertexBuffer[] getAllInstanceData() {
    return instances;
  }

  @Override
  protected void updateWorldBound() {
    refreshFlags &= ~RF_BOUND;
    worldBound = bounds;
  }

  @Override
  public boolean checkCulling(Camera camera) {
    return true;
  }
}
