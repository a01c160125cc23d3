package dev.jounce.ecs.streaming;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.entity.EntityManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** A format with every kind of component, and a folder to write in. */
abstract class SubsceneFixture extends WorldFixture {
  record Names(int version) implements ObjectCodec<Name> {
    @Override
    public Class<Name> type() {
      return Name.class;
    }

    @Override
    public void write(List<Name> names, Encoder out) {
      out.putInt(names.size());
      names.forEach(name -> out.putString(name.text()));
    }

    @Override
    public List<Name> read(Decoder in) {
      return in.list(() -> new Name(in.string()));
    }
  }

  static final SubsceneFormat FORMAT =
      SubsceneFormat.of(Health.class, Aim.class, Stop.class, Frozen.class).with(new Names(1));

  @TempDir Path folder;

  /**
   * Writes a hub with a name and a route, and a ring of entities that each aim at the one before.
   */
  Path writeRing(int count) throws IOException {
    try (var source = new EntityManager(1)) {
      long hub = source.create(new Name("hub"), Stop.class, Frozen.class);
      long last = hub;
      for (int i = 0; i < count; i++) {
        last = source.create(new Health(i), new Aim(last));
      }
      source.buffer(hub, Stop.class).add(new Stop(count, last));
      Path file = folder.resolve("ring" + count);
      FORMAT.write(source.query(), file);
      return file;
    }
  }

  void assertRing(long[] entities) {
    long hub = entities[0];
    assertEquals(new Name("hub"), world.get(hub, Name.class));
    assertTrue(world.has(hub, Frozen.class));
    Stop stop = world.buffer(hub, Stop.class).get(0);
    assertEquals(entities.length - 1, stop.number());
    long entity = stop.place();
    for (int i = stop.number() - 1; i >= 0; i--) {
      assertEquals(i, world.get(entity, POINTS));
      entity = world.get(entity, AT);
    }
    assertEquals(hub, entity);
  }
}
