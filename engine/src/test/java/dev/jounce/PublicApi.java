package dev.jounce;

import dev.jounce.shape.Cone;
import dev.jounce.shape.Cylinder;
import dev.jounce.shape.MassProperties;
import dev.jounce.shape.Separation;
import dev.jounce.shape.Shape;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every public method and constructor of the users' packages, found by reflection. */
final class PublicApi {
  /** A method or a constructor. An instance method's first input is its receiver. */
  record Call(Executable member, List<Type> inputs, Class<?> result) {
    static Call of(Executable member) {
      List<Type> inputs = new ArrayList<>(List.of(member.getGenericParameterTypes()));
      if (member instanceof Method && !Modifier.isStatic(member.getModifiers())) {
        inputs.addFirst(member.getDeclaringClass());
      }
      Class<?> result =
          member instanceof Method method ? method.getReturnType() : member.getDeclaringClass();
      return new Call(member, inputs, result);
    }

    Object invoke(Object[] values) throws ReflectiveOperationException {
      if (member instanceof Constructor<?> constructor) {
        return constructor.newInstance(values);
      }
      int first = values.length - member.getParameterCount();
      return ((Method) member)
          .invoke(first == 0 ? null : values[0], Arrays.copyOfRange(values, first, values.length));
    }

    boolean hasReceiver() {
      return inputs.size() > member.getParameterCount();
    }

    boolean isNamed(String name) {
      return member.getName().equals(name);
    }

    @Override
    public String toString() {
      return member.toString().replaceAll("\\b[a-z]+\\.(?=[a-zA-Z]+[.,)\\[ (])|public ", "");
    }
  }

  /** In a fixed order, so that a seed means the same in every JVM. */
  static final List<Call> CALLS =
      types()
          .filter(type -> Modifier.isPublic(type.getModifiers()) && !type.isInterface())
          .flatMap(
              type ->
                  Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors())))
          .filter(member -> member.getDeclaringClass().getName().startsWith("dev.jounce"))
          .filter(
              member ->
                  !(member.getDeclaringClass().isEnum()
                      && Modifier.isStatic(member.getModifiers())))
          .distinct()
          .sorted(Comparator.comparing(Executable::toString))
          .map(Call::of)
          .toList();

  /** The calls that are made for their effect. */
  static final List<Call> COMMANDS =
      CALLS.stream()
          .filter(
              call ->
                  call.result == void.class
                      || call.member.getName().matches("create.*|addCollider|snapshot|update")
                      || (call.member instanceof Constructor<?>
                          && call.inputs.contains(World.class)))
          .toList();

  static final Call STEP =
      CALLS.stream().filter(call -> call.isNamed("step")).findAny().orElseThrow();

  private static final Map<Class<?>, List<Call>> MAKERS = new HashMap<>();
  private static final Map<Class<?>, List<Call>> METHODS = new HashMap<>();

  private PublicApi() {}

  /** The calls that return a type. */
  static List<Call> makersOf(Class<?> type) {
    return MAKERS.computeIfAbsent(
        type, _ -> CALLS.stream().filter(call -> type.isAssignableFrom(call.result)).toList());
  }

  static List<Call> methodsOf(Class<?> type) {
    return METHODS.computeIfAbsent(
        type,
        _ ->
            CALLS.stream()
                .filter(
                    call ->
                        call.hasReceiver()
                            && call.member.getDeclaringClass().isAssignableFrom(type))
                .toList());
  }

  private static Stream<Class<?>> types() {
    List<Class<?>> types = new ArrayList<>(List.of(Shape.class.getPermittedSubclasses()));
    types.addAll(List.of(Cylinder.class, Cone.class, Separation.class, MassProperties.class));
    try {
      for (String file :
          Path.of(World.class.getResource("World.class").toURI()).getParent().toFile().list()) {
        if (file.endsWith(".class")) {
          types.add(Class.forName("dev.jounce." + file.replace(".class", "")));
        }
      }
    } catch (URISyntaxException | ClassNotFoundException e) {
      throw new AssertionError(e);
    }
    return types.stream();
  }
}
