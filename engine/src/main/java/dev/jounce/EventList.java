package dev.jounce;

import dev.jounce.engine.list.Room;
import dev.jounce.layout.table.Tape;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Events of one kind, in the order in which they happened. Getters take an index from 0 to {@code
 * size() - 1}.
 */
public abstract sealed class EventList permits BodyEvents, ColliderEvents, JointEvents {
  private final World world;
  private final int objectStride;
  private final int numberStride;
  private @Nullable Object[] objects = {};
  private double[] numbers = {};

  // Events from first to shown - 1 can be read; the rest are still being collected.
  private int first;
  private int shown;
  private int size;

  EventList(World world, int objectStride, int numberStride) {
    this.world = world;
    this.objectStride = objectStride;
    this.numberStride = numberStride;
  }

  /** Returns the number of events. */
  public final int size() {
    world.read();
    return shown - first;
  }

  final Object object(int index, int field) {
    return Objects.requireNonNull(
        objects[(first + Objects.checkIndex(index, size())) * objectStride + field]);
  }

  final double number(int index, int field) {
    return numbers[(first + Objects.checkIndex(index, size())) * numberStride + field];
  }

  /** Starts an event, and returns its place among those being collected. */
  final int append() {
    size++;
    if (size * objectStride > objects.length || size * numberStride > numbers.length) {
      objects = Room.<@Nullable Object>ensure(objects, size * objectStride);
      numbers = Room.ensure(numbers, size * numberStride);
    }
    return size - 1 - shown;
  }

  final void put(int place, int field, @Nullable Object object) {
    objects[(shown + place) * objectStride + field] = object;
  }

  final void put(int place, int field, double number) {
    numbers[(shown + place) * numberStride + field] = number;
  }

  final @Nullable Object collected(int place, int field) {
    return objects[(shown + place) * objectStride + field];
  }

  /** Withdraws an event that is being collected. */
  final void cancel(int place) {
    put(place, 0, null);
  }

  /** Shows the events collected since the last call, and only those. */
  final void publish() {
    int kept = shown;
    for (int event = shown; event < size; event++) {
      if (objects[event * objectStride] != null) {
        move(event, kept++, 1);
      }
    }
    truncate(kept);
    first = shown;
    shown = size;
  }

  /** Shows all that were published since the last {@link #discard}. */
  final void showAll() {
    first = 0;
  }

  final void discard() {
    move(shown, 0, size - shown);
    truncate(size - shown);
    first = 0;
    shown = 0;
  }

  final void transfer(Tape tape) {
    truncate(tape.isLoading() ? 0 : size);
    first = tape.pass(first);
    shown = tape.pass(shown);
    size = tape.pass(size);
    objects = tape.passStart(objects, size * objectStride);
    numbers = tape.passStart(numbers, size * numberStride);
  }

  private void move(int from, int to, int count) {
    if (from != to) {
      System.arraycopy(
          objects, from * objectStride, objects, to * objectStride, count * objectStride);
      System.arraycopy(
          numbers, from * numberStride, numbers, to * numberStride, count * numberStride);
    }
  }

  private void truncate(int count) {
    Arrays.fill(objects, count * objectStride, size * objectStride, null);
    size = count;
  }
}
