package dev.jounce.ecs.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.WorldFixture.Aim;
import dev.jounce.ecs.WorldFixture.Frozen;
import dev.jounce.ecs.WorldFixture.Health;
import dev.jounce.ecs.WorldFixture.Name;
import dev.jounce.ecs.WorldFixture.Stop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Plays random changes against maps of components. Each entity is known by its {@link Key}. */
class RandomCommandsTest {
  record Key(int number) {}

  record Row(double a, double b, double c, double d, double e, double f, double g, double h) {}

  /** So wide that a few dozen entities fill a chunk. */
  record Ballast(Row a, Row b, Row c, Row d, Row e, Row f, Row g, Row h, int key) {}

  private static final List<Class<?>> OPTIONAL =
      List.of(Health.class, Frozen.class, Ballast.class, Name.class);

  private final Map<Integer, Map<Class<?>, Object>> model = new LinkedHashMap<>();
  private final Map<Integer, Long> entities = new HashMap<>();
  private final Map<Integer, Integer> aims = new HashMap<>();
  private final Map<Integer, List<Integer>> stops = new HashMap<>();
  private Random random;
  private int keys;

  @Property(tries = 25, seed = "7")
  void loopsOfDirectChangesMatchTheModel(@ForAll long seed) {
    start(seed);
    try (var world = new EntityManager(1)) {
      for (int loop = 0; loop < 60; loop++) {
        int kind = model.size() < 50 ? 0 : random.nextInt(7);
        Class<?> type = OPTIONAL.get(random.nextInt(OPTIONAL.size()));
        for (int i = kind == 0 ? random.nextInt(300) : 0; i > 0; i--) {
          int key = newKey();
          entities.put(key, world.create(new Key(key), put(key, Ballast.class)));
        }
        for (int key : kind == 0 ? List.<Integer>of() : someKeys()) {
          long entity = entities.get(key);
          if (kind == 1) {
            world.destroy(entity);
            model.remove(key);
          } else if (kind < 4) {
            assertEquals(model.get(key).remove(type) != null, world.remove(entity, type));
          } else {
            world.add(entity, put(key, type));
          }
        }
        if (random.nextInt(6) == 0) {
          compare(world);
        }
      }
      compare(world);
    }
  }

  @Property(tries = 40, seed = "11")
  void recordedCommandsMatchTheModel(@ForAll long seed) {
    start(seed);
    try (var world = new EntityManager(1)) {
      for (int round = 0; round < 5; round++) {
        int before = world.entityCount();
        CommandBuffer commands = world.commandBuffer();
        for (int i = 0; i < 200; i++) {
          recordOne(commands);
        }
        assertEquals(before, world.entityCount());
        commands.playback();
        world.query().forEachEntity(e -> entities.put(world.get(e, Key.class).number(), e));
        compare(world);
      }
    }
  }

  private void start(long seed) {
    random = new Random(seed);
    model.clear();
    aims.clear();
    stops.clear();
  }

  private void recordOne(CommandBuffer commands) {
    if (model.isEmpty() || random.nextInt(5) == 0) {
      int key = newKey();
      entities.put(key, commands.create(new Key(key)));
      return;
    }
    int key = anyKey();
    int other = anyKey();
    long entity = entities.get(key);
    Class<?> type = OPTIONAL.get(random.nextInt(OPTIONAL.size()));
    switch (random.nextInt(7)) {
      case 0 -> {
        commands.destroy(entity);
        model.remove(key);
      }
      case 1 -> {
        commands.remove(entity, type);
        model.get(key).remove(type);
      }
      case 2 -> {
        commands.add(entity, new Aim(entities.get(other)));
        aims.put(key, other);
      }
      case 3 -> {
        commands.add(entity, Stop.class);
        commands.append(entity, new Stop(other, entities.get(other)));
        stops.computeIfAbsent(key, k -> new ArrayList<>()).add(other);
      }
      case 4 -> {
        commands.addBuffer(entity, Stop.class, List.of(new Stop(other, entities.get(other))));
        stops.put(key, new ArrayList<>(List.of(other)));
      }
      default -> {
        if (model.get(key).containsKey(type)) {
          commands.set(entity, put(key, type));
        } else {
          commands.add(entity, put(key, type));
        }
      }
    }
  }

  private void compare(EntityManager world) {
    assertEquals(model.size(), world.entityCount());
    var seen = new HashSet<Integer>();
    world
        .query()
        .forEach(
            chunk -> {
              for (int row = 0; row < chunk.size(); row++) {
                int key = chunk.get(row, Key.class).number();
                assertTrue(seen.add(key));
                assertEquals(entities.get(key), chunk.entity(row));
              }
            });
    assertEquals(model.keySet(), seen);
    model.forEach(
        (key, components) -> {
          long entity = entities.get(key);
          for (Class<?> type : OPTIONAL) {
            assertEquals(
                components.get(type), world.has(entity, type) ? world.get(entity, type) : null);
          }
          if (model.containsKey(aims.get(key))) {
            assertEquals(entities.get(aims.get(key)), world.get(entity, Aim.class).at());
          }
          List<Stop> route =
              stops.containsKey(key) ? world.buffer(entity, Stop.class).toList() : List.of();
          assertEquals(
              stops.getOrDefault(key, List.of()), route.stream().map(Stop::number).toList());
          for (Stop stop : route) {
            boolean alive = model.containsKey(stop.number());
            assertEquals(alive, world.exists(stop.place()));
            assertTrue(!alive || entities.get(stop.number()) == stop.place());
          }
        });
  }

  private int newKey() {
    model.put(++keys, new HashMap<>());
    return keys;
  }

  private int anyKey() {
    return List.copyOf(model.keySet()).get(random.nextInt(model.size()));
  }

  /** A stretch of the keys: whole or thinned out, and forwards, backwards or shuffled. */
  private List<Integer> someKeys() {
    var all = new ArrayList<>(model.keySet());
    int first = random.nextBoolean() ? 0 : random.nextInt(all.size());
    var some = new ArrayList<>(all.subList(first, random.nextInt(first, all.size()) + 1));
    double dropped = random.nextBoolean() ? 0 : random.nextDouble();
    some.removeIf(key -> random.nextDouble() < dropped);
    if (random.nextInt(3) == 0) {
      Collections.shuffle(some, random);
    }
    return random.nextInt(3) == 0 ? some.reversed() : some;
  }

  private Object put(int key, Class<?> type) {
    var row = new Row(key, 1, 2, 3, 4, 5, 6, random.nextInt());
    Object value =
        List.of(
                new Health(random.nextInt()),
                new Frozen(),
                new Ballast(row, row, row, row, row, row, row, row, key),
                new Name("n" + random.nextInt()))
            .get(OPTIONAL.indexOf(type));
    model.get(key).put(type, value);
    return value;
  }
}
