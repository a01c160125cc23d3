package dev.jounce;

import dev.jounce.shape.SupportFunction;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Plain values for arguments. A tame one is what a game would pass; a wild one is at the edge of
 * some range, or past it.
 */
final class RandomValues {
  private static final double[] EDGES = {
    0,
    1e-44,
    1e-30,
    1e-18,
    1e-9,
    1e-4,
    1e-2,
    100,
    1e3,
    1e4,
    1e6,
    1e9,
    1e12,
    1e18,
    1e24,
    Float.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };
  private static final int[] WHOLE_EDGES = {-1, 0, 7, 12, Integer.MIN_VALUE, Integer.MAX_VALUE};

  private final Random random;

  RandomValues(Random random) {
    this.random = random;
  }

  /** Returns null if the type is not a plain one. */
  Object of(Class<?> type, boolean wild) {
    if (type == Backend.class) {
      return wild ? Backend.OPENCL : Backend.SCALAR; // The others would wait for the JIT.
    }
    if (type.isEnum()) {
      return any(List.of(type.getEnumConstants()));
    }
    return switch (type.getSimpleName()) {
      case "boolean" -> random.nextBoolean();
      case "int" -> whole(wild);
      case "long" -> (long) whole(wild);
      case "float" -> real(wild);
      case "double" -> (double) real(wild);
      case "String" -> any(List.of("", "", "pelvis", "head", "tail"));
      case "Object" -> "user data";
      case "Executor" -> (Executor) Runnable::run;
      case "Vector3dc" -> new Vector3d(vector(wild));
      case "Vector3fc" -> vector(wild);
      case "Quaternionfc" -> new Quaternionf(real(wild), real(wild), real(wild), real(wild));
      case "Matrix3fc" -> new Matrix3f(real(wild), 0, 0, 0, real(wild), 0, 0, 0, real(wild));
      case "Vector3d" -> new Vector3d();
      case "Vector3f" -> new Vector3f();
      case "Quaternionf" -> new Quaternionf();
      case "Matrix3f" -> new Matrix3f();
      case "float[]" -> coordinates(wild);
      case "int[]" -> indices(wild);
      case "short[]" -> shortIndices(wild);
      case "FloatBuffer" ->
          random.nextBoolean() ? FloatBuffer.wrap(coordinates(wild)) : FloatBuffer.allocate(999);
      case "IntBuffer" -> IntBuffer.wrap(indices(wild));
      case "ShortBuffer" -> ShortBuffer.wrap(shortIndices(wild));
      case "SupportFunction" -> ellipsoid(vector(wild));
      default -> null;
    };
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private int whole(boolean wild) {
    return wild
        ? WHOLE_EDGES[random.nextInt(WHOLE_EDGES.length)]
        : random.nextInt(oneIn(2) ? 2 : 5);
  }

  private float real(boolean wild) {
    if (wild && !oneIn(3)) {
      return (float) EDGES[random.nextInt(EDGES.length)] * (oneIn(4) ? -1 : 1);
    }
    return oneIn(8) ? random.nextInt(2) : oneIn(4) ? random.nextFloat(-3, 3) : random.nextFloat();
  }

  private Vector3f vector(boolean wild) {
    return oneIn(3)
        ? new Vector3f().setComponent(random.nextInt(3), real(wild))
        : new Vector3f(real(wild), real(wild), real(wild));
  }

  /** Twelve numbers suit a tetrahedron and a grid of heights; thirty-six, a soup of triangles. */
  private float[] coordinates(boolean wild) {
    float[] numbers = new float[wild && oneIn(3) ? random.nextInt(20) : oneIn(2) ? 12 : 36];
    float scale = wild ? real(true) : 1;
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = scale * real(wild && oneIn(12));
    }
    return numbers;
  }

  private int[] indices(boolean wild) {
    int length = wild && oneIn(3) ? random.nextInt(20) : any(List.of(4, 6, 12));
    return IntStream.range(0, length)
        .map(_ -> wild && oneIn(6) ? whole(true) : random.nextInt(4))
        .toArray();
  }

  private short[] shortIndices(boolean wild) {
    int[] indices = indices(wild);
    short[] shorts = new short[indices.length];
    for (int i = 0; i < shorts.length; i++) {
      shorts[i] = (short) indices[i];
    }
    return shorts;
  }

  private static SupportFunction ellipsoid(Vector3fc radii) {
    return (direction, dest) -> dest.set(direction).mul(radii).normalize().mul(radii);
  }
}
