package dev.jounce.samples.city;

/** A box to draw around an entity's transform, with half extents in metres. */
public record Building(Part part, float halfX, float halfY, float halfZ) {
  public enum Part {
    GROUND,
    PODIUM,
    TOWER,
    CROWN
  }
}
