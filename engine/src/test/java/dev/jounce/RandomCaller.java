package dev.jounce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.PublicApi.Call;
import dev.jounce.shape.HeightField;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Calls anything in the {@link PublicApi} in any order, also from inside callbacks. What calls
 * return serves as arguments later, by when it may be stale or belong to another world.
 *
 * <p>After each call the worlds must be valid, and what it returned must not be NaN. If it throws,
 * that must be a deliberate refusal, and the worlds must be as they were.
 */
final class RandomCaller implements AutoCloseable {
  /** What a callback throws. */
  private static final class Mishap extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** How deep calls may nest, to make each other's arguments and in callbacks. */
  private static final int MAX_DEPTH = 6;

  /** Callbacks run very often, and would crowd out all else. */
  private static final int MAX_CALLS_IN_A_MOVE = 16;

  private static final int KEPT_OF_A_TYPE = 6;

  /** The calls that were carried out at least once. */
  final Set<Call> accepted = new HashSet<>();

  /** By their numbers, the calls that were refused without having run a callback. */
  private final BitSet refused = new BitSet();

  /** A digest of the worlds after each move. */
  private final List<Long> history = new ArrayList<>();

  /**
   * Whether filters keep to their answers. Caches decide how often they are asked, and in what
   * order.
   */
  final boolean replayable;

  private int calls;

  private final Random random;
  private final RandomValues values;
  private final RandomCaller earlier;

  /** One in so many arguments is wild. */
  private final int wildness;

  private final List<RandomPlayer> players = new ArrayList<>();
  private final List<WatchedWorld> worlds = new ArrayList<>();
  private final Map<Class<?>, List<Object>> kept = new HashMap<>();
  private int firstOfMove;
  private int depth;
  private int callbacks;
  private boolean onDetour;

  /**
   * Makes a caller. Given an earlier one of the same seed, it leaves out the calls that were
   * refused there, and takes detours that it rolls back. Neither may make any difference.
   */
  RandomCaller(long seed, RandomCaller earlier) {
    this.earlier = earlier;
    random = new Random(seed);
    values = new RandomValues(random);
    replayable = seed % 2 == 0;
    wildness = values.any(List.of(2, 5, 20));
    for (int i = 0; i < 2; i++) {
      int bodies = values.oneIn(4) ? 40 : 80;
      WorldBuilder settings =
          WorldFixture.settings().capacity(bodies, values.oneIn(4) ? 40 : 600, bodies);

      players.add(new RandomPlayer(random.nextLong(), settings));
      keep(players.getLast().world);
    }
    Stream.of(
            WorldFixture.grid(2, 1, 3),
            new HeightField(3, 4, new float[12], 2, 2),
            VehicleDef.car(1, 1, -0.3f))
        .forEach(this::keep);
  }

  void move() {
    firstOfMove = calls;
    if (values.oneIn(60)) {
      rollBack(random.nextLong());
    } else if (values.oneIn(6)) {
      attempt(PublicApi.STEP, new Object[] {anyWorld(), WorldFixture.STEP}, false);
    } else {
      call(values.any(values.oneIn(2) ? PublicApi.COMMANDS : PublicApi.CALLS), null);
    }
    history.add(digest());
    if (earlier != null) {
      assertEquals(
          earlier.history.get(history.size() - 1),
          history.getLast(),
          () -> "the replay differs after " + calls + " calls");
    }
  }

  int moves() {
    return history.size();
  }

  @Override
  public void close() {
    worlds.forEach(each -> each.world.close());
  }

  private void rollBack(long seed) {
    WatchedWorld home = worlds.getFirst();
    if (home.world.isClosed()) {
      return;
    }
    Snapshot snapshot = home.world.snapshot(new Snapshot());
    onDetour = true;
    for (int i = 0; earlier != null && i < 6; i++) {
      home.restored();
      try {
        players.getFirst().move(seed + i);
      } catch (IllegalArgumentException | IllegalStateException refusal) {
        break; // The player expects room, and bodies that are near each other.
      }
    }
    onDetour = false;
    home.world.restore(snapshot);
    home.restored();
  }

  /** Returns the result, or null if there is none. A receiver of null stands for any. */
  private Object call(Call call, Object receiver) {
    if (depth == MAX_DEPTH || calls - firstOfMove > MAX_CALLS_IN_A_MOVE) {
      return null;
    }
    // A closed world has little more to show.
    if (call.isNamed("close") && !values.oneIn(30)) {
      return null;
    }
    depth++;
    try {
      Object[] inputs = new Object[call.inputs().size()];
      boolean anyWild = false;
      for (int i = 0; i < inputs.length; i++) {
        Type type = call.inputs().get(i);
        boolean isReceiver = i == 0 && call.hasReceiver();
        boolean wild = !isReceiver && values.oneIn(wildness);
        anyWild |= wild;
        inputs[i] = isReceiver && receiver != null ? receiver : argument(type, wild);
        if (inputs[i] == null && !wild) {
          return null;
        }
      }
      return attempt(call, inputs, anyWild);
    } finally {
      depth--;
    }
  }

