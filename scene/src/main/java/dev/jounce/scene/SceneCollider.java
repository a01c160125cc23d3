package dev.jounce.scene;

import dev.jounce.Filter;
import dev.jounce.Material;
import java.util.List;

/**
 * A shape on a body. Meanings and ranges are those of {@link dev.jounce.ColliderDef}.
 *
 * @param shape an index into the scene's shapes
 * @param offset in the body's frame
 * @param mass in kg, or 0 if the density decides
 * @param hitSpeed the least that is reported, in m/s; infinite if none is
 */
public record SceneCollider(
    int shape,
    Pose offset,
    List<Material> materials,
    Filter filter,
    boolean sensor,
    float density,
    double mass,
    float hitSpeed) {
  /** The material of a scene that names none. */
  public static final Material MATERIAL = Material.DEFAULT.withFriction(0.6f);

  /** The density of a scene that names none, in kg/m³. */
  public static final float DENSITY = 1000;

  /** Copies the list. */
  public SceneCollider {
    materials = List.copyOf(materials);
  }

  /** Returns a collider that has the defaults. */
  public static SceneCollider of(int shape) {
    return of(shape, MATERIAL, DENSITY);
  }

  /** Returns a collider that has the defaults but for its material and density. */
  public static SceneCollider of(int shape, Material material, float density) {
    return new SceneCollider(
        shape,
        Pose.IDENTITY,
        List.of(material),
        Filter.DEFAULT,
        false,
        density,
        0,
        Float.POSITIVE_INFINITY);
  }

  /** Returns the first material. */
  public Material material() {
    return materials.getFirst();
  }
}
