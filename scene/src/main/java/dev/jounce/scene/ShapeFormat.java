package dev.jounce.scene;

import static dev.jounce.scene.JsonValue.words;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A file's {@code shapes}. */
final class ShapeFormat {
  private static final List<String> TYPES =
      words("box sphere capsule cylinder cone hull plane mesh heightField scaled");

  private ShapeFormat() {}

  static List<Shape> read(JsonValue json) {
    var shapes = new ArrayList<Shape>();
    for (int i = 0; i < json.length(); i++) {
      JsonValue each = json.at(i);
      shapes.add(each.build(() -> read(each, shapes)));
    }
    return shapes;
  }

  static List<JsonObject> write(List<Shape> shapes) {
    var earlier = new IdentityHashMap<Shape, Integer>();
    var objects = new ArrayList<JsonObject>();
    for (Shape shape : shapes) {
      objects.add(write(shape, earlier));
      earlier.putIfAbsent(shape, objects.size() - 1);
    }
    return objects;
  }

  private static Shape read(JsonValue json, List<Shape> earlier) {
    return switch (json.get("type").oneOf(TYPES)) {
      case "box" -> {
        float[] half = fields(json, "halfExtents").get("halfExtents").tuple(3).floats();
        yield new Box(half[0], half[1], half[2]);
      }
      case "sphere" -> new Sphere(fields(json, "radius").get("radius").single());
      case "capsule" -> round(json, Capsule::new);
      case "cylinder" -> round(json, Cylinder::new);
      case "cone" -> round(json, Cone::new);
      case "hull" -> new ConvexHull(fields(json, "points").get("points").floats());
      case "plane" -> {
        json.allowOnly(words("type"));
        yield new Plane();
      }
      case "mesh" -> {
        fields(json, "vertices indices materials");
        var mesh = new TriangleMesh(json.get("vertices").floats(), json.get("indices").ints());
        yield json.getOr("materials", numbers -> mesh.withMaterials(numbers.ints()), mesh);
      }
      case "heightField" -> heightField(fields(json, "samples spacing heights materials"));
      default -> {
        float[] scale = fields(json, "shape scale").get("scale").tuple(3).floats();
        Shape base = earlier.get(json.get("shape").index(earlier.size(), "earlier shapes"));
        yield base.scaled(scale[0], scale[1], scale[2]);
      }
    };
  }

  private static Shape round(JsonValue json, BiFunction<Float, Float, Shape> constructor) {
    fields(json, "radius halfHeight");
    return constructor.apply(json.get("radius").single(), json.get("halfHeight").single());
  }

  private static Shape heightField(JsonValue json) {
    int[] samples = json.get("samples").tuple(2).ints();
    float[] spacing = json.get("spacing").tuple(2).floats();
    float[] heights = json.get("heights").floats();
    var field = new HeightField(samples[0], samples[1], heights, spacing[0], spacing[1]);
    return json.getOr("materials", numbers -> field.withMaterials(numbers.ints()), field);
  }

  private static JsonValue fields(JsonValue json, String keys) {
    json.allowOnly(words("type " + keys));
    return json;
  }

  private static JsonObject write(Shape shape, Map<Shape, Integer> earlier) {
    return switch (shape) {
      case Box box ->
          type("box").put("halfExtents", List.of(box.halfX(), box.halfY(), box.halfZ()));
      case Sphere sphere -> type("sphere").put("radius", sphere.radius());
      case Capsule capsule -> round("capsule", capsule.radius(), capsule.halfHeight());
      case Cylinder cylinder -> round("cylinder", cylinder.radius(), cylinder.halfHeight());
      case Cone cone -> round("cone", cone.radius(), cone.halfHeight());
      case ConvexHull hull -> type("hull").put("points", hull.points());
      case Plane _ -> type("plane");
      case TriangleMesh mesh ->
          withMaterials(
              type("mesh").put("vertices", mesh.vertices()).put("indices", mesh.indices()),
              mesh.materials());
      case HeightField field ->
          withMaterials(
              type("heightField")
                  .put("samples", List.of(field.samplesX(), field.samplesZ()))
                  .put("spacing", List.of(field.spacingX(), field.spacingZ()))
                  .put("heights", field.heights()),
              field.materials());
      case ScaledShape scaled -> {
        Integer base = earlier.get(scaled.base());
        if (base == null) {
          throw new IllegalArgumentException(scaled + " must follow its base among the shapes");
        }
        yield type("scaled")
            .put("shape", base)
            .put("scale", List.of(scaled.scaleX(), scaled.scaleY(), scaled.scaleZ()));
      }
      case SupportShape _ ->
          throw new IllegalArgumentException("a scene file cannot hold a support shape");
    };
  }

  private static JsonObject round(String type, float radius, float halfHeight) {
    return type(type).put("radius", radius).put("halfHeight", halfHeight);
  }

  private static JsonObject withMaterials(JsonObject shape, int[] numbers) {
    return Arrays.stream(numbers).allMatch(n -> n == 0) ? shape : shape.put("materials", numbers);
  }

  private static JsonObject type(String type) {
    return new JsonObject().put("type", type);
  }
}
