package dev.jounce.samples.traffic;

import dev.jounce.ecs.authoring.Authoring;
import dev.jounce.ecs.authoring.Conversion;
import java.util.List;

/** Traffic as its author describes it. A prefab without a speed multiplier gets 3. */
public record TrafficAuthoring(
    TrafficSettings settings, List<Authoring> prefabs, List<Float> speedMultipliers)
    implements Authoring {
  private static final float DEFAULT_MULTIPLIER = 3;

  @Override
  public void convert(long entity, Conversion conversion) {
    for (int i = 0; i < prefabs.size(); i++) {
      float multiplier = i < speedMultipliers.size() ? speedMultipliers.get(i) : DEFAULT_MULTIPLIER;
      conversion.createAdditionalEntity(
          new VehiclePrefab(conversion.prefab(prefabs.get(i)), multiplier));
    }
    conversion.world().add(entity, settings);
  }
}
