package dev.jounce.ecs.streaming;

import dev.jounce.ecs.entity.EntityBatch;
import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.entity.EntityQuery;
import dev.jounce.ecs.entity.Linked;
import dev.jounce.ecs.entity.Prefab;
import dev.jounce.ecs.storage.ComponentType;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The components that subscene files may hold, and the calls that write and read those files. A
 * format is immutable. A file never makes the reader load a class that is not named here.
 *
 * <pre>{@code
 * var format = SubsceneFormat.of(Transform.class, Building.class).with(Body.CODEC);
 * format.write(world.query(Building.class), file);
 * }</pre>
 */
public final class SubsceneFormat {
  /** The version of the files that this library writes and reads. */
  public static final int VERSION = 1;

  static final int MAX_BYTES = 1 << 30;

  /** Each takes at least one 64 KB chunk, however few bytes it has in the file. */
  static final int MAX_ARCHETYPES = 4096;

  private final Map<String, ComponentType> types = new HashMap<>();
  private final Map<ComponentType, ObjectCodec<?>> codecs = new HashMap<>();

  private SubsceneFormat() {}

  /**
   * Makes a format of records and buffer elements. {@link Prefab} and {@link Linked} are implied.
   */
  public static SubsceneFormat of(Class<?>... components) {
    var format = new SubsceneFormat();
    for (Class<?> component :
        Stream.concat(Stream.of(components), Stream.of(Prefab.class, Linked.class)).toList()) {
      ComponentType type = ComponentType.of(component);
      Envelope.require(
          type.kind() != ComponentType.Kind.OBJECT,
          type + " is an object component: give its codec to with");
      format.types.put(component.getName(), type);
    }
    return format;
  }

  /** Returns a format that also holds an object component. */
  public SubsceneFormat with(ObjectCodec<?> codec) {
    ComponentType type = ComponentType.of(codec.type());
    Envelope.require(type.kind() == ComponentType.Kind.OBJECT, type + " needs no codec");
    var format = new SubsceneFormat();
    format.types.putAll(types);
    format.types.put(codec.type().getName(), type);
    format.codecs.putAll(codecs);
    format.codecs.put(type, codec);
    return format;
  }

  /**
   * Writes a query's entities. If this fails, a file that was there is left whole.
   *
   * @throws IllegalArgumentException if an entity has a component that the format lacks, or refers
   *     to a living entity that the query leaves out
   */
  public void write(EntityQuery entities, Path file) throws IOException {
    try (EntityBatch batch = EntityBatch.copyOf(entities)) {
      Envelope.write(new SubsceneWriter(this, batch).encode(), file);
    }
  }

  /**
   * Reads a file on the calling thread, which may be any, into a batch to join or close.
   *
   * @throws SubsceneException if the file is damaged or its components differ from the format's
   */
  public EntityBatch read(EntityManager world, Path file) throws IOException {
    var batch = new EntityBatch(world);
    try {
      new SubsceneReader(this, new Decoder(Envelope.read(file)), batch).decode();
      return batch;
    } catch (RuntimeException e) {
      batch.close();
      String reason =
          e instanceof BufferUnderflowException
              ? "its content ends too soon"
              : Objects.requireNonNullElse(e.getMessage(), e.toString());
      throw new SubsceneException(file, reason, e);
    }
  }

  ComponentType type(String name) {
    ComponentType type = types.get(name);
    if (type == null) {
      throw new IllegalArgumentException("the format has no component " + name);
    }
    return type;
  }

  @Nullable ObjectCodec<?> codec(ComponentType type) {
    return codecs.get(type);
  }

  String layout(ComponentType type) {
    ObjectCodec<?> codec = codec(type);
    return codec == null ? type.layout() : "object version " + codec.version();
  }
}
