package dev.jounce.bench.engines;

import dev.jounce.Backend;
import dev.jounce.World;
import dev.jounce.WorldBuilder;

/**
 * A back end of Jounce's.
 *
 * @param device for OpenCL; empty for the best one
 */
public record BackendChoice(Backend backend, String device) {
  public static BackendChoice of(Backend backend) {
    return new BackendChoice(backend, "");
  }

  public WorldBuilder settings(int threads) {
    return World.builder().threads(threads).backend(backend, device);
  }
}
