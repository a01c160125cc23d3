package dev.jounce.ecs.entity;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.component.BufferElement;
import dev.jounce.ecs.component.Field;
import dev.jounce.ecs.storage.ComponentType;
import dev.jounce.ecs.storage.Placeholders;
import java.util.List;

/**
 * Records changes for a {@link CommandBuffer} to make later. One thread at a time may use it.
 *
 * <p>{@link #create} and {@link #instantiate} return a placeholder, which the same buffer accepts
 * as a target and in entity fields. Everything else refuses it, even after playback. Object
 * components are opaque, so a placeholder in one is not translated.
 */
public abstract sealed class Commands permits CommandBuffer, ParallelWriter.Lane {
  final Recording recording;
  final Tape tape;

  Commands(Recording recording) {
    this.recording = recording;
    tape = recording.addTape();
  }

  /** Creates an entity, as {@link EntityManager#create} does. */
  public final long create(Object... components) {
    for (Object component : components) {
      Store.typeToCreate(component, recording.generation);
    }
    long placeholder = recording.newPlaceholder();
    append(Tape.Op.CREATE, placeholder, this, 0);
    for (Object component : components) {
      if (component instanceof Class<?> blank) {
        add(placeholder, blank);
      } else {
        add(placeholder, component);
      }
    }
    return placeholder;
  }

  /** Copies an entity, as {@link EntityManager#instantiate} does. */
  public final long instantiate(long prefab) {
    int at = append(Tape.Op.INSTANTIATE, prefab, this, Long.BYTES);
    long placeholder = recording.newPlaceholder();
    tape.bytes.putLong(at, placeholder);
    return placeholder;
  }

  /** Destroys an entity, unless something else has by then. */
  public final void destroy(long entity) {
    append(Tape.Op.DESTROY, entity, this, 0);
  }

  /** Adds a component, or overwrites it. */
  public final void add(long entity, Object component) {
    appendValue(Tape.Op.ADD, entity, Store.checkedType(component, recording.generation), component);
  }

  /** Adds a zeroed record or an empty buffer, unless the entity has that component. */
  public final void add(long entity, Class<?> component) {
    append(Tape.Op.ADD_BLANK, entity, Store.blankType(component), 0);
  }

  /** Removes a component, if the entity has it. */
  public final void remove(long entity, Class<?> component) {
    append(Tape.Op.REMOVE, entity, ComponentType.of(component), 0);
  }

  /** Overwrites a component that the entity has. */
  public final void set(long entity, Object component) {
    appendValue(Tape.Op.SET, entity, Store.checkedType(component, recording.generation), component);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfFloat field, float value) {
    setBits(entity, field, Float.floatToRawIntBits(value));
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfDouble field, double value) {
    setBits(entity, field, Double.doubleToRawLongBits(value));
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfInt field, int value) {
    setBits(entity, field, value);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfLong field, long value) {
    if (field.isEntity()) {
      Placeholders.refuse(value, recording.generation);
    }
    setBits(entity, field, value);
  }

  /** Writes one field. */
  public final void set(long entity, Field.OfBoolean field, boolean value) {
    setBits(entity, field, value ? 1 : 0);
  }

  /** Adds a buffer with these elements, or overwrites it. */
  public final <T extends BufferElement> void addBuffer(
      long entity, Class<T> element, List<T> elements) {
    elements.forEach(this::elementType);
    append(Tape.Op.ADD_BLANK, entity, Store.bufferType(element), 0);
    setBuffer(entity, element, elements);
  }

  /** Overwrites a buffer that the entity has. */
  public final <T extends BufferElement> void setBuffer(
      long entity, Class<T> element, List<T> elements) {
    elements.forEach(this::elementType);
    append(Tape.Op.CLEAR_BUFFER, entity, Store.bufferType(element), 0);
    elements.forEach(value -> append(entity, value));
  }

  /** Appends to a buffer that the entity has. */
  public final void append(long entity, BufferElement element) {
    appendValue(Tape.Op.APPEND, entity, elementType(element), element);
  }

  private ComponentType elementType(BufferElement element) {
    ComponentType type = Store.bufferType(requireNonNull(element, "element").getClass());
    type.check(element, recording.generation);
    return type;
  }

  private void setBits(long entity, Field field, long bits) {
    Store.valueType(field.component());
    int at = append(Tape.Op.SET_FIELD, entity, field, Long.BYTES);
    tape.bytes.putLong(at, bits);
  }

  private void appendValue(Tape.Op op, long entity, ComponentType type, Object value) {
    if (type.kind() == ComponentType.Kind.OBJECT) {
      append(op, entity, value, 0);
    } else {
      int at = append(op, entity, type, type.bytes());
      type.write(tape.bytes, at, 1, 0, value);
    }
  }

  private int append(Tape.Op op, long entity, Object subject, int payload) {
    recording.requireOpen();
    return tape.append(op, Placeholders.refuse(entity, recording.generation), subject, payload);
  }
}
