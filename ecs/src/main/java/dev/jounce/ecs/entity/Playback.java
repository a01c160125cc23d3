package dev.jounce.ecs.entity;

import dev.jounce.ecs.component.Entities;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.storage.ComponentType;
import dev.jounce.ecs.storage.Placeholders;
import java.nio.ByteBuffer;
import java.util.function.LongUnaryOperator;

/** Makes the changes on a buffer's tapes, with each placeholder translated. */
final class Playback {
  private final EntityManager world;
  private final long[] created;
  private final LongUnaryOperator translation = this::translate;

  Playback(EntityManager world, int placeholders) {
    this.world = world;
    created = world.tapes.created(placeholders);
  }

  /** Plays from a position to the next stop. */
  void play(Tape tape, int start) {
    for (int at = start; tape.op(at) != Tape.Op.STOP; ) {
      if (tape.op(at) == Tape.Op.CREATE) {
        Chunk chunk = world.store.chunkForNewEntity(world.store.empty);
        created[Placeholders.number(tape.entity(at))] = world.store.create(chunk);
        at += Tape.HEADER;
      } else {
        at += Tape.HEADER + change(tape, at);
      }
    }
  }

  /** Returns the bytes of the command's payload. */
  private int change(Tape tape, int at) {
    Tape.Op op = tape.op(at);
    long entity = translate(tape.entity(at));
    Object subject = tape.subject(at);
    int payload = at + Tape.HEADER;
    switch (op) {
      case INSTANTIATE -> {
        created[Placeholders.number(tape.bytes.getLong(payload))] = world.instantiate(entity);
        return Long.BYTES;
      }
      case SET_FIELD -> {
        setField(entity, (Field) subject, tape.bytes.getLong(payload));
        return Long.BYTES;
      }
      case ADD, SET, APPEND -> {
        if (subject instanceof ComponentType type) {
          store(op, entity, type, tape.bytes, payload);
          return type.bytes();
        } else if (op == Tape.Op.ADD) {
          world.add(entity, subject);
        } else {
          world.set(entity, subject);
        }
      }
      case DESTROY -> {
        if (world.exists(entity)) {
          world.destroy(entity);
        }
      }
      case ADD_BLANK -> world.addBlank(entity, (ComponentType) subject);
      case REMOVE -> world.remove(entity, ((ComponentType) subject).javaClass());
      case CLEAR_BUFFER -> buffer(entity, (ComponentType) subject).clear();
      case STOP, CREATE -> throw new AssertionError(op);
    }
    return 0;
  }

  private void store(Tape.Op op, long entity, ComponentType type, ByteBuffer packed, int from) {
    type.redirect(packed, from, 1, 0, 1, translation);
    if (op == Tape.Op.APPEND) {
      buffer(entity, type).addPacked(packed, from);
      return;
    }
    if (op == Tape.Op.ADD) {
      world.addBlank(entity, type);
    }
    Chunk chunk = world.chunkOf(entity);
    int row = world.rowOf(entity);
    int start = chunk.archetype.start(chunk.require(row, type));
    type.unpack(packed, from, chunk.memory(), start, chunk.capacity(), row);
  }

  private DynamicBuffer<?> buffer(long entity, ComponentType type) {
    Chunk chunk = world.chunkOf(entity);
    int row = world.rowOf(entity);
    return chunk.buffer(chunk.require(row, type), row);
  }

  private void setField(long entity, Field field, long bits) {
    switch (field) {
      case Field.OfFloat typed -> world.set(entity, typed, Float.intBitsToFloat((int) bits));
      case Field.OfDouble typed -> world.set(entity, typed, Double.longBitsToDouble(bits));
      case Field.OfInt typed -> world.set(entity, typed, (int) bits);
      case Field.OfLong typed ->
          world.set(entity, typed, typed.isEntity() ? translate(bits) : bits);
      case Field.OfBoolean typed -> world.set(entity, typed, bits != 0);
    }
  }

  private long translate(long entity) {
    if (!Entities.isPlaceholder(entity)) {
      return entity;
    }
    long real = created[Placeholders.number(entity)];
    if (real == Entities.NONE) {
      throw new IllegalArgumentException(
          "a placeholder is used at a lower sort key than the one that creates it");
    }
    return real;
  }
}
