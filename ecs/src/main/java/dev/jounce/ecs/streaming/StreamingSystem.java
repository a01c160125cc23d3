package dev.jounce.ecs.streaming;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.EcsSystem;
import dev.jounce.ecs.UpdateInGroup;
import dev.jounce.ecs.WorldFilter;
import dev.jounce.ecs.WorldKind;
import dev.jounce.ecs.standard.InitializationGroup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Loads subscenes within one distance of a focus point, and unloads those beyond a larger one.
 * Files are read on a thread of its own, and entities come and go only as a frame starts.
 *
 * <p>Which frame a subscene joins depends on the disk. For a repeatable run, call {@link
 * #awaitReads} between frames.
 */
@UpdateInGroup(InitializationGroup.class)
@WorldFilter({WorldKind.DEFAULT, WorldKind.EDITOR, WorldKind.THIN_CLIENT})
public final class StreamingSystem extends EcsSystem {
  private final SubsceneFormat format;
  private final double loadDistance;
  private final double unloadDistance;
  private final List<Subscene> subscenes = new ArrayList<>();
  private final Vector3d focus = new Vector3d();

  private final ExecutorService reader =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("jounce-streaming").daemon().factory());

  /** Takes the two distances in metres. The focus starts at the origin. */
  public StreamingSystem(SubsceneFormat format, double loadDistance, double unloadDistance) {
    if (!(loadDistance >= 0 && unloadDistance > loadDistance)) {
      throw new IllegalArgumentException(
          "loadDistance must be at least 0 and unloadDistance larger, but they are %s and %s"
              .formatted(loadDistance, unloadDistance));
    }
    this.format = requireNonNull(format, "format");
    this.loadDistance = loadDistance;
    this.unloadDistance = unloadDistance;
  }

  /** Adds a subscene, with the point that distances are measured to. It does not move entities. */
  public Subscene add(Path file, double x, double y, double z) {
    subscenes.add(new Subscene(requireNonNull(file, "file"), point("position", x, y, z)));
    return subscenes.getLast();
  }

  /** Unloads a subscene now, and forgets it. */
  public void remove(Subscene subscene) {
    if (subscenes.contains(subscene)) {
      subscene.unload(world());
      subscenes.remove(subscene);
    }
  }

  /** Moves the focus, such as to the camera. */
  public void setFocus(double x, double y, double z) {
    focus.set(point("focus", x, y, z));
  }

  /** Reads every subscene in range and waits for that, so that the next frame starts with them. */
  public void awaitReads() {
    startReads();
    subscenes.forEach(Subscene::awaitRead);
  }

  /** Does nothing: the work is done as the frame starts, before any system. */
  @Override
  protected void onUpdate() {}

  /** Stops reading. Subscenes that have joined stay in the world. */
  @Override
  protected void onDestroy() {

    subscenes.forEach(Subscene::cancel);
    reader.close();
  }

  @Override
  protected void onFrameStart() {
    if (!isEnabled()) {
      return;
    }
    for (Subscene subscene : subscenes) {
      if (subscene.state() != Subscene.State.UNLOADED
          && subscene.position.distance(focus) > unloadDistance) {
        subscene.unload(world());
      }
      subscene.joinIfRead();
    }
    startReads();
  }

  private void startReads() {
    for (Subscene subscene : subscenes) {
      if (subscene.state() == Subscene.State.UNLOADED
          && subscene.position.distance(focus) <= loadDistance) {
        subscene.load(world(), format, reader);
      }
    }
  }

  private static Vector3dc point(String name, double x, double y, double z) {
    var point = new Vector3d(x, y, z);
    if (!point.isFinite()) {
      throw new IllegalArgumentException(name + " must be finite, but is " + List.of(x, y, z));
    }
    return point;
  }
}
