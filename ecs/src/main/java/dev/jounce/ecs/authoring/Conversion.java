package dev.jounce.ecs.authoring;

import static java.util.Objects.requireNonNull;

import dev.jounce.ecs.entity.EntityManager;
import dev.jounce.ecs.entity.Linked;
import dev.jounce.ecs.entity.Prefab;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One conversion of authoring objects, and the way from each object to its entity. */
public final class Conversion {
  private final EntityManager world;
  private final IdentityHashMap<Authoring, Long> instances = new IdentityHashMap<>();
  private final IdentityHashMap<Authoring, Long> prefabs = new IdentityHashMap<>();

  private record Item(Authoring source, long entity) {}

  private final List<Item> items = new ArrayList<>();
  private final List<Long> additional = new ArrayList<>();
  private @Nullable Item converting;

  private Conversion(EntityManager world) {
    this.world = world;
  }

  /**
   * Converts objects, and the prefabs that they declare. Every primary entity exists before any is
   * filled in, so objects may refer to each other. If one throws, the entities are destroyed again.
   */
  public static Conversion convert(EntityManager world, List<? extends Authoring> objects) {
    var conversion = new Conversion(world);
    try {
      conversion.run(objects);
      return conversion;
    } catch (RuntimeException e) {
      Stream.concat(conversion.items.stream().map(Item::entity), conversion.additional.stream())
          .forEachOrdered(
              entity -> {
                if (world.exists(entity)) {
                  world.destroy(entity);
                }
              });
      throw e;
    }
  }

  /** Returns the world that receives the entities. */
  public EntityManager world() {
    return world;
  }

  /** Returns the entity of a converted object; for one that is only a prefab, the prefab. */
  public long primaryEntity(Authoring object) {
    Long instance = instances.get(object);
    return instance != null ? instance : prefab(object);
  }

  /**
   * Returns the prefab entity of an object that some other declared in {@link Authoring#prefabs}.
   */
  public long prefab(Authoring object) {
    Long prefab = prefabs.get(object);
    if (prefab == null) {
      throw new IllegalArgumentException(object + " has not been declared as a prefab");
    }
    return prefab;
  }

  /**
   * Creates another entity for the object that is being converted. It is a {@link Linked} child of
   * the primary one, and a prefab if that is.
   */
  public long createAdditionalEntity(Object... components) {
    if (converting == null) {
      throw new IllegalStateException("no object is being converted");
    }
    long entity = world.create(components);
    additional.add(entity);
    if (world.has(converting.entity, Prefab.class)) {
      world.add(entity, Prefab.class);
    }
    world.addBuffer(converting.entity, Linked.class).add(new Linked(entity));
    return entity;
  }

  private void run(List<? extends Authoring> objects) {
    objects.forEach(object -> declare(object, instances));
    for (int i = 0; i < items.size(); i++) {
      items.get(i).source.prefabs().forEach(prefab -> declare(prefab, prefabs, Prefab.class));
    }
    for (Item item : items) {
      converting = item;
      item.source.convert(item.entity, this);
    }
    converting = null;
  }

  private void declare(
      Authoring object, IdentityHashMap<Authoring, Long> known, Object... components) {
    if (!known.containsKey(requireNonNull(object, "object"))) {
      long entity = world.create(components);
      known.put(object, entity);
      items.add(new Item(object, entity));
    }
  }
}
