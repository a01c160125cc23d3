package dev.jounce.scene;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** A JSON value that knows its place in the file, and names it in every complaint. */
final class JsonValue {
  private static final int LONGEST_QUOTE = 40;

  private final JsonNode node;
  private final @Nullable JsonValue parent;

  /** A key or an index. */
  private final Object step;

  JsonValue(JsonNode root) {
    this(root, null, "");
  }

  private JsonValue(JsonNode node, @Nullable JsonValue parent, Object step) {
    this.node = node;
    this.parent = parent;
    this.step = step;
  }

  static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  /** A constant's name in a file: {@code sixAxis} for {@code SIX_AXIS}. */
  static String nameOf(Enum<?> constant) {
    String name = constant.name();
    var text = new StringBuilder(name.toLowerCase(Locale.ROOT));
    for (int at = name.lastIndexOf('_'); at >= 0; at = name.lastIndexOf('_', at - 1)) {
      text.replace(at, at + 2, name.substring(at + 1, at + 2));
    }
    return text.toString();
  }

  boolean isNull() {
    return node.isNull();
  }

  boolean has(String key) {
    expect(node.isObject(), "an object");
    return node.has(key);
  }

  JsonValue get(String key) {
    if (!has(key)) {
      throw error("the key " + quote(key) + " is missing");
    }
    return new JsonValue(node.path(key), this, key);
  }

  <T> T getOr(String key, Function<JsonValue, T> read, T fallback) {
    return has(key) ? read.apply(get(key)) : fallback;
  }

  <T> @Nullable T find(String key, Function<JsonValue, T> read) {
    return has(key) ? read.apply(get(key)) : null;
  }

  void allowOneOf(String key, String other) {
    if (has(key) && has(other)) {
      throw error("give either " + quote(key) + " or " + quote(other) + ", not both");
    }
  }

  void allowOnly(List<String> keys) {
    expect(node.isObject(), "an object");
    for (String key : node.propertyNames()) {
      if (!keys.contains(key)) {
        throw error("unknown key " + quote(key) + "; the keys are " + String.join(", ", keys));
      }
    }
  }

  boolean bool() {
    expect(node.isBoolean(), "true or false");
    return node.booleanValue();
  }

  String string() {
    expect(node.isString(), "a string");
    return node.stringValue();
  }

  String oneOf(List<String> words) {
    if (!words.contains(string())) {
      throw unexpected("one of " + String.join(", ", words));
    }
    return string();
  }

  <E extends Enum<E>> E constant(List<E> constants) {
    List<String> names = constants.stream().map(JsonValue::nameOf).toList();
    return constants.get(names.indexOf(oneOf(names)));
  }

  double number() {
    expect(node.isNumber(), "a number");
    double value = node.numberValue().doubleValue();
    expect(Math.abs(value) <= Float.MAX_VALUE, "a number within 3.4e38 of 0");
    return value;
  }

  int integer() {
    double value = number();
    expect(value == (int) value, "a whole number within 2147483647 of 0");
    return (int) value;
  }

  float single() {
    return (float) number();
  }

  /** An upper bound, or infinity for null. */
  float bound() {
    return isNull() ? Float.POSITIVE_INFINITY : single();
  }

  /** All 64 bits of a signed or unsigned number. */
  long bits() {
    String expected = "a whole number of at most 64 bits, in plain digits";
    if (!node.isIntegralNumber()) {
      // A number with a point or an exponent has been rounded to 53 bits by now.
      double value = number();
      expect(value == Math.rint(value) && Math.abs(value) < 0x1p53, expected);
      return (long) value;
    }
    BigInteger value = node.bigIntegerValue();
    expect(value.bitLength() <= (value.signum() < 0 ? 63 : 64), expected);
    return value.longValue();
  }

  int index(int count, String counted) {
    int value = integer();
    if (value < 0 || value >= count) {
      throw error(Rules.outOfRange(value, count, counted));
    }
    return value;
  }

  float[] floats() {
    float[] values = new float[length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = at(i).single();
    }
    return values;
  }

  int[] ints() {
    return IntStream.range(0, length()).map(i -> at(i).integer()).toArray();
  }

  Vector vector() {
    return new Vector(tuple(3).at(0).number(), at(1).number(), at(2).number());
  }

  /** This object's {@code position} and {@code rotation}. */
  Pose pose() {
    return new Pose(
        getOr("position", JsonValue::vector, Vector.ZERO),
        getOr("rotation", JsonValue::rotation, Rotation.IDENTITY).normalised());
  }

  private Rotation rotation() {
    return new Rotation(tuple(4).at(0).number(), at(1).number(), at(2).number(), at(3).number());
  }

  <T> List<T> list(Function<JsonValue, T> read) {
    var values = new ArrayList<T>(length());
    for (int i = 0; i < node.size(); i++) {
      values.add(read.apply(at(i)));
    }
    return values;
  }

  /** Requires an array of this many values. */
  JsonValue tuple(int count) {
    if (length() != count) {
      throw error("expected " + count + " values, but found " + length());
    }
    return this;
  }

  JsonValue at(int index) {
    return new JsonValue(node.path(index), this, index);
  }

  int length() {
    expect(node.isArray(), "an array");
    return node.size();
  }

  /** Makes something from this value, naming its place if that breaks a rule. */
  <T> T build(Supplier<T> constructor) {
    try {
      return constructor.get();
    } catch (PlacedException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  IllegalArgumentException error(String cause) {
    return new PlacedException(parent == null ? cause : place() + ": " + cause);
  }

  private void expect(boolean holds, String expected) {
    if (!holds) {
      throw unexpected(expected);
    }
  }

  private IllegalArgumentException unexpected(String expected) {
    return error("expected " + expected + ", but found " + describe());
  }

  private String describe() {
    return switch (node.getNodeType()) {
      case ARRAY -> "an array";
      case OBJECT -> "an object";
      case MISSING -> "nothing";
      case NUMBER -> shorten(node.numberValue().toString());
      default -> shorten(node.toString());
    };
  }

  private String place() {
    if (parent == null) {
      return "";
    }
    String above = parent.place();
    if (step instanceof Integer) {
      return above + "[" + step + "]";
    }
    return above.isEmpty() ? step.toString() : above + "." + step;
  }

  private static String quote(String text) {
    return shorten(StringNode.valueOf(text).toString());
  }

  private static String shorten(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }

  private static final class PlacedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    PlacedException(String message) {
      super(message);
    }
  }
}
