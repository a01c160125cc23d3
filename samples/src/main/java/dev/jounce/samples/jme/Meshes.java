package dev.jounce.samples.jme;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.jounce.shape.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns shapes into meshes. */
final class Meshes {
  /** The cosine of 35°. Faces that meet at less are shaded as one curved surface. */
  private static final float SMOOTH = 0.82f;

  private Meshes() {}

  static Mesh of(Shape shape) {
    float[] points = shape.triangles();
    var corners = new Vector3f[points.length / 3];
    Arrays.setAll(corners, i -> new Vector3f(points[3 * i], points[3 * i + 1], points[3 * i + 2]));
    var faces = new Vector3f[corners.length / 3];
    Arrays.setAll(
        faces, i -> FastMath.computeNormal(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]));
    Map<Vector3f, List<Vector3f>> around = new HashMap<>();
    for (int i = 0; i < corners.length; i++) {
      around.computeIfAbsent(corners[i], _ -> new ArrayList<>()).add(faces[i / 3]);
    }
    var normals = new Vector3f[corners.length];
    Arrays.setAll(normals, i -> blend(faces[i / 3], around.getOrDefault(corners[i], List.of())));

    var mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, points);
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, BufferUtils.createFloatBuffer(normals));
    mesh.updateBound();
    return mesh;
  }

  private static Vector3f blend(Vector3f face, List<Vector3f> neighbours) {
    var sum = new Vector3f();
    neighbours.stream().filter(other -> other.dot(face) > SMOOTH).forEach(sum::addLocal);
    return sum.normalizeLocal();
  }
}