  private Object attempt(Call call, Object[] inputs, boolean anyWild) {
    int number = calls++;
    if (earlier != null && earlier.refused.get(number)) {
      return null;
    }
    long before = digest();
    int callbacksBefore = callbacks;
    try {
      Object result = null;
      try {
        result = call.invoke(inputs);
        accepted.add(call);
        assertTrue(
            anyWild || call.member().getDeclaringClass().isRecord() || !isNan(result), "NaN");
        keep(result);
        if (call.isNamed("restore")) {
          worlds.stream().filter(each -> each.world == inputs[0]).forEach(WatchedWorld::restored);
        }
      } catch (InvocationTargetException thrown) {
        requireDeliberate(thrown.getCause(), anyWild);
        boolean stepBegan =
            thrown.getCause() instanceof CapacityException
                && (call.isNamed("step") || call.isNamed("update"));
        if (callbacks == callbacksBefore && !stepBegan) {
          assertEquals(before, digest(), () -> "changed by a call that threw " + thrown.getCause());
          refused.set(number);
        }
      }
      worlds.forEach(WatchedWorld::check);
      return result;
    } catch (AssertionError | ReflectiveOperationException | RuntimeException e) {
      throw new AssertionError(
          "call " + number + ", " + call + " with " + Arrays.deepToString(inputs), e);
    }
  }

  /** An index out of an array's bounds, for one, is an accident. */
  private static void requireDeliberate(Throwable thrown, boolean anyWild) {
    boolean deliberate =
        switch (thrown) {
          case Mishap _ -> true;
          case NullPointerException _ ->
              anyWild && String.valueOf(thrown.getMessage()).endsWith(" must not be null");
          case IllegalArgumentException _,
              IllegalStateException _,
              UnsupportedOperationException _ ->
              thrown.getStackTrace()[0].getClassName().startsWith("dev.jounce");
          default ->
              thrown.getClass() == IndexOutOfBoundsException.class
                  && thrown.getMessage().startsWith("Index");
        };
    if (!deliberate) {
      throw new AssertionError("an accident", thrown);
    }
  }

  private static boolean isNan(Object result) {
    return switch (result) {
      case Number number -> Double.isNaN(number.doubleValue());
      case Vector3d v -> !v.isFinite();
      case Vector3f v -> !v.isFinite();
      case Quaternionf q -> !q.isFinite();
      case Matrix3f m -> !m.isFinite();
      case null, default -> false;
    };
  }

  private Object argument(Type generic, boolean wild) {
    Class<?> type = rawType(generic);
    if (wild && !type.isPrimitive() && values.oneIn(6)) {
      return null;
    }
    Object plain = values.of(type, wild);
    if (plain != null) {
      return plain;
    }
    if (type.isArray()) {
      List<Object> items = several(type.componentType(), wild);
      return items.toArray((Object[]) Array.newInstance(type.componentType(), 0));
    }
    if (Collection.class.isAssignableFrom(type)) {
      List<Object> items = several(((ParameterizedType) generic).getActualTypeArguments()[0], wild);
      return type == Set.class ? new HashSet<>(items) : items;
    }
    return type.isInterface() ? callback(type) : object(type, wild);
  }

  private List<Object> several(Type type, boolean wild) {
    List<Object> items = new ArrayList<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      items.add(argument(type, wild && values.oneIn(2)));
    }
    items.removeIf(item -> item == null && !wild);
    return items;
  }

  private Object object(Class<?> type, boolean wild) {
    if (type == World.class) {
      return anyWorld();
    }
    List<?> live = wild || values.oneIn(8) ? List.of() : worlds.getFirst().live(type);
    if (!live.isEmpty()) {
      return values.any(live);
    }
    List<Object> old = kept.getOrDefault(type, List.of());
    List<Call> makers = PublicApi.makersOf(type);
    Object made =
        !makers.isEmpty() && (old.isEmpty() || values.oneIn(2))
            ? call(values.any(makers), null)
            : null;
    return made != null || old.isEmpty() ? made : values.any(old);
  }

  private World anyWorld() {
    return (values.oneIn(10) ? values.any(worlds) : worlds.getFirst()).world;
  }

  /** A callback that uses what it is given, makes any other call, or throws. */
  private Object callback(Class<?> type) {
    return Proxy.newProxyInstance(
        getClass().getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, given) -> {
          if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? proxy == given[0] : method.invoke(type);
          }
          if (onDetour) {
            return true;
          }
          callbacks++;
          if (replayable && method.getReturnType() == boolean.class) {
            return (Arrays.toString(given).hashCode() & 7) > 0;
          }
          List<Call> methods = PublicApi.methodsOf(given[0].getClass());
          while (!methods.isEmpty() && !values.oneIn(type == RowSource.class ? 5 : 2)) {
            keep(given[0]);
            call(values.any(methods), given[0]);
          }
          if (values.oneIn(type == DebugDraw.class ? 500 : 6)) {
            call(values.any(PublicApi.CALLS), null);
          }
          if (values.oneIn(1000)) {
            throw new Mishap();
          }
          return method.getReturnType() == boolean.class ? !values.oneIn(8) : null;
        });
  }

  private void keep(Object result) {
    if (result instanceof World world) {
      worlds.add(new WatchedWorld(world));
    }
    for (Class<?> type = result == null ? Object.class : result.getClass();
        type.getName().startsWith("dev.jounce");
        type = type.getSuperclass()) {
      List<Object> old = kept.computeIfAbsent(type, _ -> new ArrayList<>());
      if (!old.contains(result)) {
        old.add(result);
      }
      if (old.size() > KEPT_OF_A_TYPE) {
        old.remove(random.nextInt(KEPT_OF_A_TYPE));
      }
    }
  }

  private long digest() {
    long digest = 0;
    for (WatchedWorld each : worlds) {
      digest = 31 * digest + each.hash();
    }
    return digest;
  }

  private static Class<?> rawType(Type type) {
    return switch (type) {
      case ParameterizedType generic -> rawType(generic.getRawType());
      case WildcardType wildcard -> rawType(wildcard.getUpperBounds()[0]);
      default -> (Class<?>) type;
    };
  }
}
