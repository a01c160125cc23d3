package dev.jounce.ecs.physics;

import dev.jounce.ecs.streaming.Decoder;
import dev.jounce.ecs.streaming.Encoder;
import dev.jounce.shape.Box;
import dev.jounce.shape.Capsule;
import dev.jounce.shape.Cone;
import dev.jounce.shape.ConvexHull;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Plane;
import dev.jounce.shape.ScaledShape;
import dev.jounce.shape.Shape;
import dev.jounce.shape.Sphere;
import dev.jounce.shape.SupportShape;
import dev.jounce.shape.TriangleMesh;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** A shape in a subscene file: a name, and the arguments that make it again. */
final class ShapeCodec {
  /** The other shapes' constructors check their own arrays. */
  private static final Map<String, Integer> VALUE_COUNTS =
      Map.of(
          "sphere", 1, "box", 3, "capsule", 2, "cylinder", 2, "cone", 2, "plane", 0, "scaled", 3);

  private ShapeCodec() {}

  /** A scaled shape's base must have a number already. */
  static void write(Shape shape, ToIntFunction<Shape> numbers, Encoder out) {
    switch (shape) {
      case Sphere sphere -> begin(out, "sphere", sphere.radius());
      case Box box -> begin(out, "box", box.halfX(), box.halfY(), box.halfZ());
      case Capsule capsule -> begin(out, "capsule", capsule.radius(), capsule.halfHeight());
      case Cylinder cylinder -> begin(out, "cylinder", cylinder.radius(), cylinder.halfHeight());
      case Cone cone -> begin(out, "cone", cone.radius(), cone.halfHeight());
      case Plane _ -> begin(out, "plane");
      case ConvexHull hull -> begin(out, "hull", readablePoints(hull));
      case TriangleMesh mesh -> {
        begin(out, "mesh", mesh.vertices());
        out.putInts(mesh.indices());
        out.putInts(mesh.materials());
      }
      case HeightField field -> {
        begin(out, "heights", field.heights());
        out.reserve(16)
            .putInt(field.samplesX())
            .putInt(field.samplesZ())
            .putFloat(field.spacingX())
            .putFloat(field.spacingZ());
        out.putInts(field.materials());
      }
      case ScaledShape scaled -> {
        begin(out, "scaled", scaled.scaleX(), scaled.scaleY(), scaled.scaleZ());
        out.putInt(numbers.applyAsInt(scaled.base()));
      }
      case SupportShape _ ->
          throw new IllegalArgumentException("a support shape is code, so no file can hold it");
    }
  }

  static Shape read(List<Shape> earlier, Decoder in) {
    String name = in.string();
    float[] values = in.floats();
    int expected = VALUE_COUNTS.getOrDefault(name, values.length);
    if (values.length != expected) {
      throw new IllegalArgumentException(
          "a %s has %s values, but should have %s".formatted(name, values.length, expected));
    }
    ByteBuffer bytes = in.bytes();
    return switch (name) {
      case "sphere" -> new Sphere(values[0]);
      case "box" -> new Box(values[0], values[1], values[2]);
      case "capsule" -> new Capsule(values[0], values[1]);
      case "cylinder" -> new Cylinder(values[0], values[1]);
      case "cone" -> new Cone(values[0], values[1]);
      case "plane" -> new Plane();
      case "hull" -> new ConvexHull(values);
      case "mesh" -> new TriangleMesh(values, in.ints()).withMaterials(in.ints());
      case "heights" ->
          new HeightField(
                  bytes.getInt(), bytes.getInt(), values, bytes.getFloat(), bytes.getFloat())
              .withMaterials(in.ints());
      case "scaled" -> in.pick(earlier).scaled(values[0], values[1], values[2]);
      default -> throw new IllegalArgumentException("it holds an unknown shape, " + name);
    };
  }

  /** Scaling can leave a hull too flat to be built again from its points. */
  private static float[] readablePoints(ConvexHull hull) {
    try {
      var _ = new ConvexHull(hull.points());
      return hull.points();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(hull + " is too flat for a file: " + e.getMessage(), e);
    }
  }

  private static void begin(Encoder out, String name, float... values) {
    out.putString(name);
    out.putFloats(values);
  }
}
