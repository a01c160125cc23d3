package dev.jounce.engine.contact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jounce.Filter;
import dev.jounce.Material;
import dev.jounce.collision.math.Vec3;
import dev.jounce.collision.narrowphase.Manifold;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Colliders;
import dev.jounce.engine.collider.Fixture;
import dev.jounce.layout.Header;
import dev.jounce.layout.RigidBodyData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.shape.Box;
import dev.jounce.shape.Shape;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CentreGuardTest {
  /** A separation left over from another pair would make a step depend on its worker's past. */
  @ParameterizedTest
  @ValueSource(floats = {0.5f, 5})
  void everyPointOfAGuardedManifoldHasItsOwnSeparation(float travel) {
    try (RecordTable table = new RecordTable(RigidBodyData.layout(), 1)) {
      Colliders colliders = new Colliders();
      Bodies bodies = new Bodies(table, colliders);
      Fixture cube = fixture(new Box(0.2f, 0.2f, 0.2f));
      int body = bodies.add(Header.JOUNCE_DYNAMIC(), true);
      colliders.add(body, cube);
      colliders.reform(body);
      Encounter encounter = new Encounter(0, colliders, new Placements());
      encounter.meet(1, body, new float[] {0, 1.28f, 0, 0.2f, 0, 0.3f, 1});
      encounter.bodyTravel.set(0, -travel, 0);
      encounter.pickLone(fixture(new Box(9, 1, 9)), cube);
      encounter.place();
      Manifold manifold = encounter.sweeper.narrowPhase.manifold(0);
      Arrays.fill(manifold.separation, Float.NaN);
      encounter.sweeper.margin = 0.02f;
      assertEquals(1, encounter.sweeper.collide(encounter.a().shape, cube.shape, 0));

      assertTrue(new CentreGuard(bodies).guard(encounter, 1));

      Vec3 onB = new Vec3();
      for (int k = 0; k < manifold.count; k++) {
        encounter.sweeper.pose.transform(manifold.anchorB[k], onB);
        assertEquals(onB.y - 1, manifold.separation[k], 1e-5);
      }
    }
  }

  private static Fixture fixture(Shape shape) {
    return new Fixture(
        new Fixture.Spec(
            shape,
            new Vector3f(),
            new Quaternionf(),
            List.of(Material.DEFAULT),
            Filter.DEFAULT,
            false,
            1,
            0,
            Float.POSITIVE_INFINITY,
            null,
            null));
  }
}
