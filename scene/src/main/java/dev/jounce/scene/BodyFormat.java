package dev.jounce.scene;

import static dev.jounce.scene.JsonValue.words;

import dev.jounce.Filter;
import dev.jounce.Lock;
import dev.jounce.Material;
import dev.jounce.MotionType;
import dev.jounce.scene.SceneBody.Traits;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** One of a file's {@code bodies}. */
final class BodyFormat {
  private static final String SURFACE = "friction restitution rollingResistance surfaceVelocity";

  /** The keys of a collider that a body may have too, for its shape or as defaults. */
  private static final String SHARED = SURFACE + " materials density filter sensor hitSpeed";

  private static final List<String> MATERIAL_KEYS = words(SURFACE);
  private static final List<String> FILTER_KEYS = words("category mask group");
  private static final List<String> COLLIDER_KEYS = words("shape position rotation mass " + SHARED);
  private static final List<String> BODY_KEYS =
      words(
          "shape colliders motion position rotation linearVelocity angularVelocity linearDamping"
              + " angularDamping gravityScale locks continuous asleep mass centerOfMass inertia"
              + " userId "
              + SHARED);
  private static final List<MotionType> MOTIONS = List.of(MotionType.values());
  private static final List<Lock> LOCKS = List.of(Lock.values());

  private BodyFormat() {}

  static SceneBody read(JsonValue json) {
    json.allowOnly(BODY_KEYS);
    json.allowOneOf("shape", "colliders");
    // Material numbers belong to one shape.
    json.allowOneOf("materials", "colliders");
    return json.build(
        () ->
            new SceneBody(
                json.getOr("motion", v -> v.constant(MOTIONS), MotionType.DYNAMIC),
                json.pose(),
                json.getOr("linearVelocity", JsonValue::vector, Vector.ZERO),
                json.getOr("angularVelocity", JsonValue::vector, Vector.ZERO),
                colliders(json),
                traits(json),
                json.getOr("userId", v -> OptionalLong.of(v.bits()), OptionalLong.empty())));
  }

  static JsonObject write(SceneBody body) {
    var json = new JsonObject();
    List<SceneCollider> colliders = body.colliders();
    if (colliders.size() == 1
        && body.collider().offset().equals(Pose.IDENTITY)
        && body.collider().mass() == 0) {
      json.putAll(write(body.collider()));
    } else {
      json.put("colliders", colliders.stream().map(BodyFormat::write).toList());
    }
    Traits traits = body.traits();
    json.putUnless("motion", body.motion(), MotionType.DYNAMIC)
        .put(body.pose())
        .putUnless("linearVelocity", body.linearVelocity(), Vector.ZERO)
        .putUnless("angularVelocity", body.angularVelocity(), Vector.ZERO)
        .putUnless("linearDamping", traits.linearDamping(), 0f)
        .putUnless("angularDamping", traits.angularDamping(), 0f)
        .putUnless("gravityScale", traits.gravityScale(), 1f)
        .putUnless("locks", traits.locks().stream().sorted().toList(), List.of())
        .putUnless("continuous", traits.continuous(), false)
        .putUnless("asleep", traits.asleep(), false)
        .putUnless("mass", traits.mass(), 0.0)
        .putUnless("centerOfMass", traits.centerOfMass(), null)
        .putUnless("inertia", traits.inertia(), null);
    body.userId().ifPresent(id -> json.put("userId", id));
    return json;
  }

  private static Traits traits(JsonValue json) {
    return new Traits(
        json.getOr("linearDamping", JsonValue::single, 0f),
        json.getOr("angularDamping", JsonValue::single, 0f),
        json.getOr("gravityScale", JsonValue::single, 1f),
        json.getOr("locks", v -> Set.copyOf(v.list(lock -> lock.constant(LOCKS))), Set.of()),
        json.getOr("continuous", JsonValue::bool, false),
        json.getOr("asleep", JsonValue::bool, false),
        mass(json),
        json.find("centerOfMass", JsonValue::vector),
        json.find("inertia", v -> v.tuple(9).list(JsonValue::single)));
  }

