package dev.jounce.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Scores one run of a scene at evenly spaced checkpoints, the last of which is its end. */
public final class Scorer {
  private final Scene scene;
  private final int checkpoints;
  private final List<Score> scores = new ArrayList<>();
  private int stepsDone;

  /**
   * Creates a scorer.
   *
   * @param checkpoints at least 1; see {@link BuiltInScene#checkpoints()}
   */
  public Scorer(Scene scene, int checkpoints) {
    Rules.within("checkpoints", checkpoints, 1, Scene.MAX_STEPS);
    this.scene = scene;
    this.checkpoints = Math.min(checkpoints, scene.steps());
  }

  /** Counts a timed step. Asks for the poses only if the step is a checkpoint. */
  public void afterStep(Supplier<List<Pose>> poses) {
    if (++stepsDone == (scores.size() + 1L) * scene.steps() / checkpoints) {
      scores.add(Score.of(scene, poses.get()));
    }
  }

  /** Returns the median error over the checkpoints, with the most bodies lost at any of them. */
  public Score score() {
    if (stepsDone != scene.steps()) {
      throw new IllegalStateException(
          "a run is scored after " + scene.steps() + " steps, not " + stepsDone);
    }
    scores.sort(Comparator.comparingDouble(Score::millimetres));
    Score median = scores.get(checkpoints / 2);
    int lost = scores.stream().mapToInt(Score::lost).max().orElseThrow();
    return new Score(lost, median.measure(), median.millimetres());
  }
}
