package dev.jounce.samples.demo;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The demos by name. */
public final class Demos {
  private Demos() {}

  /** Returns a new map, in the order of a tour, of what starts each demo. */
  public static Map<String, Supplier<Demo>> all() {
    Map<String, Supplier<Demo>> demos = new LinkedHashMap<>();
    demos.put("shapes", ShapesDemo::new);
    demos.put("joints", JointsDemo::new);
    demos.put("stairs", RagdollsDemo::new);
    demos.put("cloth", ClothDemo::new);
    demos.put("character", CharacterDemo::new);
    demos.put("car", CarDemo::new);
    demos.put("sensors", SensorsDemo::new);
    demos.put("rollback", RollbackDemo::new);
    demos.put("entities", EntitiesDemo::new);
    demos.put("gpu", GpuDemo::new);
    return demos;
  }
}