  /** In a record 0 means that no mass is set, which a file says by leaving the key out. */
  private static double mass(JsonValue json) {
    double mass = json.getOr("mass", JsonValue::number, 0.0);
    Rules.require(mass > 0 || !json.has("mass"), "mass", "positive", mass);
    return mass;
  }

  private static List<SceneCollider> colliders(JsonValue body) {
    if (!body.has("colliders")) {
      return List.of(
          inherit(body, SceneCollider.of(0), body.get("shape").integer(), Pose.IDENTITY, 0));
    }
    SceneCollider shared = inherit(body, SceneCollider.of(0), 0, Pose.IDENTITY, 0);
    return body.get("colliders")
        .list(
            json -> {
              json.allowOnly(COLLIDER_KEYS);
              return json.build(
                  () ->
                      inherit(json, shared, json.get("shape").integer(), json.pose(), mass(json)));
            });
  }

  private static SceneCollider inherit(
      JsonValue json, SceneCollider base, int shape, Pose offset, double mass) {
    Material material = material(json, base.material());
    List<Material> materials =
        json.has("materials")
            ? json.get("materials").list(each -> listedMaterial(each, material))
            : List.of(material);
    Rules.require(!materials.isEmpty(), "the number of materials", "at least 1", 0);
    return new SceneCollider(
        shape,
        offset,
        materials,
        json.getOr("filter", v -> filter(v, base.filter()), base.filter()),
        json.getOr("sensor", JsonValue::bool, base.sensor()),
        json.getOr("density", JsonValue::single, base.density()),
        mass,
        json.getOr("hitSpeed", JsonValue::bound, base.hitSpeed()));
  }

  private static Material listedMaterial(JsonValue json, Material base) {
    json.allowOnly(MATERIAL_KEYS);
    return json.build(() -> material(json, base));
  }

  private static Material material(JsonValue json, Material base) {
    float[] velocity = {base.surfaceVelocityX(), base.surfaceVelocityY(), base.surfaceVelocityZ()};
    velocity = json.getOr("surfaceVelocity", v -> v.tuple(3).floats(), velocity);
    return new Material(
        json.getOr("friction", JsonValue::single, base.friction()),
        json.getOr("restitution", JsonValue::single, base.restitution()),
        json.getOr("rollingResistance", JsonValue::single, base.rollingResistance()),
        velocity[0],
        velocity[1],
        velocity[2]);
  }

  private static Filter filter(JsonValue json, Filter base) {
    json.allowOnly(FILTER_KEYS);
    return new Filter(
        json.getOr("category", JsonValue::bits, base.category()),
        json.getOr("mask", JsonValue::bits, base.mask()),
        json.getOr("group", JsonValue::integer, base.group()));
  }

  private static JsonObject write(SceneCollider collider) {
    var json = new JsonObject().put("shape", collider.shape()).put(collider.offset());
    if (collider.materials().size() == 1) {
      json.putAll(write(collider.material()));
    } else {
      json.put("materials", collider.materials().stream().map(BodyFormat::write).toList());
    }
    Filter filter = collider.filter();
    if (!filter.equals(Filter.DEFAULT)) {
      json.put(
          "filter",
          new JsonObject()
              .put("category", filter.category())
              .put("mask", filter.mask())
              .putUnless("group", filter.group(), 0));
    }
    return json.putUnless("sensor", collider.sensor(), false)
        .putUnless("density", collider.density(), SceneCollider.DENSITY)
        .putUnless("mass", collider.mass(), 0.0)
        .putUnless("hitSpeed", collider.hitSpeed(), Float.POSITIVE_INFINITY);
  }

  private static JsonObject write(Material material) {
    return new JsonObject()
        .putUnless("friction", material.friction(), SceneCollider.MATERIAL.friction())
        .putUnless("restitution", material.restitution(), 0f)
        .putUnless("rollingResistance", material.rollingResistance(), 0f)
        .putUnless(
            "surfaceVelocity",
            List.of(
                material.surfaceVelocityX(),
                material.surfaceVelocityY(),
                material.surfaceVelocityZ()),
            List.of(0f, 0f, 0f));
  }
}
