package dev.jounce;

import java.util.ArrayList;
import java.util.List;

/** Step hooks in the order in which they were added. One may add or remove hooks as it runs. */
final class Hooks {
  private List<StepHook> hooks = new ArrayList<>();

  /** Whether the list is being run, so that a change must go to a copy. */
  private boolean running;

  void add(StepHook hook) {
    changeable().add(Require.present("hook", hook));
  }

  void remove(StepHook hook) {
    changeable().removeIf(Require.present("hook", hook)::equals);
  }

  boolean isEmpty() {
    return hooks.isEmpty();
  }

  void run(float duration) {
    List<StepHook> due = hooks;
    running = true;
    for (int i = 0; i < due.size(); i++) {
      due.get(i).run(duration);
    }
    running = false;
  }

  private List<StepHook> changeable() {
    if (running) {
      hooks = new ArrayList<>(hooks);
      running = false;
    }
    return hooks;
  }
}
