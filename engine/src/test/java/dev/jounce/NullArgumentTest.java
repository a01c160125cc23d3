package dev.jounce;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jounce.PublicApi.Call;
import dev.jounce.shape.HeightField;
import dev.jounce.shape.Separation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Parameter;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Every public parameter that is not {@code Nullable} refuses a null, and names itself. */
class NullArgumentTest extends WorldFixture {
  /** The other arguments are random, and may be refused first. */
  private static final int TRIES = 2000;

  private static final List<Class<?>> CALLBACK_VIEWS =
      List.of(ContactEdit.class, ContactSink.class, JointRows.class);

  private final RandomValues values = new RandomValues(new Random(1));
  private final List<Object> objects = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  @Test
  void everyCallNamesItsNullAndChangesNothing() {
    buildOneOfEverything();
    long before = world.stateHash();
    for (Call call : PublicApi.CALLS) {
      if (!CALLBACK_VIEWS.contains(call.member().getDeclaringClass())) {
        passNulls(call);
      }
    }
    assertEquals("", String.join("\n", faults));
    assertEquals(before, world.stateHash());
  }

  @Test
  void viewsNameTheirNullsInsideCallbacks() {
    add(BodyDef.fixed(ColliderDef.of(CUBE).contactCallback(this::passNullsTo)));
    add(BodyDef.fixed(ColliderDef.of(CUBE).contactGenerator(this::passNullsTo)));
    RigidBody cube = add(cube().at(0, 0.99, 0));
    world.createJoint(JointDef.custom(null, cube, rows -> passNullsTo(rows.add(0))));
    step();
    assertEquals(
        Set.copyOf(CALLBACK_VIEWS), objects.stream().map(Object::getClass).collect(toSet()));
    assertEquals("", String.join("\n", faults));
  }

  private void buildOneOfEverything() {
    RigidBody floor = add(floor());
    RigidBody cube = add(BodyDef.dynamic(ColliderDef.of(CUBE).reportHits(0)).at(0, 0.5, 0));
    RigidBody platform = add(BodyDef.kinematic(CUBE).at(9, 9, 0));
    JointDef joint = JointDef.sixAxis(floor, platform, vector(0, 0, 0), new Quaternionf());
    RagdollDef person = RagdollDef.humanoid(2, 80);
    cube.setLinearVelocity(0, -3, 0);
    cube.setCenterOfMass(0, 0, 0);
    Collections.addAll(
        objects,
        world.createJoint(joint),
        new Ragdoll(world, person, vector(-9, 9, 0), new Quaternionf()),
        new Vehicle(add(cube().at(0, 9, 9)), VehicleDef.car(1, 1, 0)),
        new CharacterController(world, CharacterDef.capsule(0.3f, 2).at(0, 0, -9)));
    step();

    Query query = world.newQuery();
    query.ray(0, 5, 0, 0, -9, 0).nearest();
    ArbiterCursor cursor = cube.arbiters(new ArbiterCursor());
    cursor.next();
    RawData raw = world.rawData();
    Collections.addAll(objects, world, floor, cube, platform, cube.collider(), cursor);
    Collections.addAll(objects, raw.bodies(), raw.contacts(), raw.constraints());
    Collections.addAll(objects, world.events().hits(), world.profile(), new Inventory(world));
    Collections.addAll(objects, world.newQuery(), query.hit(), new RayBatch(), new Separation());
    Collections.addAll(objects, settings(), cube(), ColliderDef.of(CUBE), joint, person);
    Collections.addAll(objects, CharacterDef.capsule(1, 3), SoftBodyDef.sheet(1, 1, 2, 2));
    Collections.addAll(objects, VehicleDef.car(1, 1, 0), new DebugDrawer(), JointType.BALL);
    Collections.addAll(objects, CUBE, grid(1, 1, 1), new HeightField(2, 2, new float[4], 1, 1));
    Collections.addAll(objects, Filter.DEFAULT, Drive.NONE, Set.of());
  }

  private void passNullsTo(Object view) {
    objects.add(view);
    PublicApi.methodsOf(view.getClass()).forEach(this::passNulls);
  }

  private void passNulls(Call call) {
    // Only a world makes a status, and equals takes null by its contract.
    if (call.result() == BackendStatus.class || call.isNamed("equals")) {
      return;
    }
    Parameter[] parameters = call.member().getParameters();
    Set<String> messages = new HashSet<>();
    for (int i = 0; i < parameters.length; i++) {
      if (!parameters[i].getType().isPrimitive()
          && !parameters[i].getAnnotatedType().isAnnotationPresent(Nullable.class)) {
        String message = answerToNull(call, i);
        if (!message.matches("\\w+ must not be null") || !messages.add(message)) {
          faults.add(call + ", parameter " + i + ": " + message);
        }
      }
    }
  }

  private String answerToNull(Call call, int parameter) {
    Class<?>[] types = call.member().getParameterTypes();
    int first = call.hasReceiver() ? 1 : 0;
    Throwable refusal = null;
    for (int i = 0; i < TRIES && !(refusal instanceof NullPointerException); i++) {
      Object[] inputs = new Object[first + types.length];
      if (call.hasReceiver()) {
        inputs[0] = any(call.member().getDeclaringClass());
      }
      for (int k = 0; k < types.length; k++) {
        inputs[first + k] = k == parameter ? null : any(types[k]);
      }
      try {
        call.invoke(inputs);
        return "accepted";
      } catch (InvocationTargetException thrown) {
        refusal = thrown.getCause();
      } catch (ReflectiveOperationException e) {
        throw new AssertionError(call.toString(), e);
      }
    }
    return String.valueOf(refusal.getMessage());
  }

  private Object any(Class<?> type) {
    Object plain = values.of(type, false);
    if (plain != null) {
      return plain;
    }
    List<Object> fitting = objects.stream().filter(type::isInstance).toList();
    if (fitting.isEmpty() && type.isInterface()) {
      return Proxy.newProxyInstance(
          getClass().getClassLoader(), new Class<?>[] {type}, (_, _, _) -> null);
    }
    if (fitting.isEmpty()) {
      throw new AssertionError("the test needs a " + type);
    }
    return values.any(fitting);
  }
}
