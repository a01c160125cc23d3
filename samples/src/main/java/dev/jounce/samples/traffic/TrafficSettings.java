package dev.jounce.samples.traffic;

/**
 * The singleton that traffic reads once, when it sets up.
 *
 * @param pathSegments how many chords measure the length of a section, from 1 to 10,000
 * @param speedFactor how fast traffic's clock runs, from 0 to 10
 * @param maxCars from 0 to {@link #MOST_CARS}
 */
public record TrafficSettings(int pathSegments, float speedFactor, int maxCars) {
  public static final int MOST_CARS = 1_000_000;
  public static final TrafficSettings DEFAULT = new TrafficSettings(100, 1, 2_000);

  public TrafficSettings {
    require(
        pathSegments >= 1 && pathSegments <= 10_000, "pathSegments", "1 to 10000", pathSegments);
    require(speedFactor >= 0 && speedFactor <= 10, "speedFactor", "0 to 10", speedFactor);
    require(maxCars >= 0 && maxCars <= MOST_CARS, "maxCars", "0 to " + MOST_CARS, maxCars);
  }

  public TrafficSettings withMaxCars(int cars) {
    return new TrafficSettings(pathSegments, speedFactor, cars);
  }

  static void require(boolean holds, String name, String range, Object value) {
    if (!holds) {
      throw new IllegalArgumentException(
          "%s must be from %s, but is %s".formatted(name, range, value));
    }
  }
}
