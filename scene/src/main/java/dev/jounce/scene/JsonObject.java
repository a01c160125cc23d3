package dev.jounce.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys of a JSON object that is being written, in order. */
final class JsonObject {
  final Map<String, @Nullable Object> map = new LinkedHashMap<>();

  JsonObject put(String key, @Nullable Object value) {
    map.put(key, plain(value));
    return this;
  }

  JsonObject putUnless(String key, @Nullable Object value, @Nullable Object fallback) {
    return Objects.equals(value, fallback) ? this : put(key, value);
  }

  JsonObject put(Pose pose) {
    return putUnless("position", pose.position(), Vector.ZERO)
        .putUnless("rotation", pose.rotation(), Rotation.IDENTITY);
  }

  JsonObject putAll(JsonObject other) {
    map.putAll(other.map);
    return this;
  }

  private static @Nullable Object plain(@Nullable Object value) {
    return switch (value) {
      case Vector v -> new double[] {v.x(), v.y(), v.z()};
      case Rotation q -> new double[] {q.x(), q.y(), q.z(), q.w()};
      case Enum<?> constant -> JsonValue.nameOf(constant);
      case JsonObject object -> object.map;
      case List<?> list -> list.stream().map(JsonObject::plain).toList();
      case Float bound when bound.isInfinite() -> null;
      case null, default -> value;
    };
  }
}
