package dev.jounce.ecs.streaming;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.EntityBatch;
import dev.jounce.ecs.storage.ComponentType;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fills a batch from what {@link SubsceneWriter} laid out, and throws at the first fault. */
final class SubsceneReader {
  private final SubsceneFormat format;
  private final Decoder in;
  private final EntityBatch batch;
  private final Map<ComponentType, List<?>> objects = new HashMap<>();

  SubsceneReader(SubsceneFormat format, Decoder in, EntityBatch batch) {
    this.format = format;
    this.in = in;
    this.batch = batch;
  }

  static void requireFewArchetypes(int count) {
    Envelope.require(
        count <= SubsceneFormat.MAX_ARCHETYPES,
        "a subscene holds at most " + SubsceneFormat.MAX_ARCHETYPES + " archetypes, not " + count);
  }

  void decode() {
    List<ComponentType> types = in.list(this::readType);
    int archetypes = in.count(Integer.BYTES);
    requireFewArchetypes(archetypes);
    for (int i = 0; i < archetypes; i++) {
      readArchetype(in.list(() -> in.pick(types)));
    }
    Envelope.require(!in.bytes().hasRemaining(), "bytes follow its last chunk");
    batch.prepare();
  }

  private ComponentType readType() {
    ComponentType type = format.type(in.string());
    String stored = in.string();
    Envelope.require(
        stored.equals(format.layout(type)),
        "the layout of %s was %s, but is now %s".formatted(type, stored, format.layout(type)));
    ObjectCodec<?> codec = format.codec(type);
    if (codec != null) {
      objects.put(type, codec.read(in));
    }
    return type;
  }

  private void readArchetype(List<ComponentType> types) {
    List<Class<?>> components = types.stream().<Class<?>>map(ComponentType::javaClass).toList();
    int capacity = in.bytes().getInt();
    for (int rows = in.count(Long.BYTES); rows > 0; rows -= capacity) {
      Chunk chunk = batch.addChunk(components, rows, in.bytes());
      Envelope.require(
          chunk.capacity() == capacity,
          "its chunks have room for " + capacity + " rows, not " + chunk.capacity());
      for (ComponentType type : types) {
        for (int row = 0; row < chunk.size() && type.kind() != ComponentType.Kind.DATA; row++) {
          if (type.kind() == ComponentType.Kind.OBJECT) {
            chunk.set(row, in.pick(requireNonNull(objects.get(type))));
          } else {
            readBuffer(chunk, row, type.javaClass().asSubclass(BufferElement.class));
          }
        }
      }
    }
  }

  private <T extends BufferElement> void readBuffer(Chunk chunk, int row, Class<T> element) {
    ComponentType type = ComponentType.of(element);
    ByteBuffer bytes = in.bytes();
    for (int left = in.count(type.bytes()); left > 0; left--) {
      chunk.buffer(row, element).add(element.cast(type.read(bytes, bytes.position(), 1, 0)));
      bytes.position(bytes.position() + type.bytes());
    }
  }
}
