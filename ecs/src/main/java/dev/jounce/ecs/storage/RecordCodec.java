package dev.jounce.ecs.storage;

import static java.lang.invoke.MethodHandles.collectArguments;
import static java.lang.invoke.MethodHandles.empty;
import static java.lang.invoke.MethodHandles.explicitCastArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.jounce.ecs.component.Entity;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Flattens a record class into cells, and composes one method handle each to read, write and check
 * a whole record. The JIT compiles such a handle as it would straight-line code.
 */
final class RecordCodec {
  /** Where a record is: memory, the start of its first column, the columns' length, its row. */
  private static final List<Class<?>> PLACE =
      List.of(ByteBuffer.class, int.class, int.class, int.class);

  final List<Cell> cells = new ArrayList<>();

  /** From a place to the record. */
  final MethodHandle reader;

  /** From a place and the record to nothing. */
  MethodHandle writer = empty(methodType(void.class, PLACE).appendParameterTypes(Object.class));

  /** From the record and the generation of the placeholders it may hold to nothing. */
  MethodHandle checker = empty(methodType(void.class, Object.class, int.class));

  /** Whether the record can hold a null or a placeholder. */
  boolean needsCheck;

  int bytes;

  private final Class<?> root;
  private final Set<Class<?>> enclosing = new HashSet<>();

  RecordCodec(Class<?> type) {
    root = type;
    try {
      MethodHandle self = MethodHandles.identity(type).asType(methodType(type, Object.class));
      reader = flatten(type, "", self).asType(methodType(Object.class, PLACE));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          type.getName() + " is not accessible: open its package to module dev.jounce.ecs", e);
    }
  }

  /** Adds the cells of a record that {@code getter} finds in the root, and returns its reader. */
  private MethodHandle flatten(Class<?> type, String prefix, MethodHandle getter)
      throws ReflectiveOperationException {
    if (!enclosing.add(type)) {
      throw refusal(prefix, "a record cannot contain itself");
    }
    RecordComponent[] fields = type.getRecordComponents();
    Class<?>[] types = Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new);
    MethodHandle constructor =
        MethodHandles.lookup().unreflectConstructor(open(type.getDeclaredConstructor(types)));
    MethodHandle read = MethodHandles.dropArguments(constructor, fields.length, PLACE);
    var readers = new ArrayList<MethodHandle>();
    for (RecordComponent field : fields) {
      MethodHandle accessor = MethodHandles.lookup().unreflect(open(field.getAccessor()));
      readers.add(add(field, prefix + field.getName(), filterReturnValue(getter, accessor)));
    }
    for (int i = fields.length - 1; i >= 0; i--) {
      read = foldArguments(read, i, readers.get(i));
    }
    enclosing.remove(type);
    return read;
  }

  private MethodHandle add(RecordComponent field, String path, MethodHandle getter)
      throws ReflectiveOperationException {
    Class<?> type = field.getType();
    boolean entity = field.isAnnotationPresent(Entity.class);
    if (entity && type != long.class) {
      throw refusal(path, "an @Entity must be a long");
    }
    if (entity) {
      check(getter, find("refusePlaceholder"));
    } else if (type.isRecord() || type.isEnum()) {
      check(getter, insertArguments(find("refuseNull"), 0, root.getSimpleName() + "." + path));
    } else if (!type.isPrimitive()) {
      throw refusal(
          path,
          "a component holds only primitives, enums and records, unless it implements"
              + " ObjectComponent");
    }
    return type.isRecord()
        ? flatten(type, path + ".", getter)
        : addCell(new Cell(path, type, entity, bytes), getter);
  }

  private MethodHandle addCell(Cell cell, MethodHandle getter) throws ReflectiveOperationException {
    cells.add(cell);
    bytes += cell.width();
    String name = cell.stored().getName();
    name = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    MethodHandle address = insertArguments(find("address"), 0, cell.offset(), cell.width());
    MethodHandle get = collectArguments(find("get" + name), 1, address);
    MethodHandle put = collectArguments(find("put" + name), 1, address);
    MethodHandle value = getter;
    if (cell.type().isEnum()) {
      Object constants = cell.type().getEnumConstants();
      MethodHandle byOrdinal = MethodHandles.arrayElementGetter(constants.getClass());
      get = filterReturnValue(get, byOrdinal.bindTo(constants));
      value =
          filterReturnValue(
              getter.asType(methodType(Enum.class, Object.class)),
              MethodHandles.lookup().findVirtual(Enum.class, "ordinal", methodType(int.class)));
    }
    value = explicitCastArguments(value, methodType(cell.stored(), Object.class));
    writer = foldArguments(filterArguments(put, PLACE.size(), value), writer);
    return explicitCastArguments(get, methodType(cell.type(), PLACE));
  }

  private void check(MethodHandle getter, MethodHandle rule) {
    MethodType takesField = rule.type().changeParameterType(0, getter.type().returnType());
    checker = foldArguments(filterArguments(rule.asType(takesField), 0, getter), checker);
    needsCheck = true;
  }

  private IllegalArgumentException refusal(String path, String rule) {
    return new IllegalArgumentException(root.getSimpleName() + "." + path + ": " + rule);
  }

  private static <T extends AccessibleObject> T open(T member) throws IllegalAccessException {
    if (!member.trySetAccessible()) {
      throw new IllegalAccessException(member.toString());
    }
    return member;
  }

  private static MethodHandle find(String name) throws IllegalAccessException {
    return MethodHandles.lookup()
        .unreflect(
            Stream.of(RecordCodec.class.getDeclaredMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow());
  }

  // The handles' parts. Wrapping the buffer's methods gives the JIT a profile to inline them by.

  static int address(int offset, int width, int start, int capacity, int row) {
    return start + offset * capacity + row * width;
  }

  static void refusePlaceholder(long entity, int generation) {
    Placeholders.refuse(entity, generation);
  }

  static void refuseNull(String name, @Nullable Object value, int unusedGeneration) {
    if (value == null) {
      throw new NullPointerException(name + " must not be null");
    }
  }

  static int getInt(ByteBuffer memory, int at) {
    return memory.getInt(at);
  }

  static long getLong(ByteBuffer memory, int at) {
    return memory.getLong(at);
  }

  static float getFloat(ByteBuffer memory, int at) {
    return memory.getFloat(at);
  }

  static double getDouble(ByteBuffer memory, int at) {
    return memory.getDouble(at);
  }

  static void putInt(ByteBuffer memory, int at, int value) {
    memory.putInt(at, value);
  }

  static void putLong(ByteBuffer memory, int at, long value) {
    memory.putLong(at, value);
  }

  static void putFloat(ByteBuffer memory, int at, float value) {
    memory.putFloat(at, value);
  }

  static void putDouble(ByteBuffer memory, int at, double value) {
    memory.putDouble(at, value);
  }
}
