package dev.jounce.ecs.streaming;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.entity.Chunk;
import dev.jounce.ecs.entity.DynamicBuffer;
import dev.jounce.ecs.entity.EntityBatch;
import dev.jounce.ecs.storage.ComponentType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Lays a batch out as a file's content: its types, then its chunks by archetype. */
final class SubsceneWriter {
  private final SubsceneFormat format;
  private final Map<List<ComponentType>, List<Chunk>> archetypes;
  private final IdentityHashMap<Object, Integer> objectNumbers = new IdentityHashMap<>();
  private final Encoder out = new Encoder();

  SubsceneWriter(SubsceneFormat format, EntityBatch batch) {
    this.format = format;
    archetypes =
        batch.chunks().stream()
            .collect(
                Collectors.groupingBy(
                    SubsceneWriter::typesOf, LinkedHashMap::new, Collectors.toList()));
  }

  ByteBuffer encode() {
    SubsceneReader.requireFewArchetypes(archetypes.size());
    List<ComponentType> types =
        archetypes.keySet().stream().flatMap(List::stream).distinct().toList();
    out.putInt(types.size());
    types.forEach(this::writeType);
    out.putInt(archetypes.size());
    archetypes.forEach(
        (members, chunks) -> {
          out.putInts(members.stream().mapToInt(types::indexOf).toArray());
          out.putInt(chunks.getFirst().capacity());
          out.putInt(chunks.stream().mapToInt(Chunk::size).sum());
          chunks.forEach(this::writeChunk);
        });
    return out.reserve(0).flip();
  }

  private static List<ComponentType> typesOf(Chunk chunk) {
    return chunk.components().stream().map(ComponentType::of).toList();
  }

  private void writeType(ComponentType type) {
    String name = type.javaClass().getName();
    out.putString(name);
    out.putString(format.layout(format.type(name)));
    ObjectCodec<?> codec = format.codec(type);
    if (codec != null) {
      writeObjects(codec);
    }
  }

  private <T> void writeObjects(ObjectCodec<T> codec) {
    var objects = new ArrayList<T>();
    for (Chunk chunk : archetypes.values().stream().flatMap(List::stream).toList()) {
      for (int row = 0; row < chunk.size() && chunk.has(codec.type()); row++) {
        T object = chunk.get(row, codec.type());
        if (objectNumbers.putIfAbsent(object, objects.size()) == null) {
          objects.add(object);
        }
      }
    }
    codec.write(objects, out);
  }

  private void writeChunk(Chunk chunk) {
    chunk.copyColumns(out.reserve((long) chunk.size() * chunk.rowBytes()));
    for (ComponentType type : typesOf(chunk)) {
      for (int row = 0; row < chunk.size() && type.kind() != ComponentType.Kind.DATA; row++) {
        if (type.kind() == ComponentType.Kind.OBJECT) {
          out.putInt(requireNonNull(objectNumbers.get(chunk.get(row, type.javaClass()))));
        } else {
          writeBuffer(type, chunk.buffer(row, type.javaClass().asSubclass(BufferElement.class)));
        }
      }
    }
  }

  private void writeBuffer(ComponentType type, DynamicBuffer<?> buffer) {
    out.putInt(buffer.size());
    for (Object element : buffer.toList()) {
      ByteBuffer bytes = out.reserve(type.bytes());
      type.write(bytes, bytes.position(), 1, 0, element);
      bytes.position(bytes.position() + type.bytes());
    }
  }
}
