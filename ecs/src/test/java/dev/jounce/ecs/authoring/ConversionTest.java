package dev.jounce.ecs.authoring;

import static dev.jounce.ecs.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.ecs.WorldFixture;
import dev.jounce.ecs.component.Entity;
import dev.jounce.ecs.entity.Prefab;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConversionTest extends WorldFixture {
  record Offer(@Entity long prefab, float speed) {}

  record Vehicle(int points) implements Authoring {
    @Override
    public void convert(long entity, Conversion conversion) {
      conversion.world().add(entity, new Health(points));
      conversion.createAdditionalEntity(new Aim(entity));
    }
  }

  record Garage(List<Vehicle> prefabs) implements Authoring {
    @Override
    public void convert(long entity, Conversion conversion) {
      conversion.world().add(entity, new Name("garage"));
      for (Vehicle vehicle : prefabs) {
        conversion.createAdditionalEntity(new Offer(conversion.primaryEntity(vehicle), 3));
      }
    }
  }

  @Test
  void declaredPrefabsAreConvertedOnceWithTheirAdditionalEntities() {
    var van = new Vehicle(1);
    var garage = new Garage(List.of(van, new Vehicle(2), van));
    Conversion conversion = Conversion.convert(world, List.of(garage));
    assertEquals(world.query(Name.class).single(), conversion.primaryEntity(garage));
    List<Offer> offers = world.query(Offer.class).toList(Offer.class);
    assertEquals(List.of(1, 2, 1), offers.stream().map(o -> world.get(o.prefab, POINTS)).toList());
    assertEquals(4, world.query(Prefab.class).count());
    long car = world.instantiate(conversion.prefab(van));
    assertEquals(new Aim(car), world.singleton(Aim.class));
  }

  @Test
  void anUndeclaredPrefabIsRefusedAndNothingIsLeft() {
    Authoring careless = (entity, conversion) -> conversion.primaryEntity(new Vehicle(2));
    assertRefused(
        IllegalArgumentException.class,
        "not been declared",
        () -> Conversion.convert(world, List.of(new Vehicle(1), careless)));
    assertEquals(0, world.entityCount());
  }
}
