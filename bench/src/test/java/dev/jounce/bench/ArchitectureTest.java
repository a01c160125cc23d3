package dev.jounce.bench;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Each module uses only the modules below it and the libraries it is allowed. */
class ArchitectureTest {
  private static final DescribedPredicate<JavaClass> JDK =
      resideInAnyPackage("java..", "org.jspecify..");
  private static final DescribedPredicate<JavaClass> VECTORS =
      resideInAnyPackage("jdk.incubator.vector..", "com.sun.management");
  private static final DescribedPredicate<JavaClass> JOML = resideInAnyPackage("org.joml..");
  private static final DescribedPredicate<JavaClass> JACKSON =
      resideInAnyPackage("tools.jackson..");

  private static final DescribedPredicate<JavaClass> LAYOUT = ours("layout");
  private static final DescribedPredicate<JavaClass> KERNELS = ours("kernels");
  private static final DescribedPredicate<JavaClass> SOLVER = ours("solver");
  private static final DescribedPredicate<JavaClass> SHAPES = ours("shape");
  private static final DescribedPredicate<JavaClass> COLLISION = ours("collision").or(SHAPES);
  private static final DescribedPredicate<JavaClass> SCENE = ours("scene");
  private static final DescribedPredicate<JavaClass> GPU = ours("gpu");
  private static final DescribedPredicate<JavaClass> ECS = ours("ecs");
  private static final DescribedPredicate<JavaClass> BRIDGE = ours("ecs.physics");
  private static final DescribedPredicate<JavaClass> ENGINE =
      resideInAnyPackage("dev.jounce..")
          .and(
              not(
                  LAYOUT
                      .or(KERNELS)
                      .or(SOLVER)
                      .or(COLLISION)
                      .or(SCENE)
                      .or(ECS)
                      .or(GPU)
                      .or(ours("samples"))
                      .or(ours("bench"))));

  static {
    // Names are enough here, and reading every class that ours mention takes seconds.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
  }

  private final JavaClasses all =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.jounce");

  @Test
  void dependenciesPointOneWay() {
    mayUse(LAYOUT, JDK);
    mayUse(KERNELS, LAYOUT);
    mayUse(SOLVER, LAYOUT.or(VECTORS));
    mayUse(GPU, LAYOUT.or(SOLVER).or(resideInAnyPackage("org.jocl")));
    mayUse(COLLISION, LAYOUT.or(JOML));
    mayUse(ENGINE, LAYOUT.or(COLLISION).or(SOLVER).or(JOML));
    mayUse(SCENE, ENGINE.or(SHAPES).or(JOML).or(JACKSON));
    mayUse(ECS.and(not(BRIDGE)), JOML);
    mayUse(BRIDGE, ECS.or(ENGINE).or(LAYOUT).or(SHAPES).or(JOML));
  }

  private void mayUse(DescribedPredicate<JavaClass> module, DescribedPredicate<JavaClass> others) {
    classes().that(module).should().onlyDependOnClassesThat(module.or(others).or(JDK)).check(all);
  }

  private static DescribedPredicate<JavaClass> ours(String name) {
    return resideInAnyPackage("dev.jounce." + name + "..");
  }
}
