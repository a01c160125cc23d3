package dev.jounce.bench.calls;

import dev.jounce.bench.calls.Circuits.Circle;
import dev.jounce.bench.calls.Circuits.Kind;
import dev.jounce.bench.engines.Engine;
import dev.jounce.bench.engines.Playground;
import dev.jounce.scene.BuiltInScene;
import dev.jounce.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.joml.Vector3f;
import picocli.CommandLine.Command;

@Command(name = "gameplay", description = "Times characters, cars and rollback beside Jolt.")
public final class GameplayCommand extends Suite<Playground> {
  private static final double SECONDS = 3;

  /** Enough for the pile to land. */
  private static final int LANDING_STEPS = 240;

  private static final int SHARE_LAPS = 100;

  public GameplayCommand() {
    super(Engine.JOLT);
  }

  @Override
  void run(Worlds worlds) {
    List<Circle> walks = worlds.circles(Kind.WALKERS, quick ? 100 : 1000);
    go(worlds.yard(walks), Kind.WALKERS, walks, "step of %,d characters");
    List<Circle> drives = worlds.circles(Kind.CARS, quick ? 20 : 200);
    go(worlds.track(drives), Kind.CARS, drives, "step of %,d cars");
    rollBack(BuiltInScene.PILE.build(seed, quick ? 0.01 : 1));
  }

  private void go(Scene scene, Kind kind, List<Circle> circles, String name) {
    with(
        engine -> engine.playground(scene, 1),
        playgrounds -> {
          Map<Playground, Circuits> players = new HashMap<>();
          playgrounds.values().forEach(each -> players.put(each, start(each, kind, circles)));
          time(
              playgrounds,
              SECONDS,
              each -> playerOf(each, players).plan(),
              List.of(
                  new Call<>(
                      name.formatted(circles.size()), 1, each -> playerOf(each, players).step())));
        });
  }

  private static Circuits playerOf(Playground playground, Map<Playground, Circuits> players) {
    return Objects.requireNonNull(players.get(playground));
  }

  private static Circuits start(Playground playground, Kind kind, List<Circle> circles) {
    for (int i = 0; i < circles.size(); i++) {
      if (kind == Kind.WALKERS) {
        Vector3f feet = circles.get(i).point(kind, 0, new Vector3f());
        playground.addCharacter(feet.add(0, Worlds.hill(feet.x, feet.z) + 0.3f, 0));
      } else {
        playground.addCar(i);
      }
    }
    var player = new Circuits(playground, kind, circles);
    for (int step = 0; step < kind.startingSteps; step++) {
      var _ = player.step();
      player.plan();
    }
    return player;
  }

  /** A step comes between calls, so that both the snapshot and the restore meet a changed world. */
  private void rollBack(Scene pile) {
    var call =
        new Call<Playground>(
            "snapshot and restore, %,d bodies".formatted(pile.bodies().size()),
            1,
            playground -> {
              playground.rollBack();
              return 0;
            });
    // The second thread only shortens the steps, which are not timed.
    with(
        engine -> engine.playground(pile, 2),
        playgrounds -> {
          playgrounds.values().forEach(GameplayCommand::land);
          time(playgrounds, SECONDS, Playground::step, List.of(call));
        });
    footnotes.add(
        "Jounce's snapshot and restore take %.2f of its step on one thread, and %.2f on two."
            .formatted(shareOfStep(pile, 1), shareOfStep(pile, 2)));
  }

  private static void land(Playground playground) {
    for (int step = 0; step < LANDING_STEPS; step++) {
      playground.step();
    }
  }

  /** The first step after a restore is slower than others, so it is the second that counts. */
  private double shareOfStep(Scene pile, int threads) {
    var shares = new DescriptiveStatistics();
    try (Playground playground = Engine.JOUNCE.playground(pile, threads)) {
      land(playground);
      for (int lap = 0; lap < (quick ? 3 : SHARE_LAPS); lap++) {
        playground.step();
        long start = System.nanoTime();
        playground.step();
        long stepped = System.nanoTime();
        playground.rollBack();
        shares.addValue((System.nanoTime() - stepped) / (double) (stepped - start));
      }
    }
    return shares.getPercentile(50);
  }
}
