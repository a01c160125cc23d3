package dev.jounce.samples.traffic;

import dev.jounce.ecs.component.Entity;

/**
 * A component for a kind of car that may spawn.
 *
 * @param speedMultiplier its cruising speed in units of 10 m/s, from 0.1 to 10
 */
public record VehiclePrefab(@Entity long prefab, float speedMultiplier) {
  public VehiclePrefab {
    TrafficSettings.require(
        speedMultiplier >= 0.1f && speedMultiplier <= 10,
        "speedMultiplier",
        "0.1 to 10",
        speedMultiplier);
  }
}
