package dev.jounce.samples.view;

import com.jme3.input.InputManager;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.AnalogListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseAxisTrigger;
import com.jme3.input.controls.Trigger;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Binds keys and mouse buttons to actions, and remembers which are down. */
final class Keys {
  private final InputManager input;
  private final Set<Integer> down = new HashSet<>();

  Keys(InputManager input) {
    this.input = input;
  }

  /** Follows keys for {@link #isDown} and {@link #axis}. */
  void watch(int... keys) {
    for (int key : keys) {
      onChange(new KeyTrigger(key), pressed -> note(key, pressed));
    }
  }

  boolean isDown(int key) {
    return down.contains(key);
  }

  /** Returns -1, 0 or 1. */
  int axis(int negative, int positive) {
    return Boolean.compare(isDown(positive), isDown(negative));
  }

  void onPress(int key, Runnable action) {
    onChange(
        new KeyTrigger(key),
        pressed -> {
          if (pressed) {
            action.run();
          }
        });
  }

  void onChange(Trigger trigger, Consumer<Boolean> action) {
    input.addListener((ActionListener) (_, pressed, _) -> action.accept(pressed), map(trigger));
  }

  /** Reports an axis of the mouse, with a sign. */
  void onMove(int axis, Consumer<Float> action) {
    input.addListener(
        (AnalogListener) (_, by, _) -> action.accept(by), map(new MouseAxisTrigger(axis, false)));
    input.addListener(
        (AnalogListener) (_, by, _) -> action.accept(-by), map(new MouseAxisTrigger(axis, true)));
  }

  private String map(Trigger trigger) {
    String name = Integer.toString(trigger.triggerHashCode());
    input.addMapping(name, trigger);
    return name;
  }

  private void note(int key, boolean pressed) {
    if (pressed) {
      down.add(key);
    } else {
      down.remove(key);
    }
  }
}
