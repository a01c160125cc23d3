package dev.jounce.samples.view;

import dev.jounce.World;
import dev.jounce.samples.demo.Controls;
import dev.jounce.samples.demo.Demo;
import java.util.Optional;

/** Runs a demo in real time, and pauses, single-steps and rewinds it. */
final class Player implements AutoCloseable {
  /** A slow scene takes no more steps in a frame, and so runs in slow motion. */
  private static final int MOST_STEPS = 3;

  final Demo demo;
  private final History history = new History();
  private boolean paused;
  private double owed;

  Player(Demo demo) {
    this.demo = demo;
  }

  boolean isPaused() {
    return paused;
  }

  void togglePause() {
    paused = !paused;
  }

  /** Lets seconds pass, and returns the number of steps that are due. */
  int pass(float elapsed) {
    owed = paused ? 0 : Math.min(owed + elapsed / Demo.STEP, MOST_STEPS);
    int steps = (int) Math.round(owed);
    owed -= steps;
    return steps;
  }

  void step(Controls controls) {
    rewindable().ifPresent(history::beforeStep);
    demo.step(controls);
  }

  void stepOnce(Controls controls) {
    paused = true;
    step(controls);
  }

  void rewind() {
    paused = true;
    rewindable().ifPresent(history::rewind);
  }

  private Optional<World> rewindable() {
    return demo.physics().filter(_ -> demo.canRewind());
  }

  @Override
  public void close() {
    demo.close();
  }
}
