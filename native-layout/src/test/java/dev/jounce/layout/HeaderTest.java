package dev.jounce.layout;

import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bindings against the header that they were made from. */
class HeaderTest {
  private static final List<GroupLayout> RECORDS =
      List.of(
          RigidBodyData.layout(),
          ContactPoint.layout(),
          ContactData.layout(),
          JointAxis.layout(),
          JointRow.layout(),
          JointTerms.layout(),
          ConstraintData.layout());

  @Test
  void everySizeOffsetAndConstantIsWhatACompilerSays(@TempDir Path folder)
      throws IOException, InterruptedException, ReflectiveOperationException {
    Map<String, Long> expected = new TreeMap<>();
    for (Method constant : Header.class.getMethods()) {
      if (constant.getName().startsWith("JOUNCE_")) {
        expected.put(constant.getName(), ((Number) constant.invoke(null)).longValue());
      }
    }
    for (GroupLayout layout : RECORDS) {
      String type = layout.name().orElseThrow();
      expected.put("sizeof(%s)".formatted(type), layout.byteSize());
      expected.put("_Alignof(%s)".formatted(type), layout.byteAlignment());
      for (MemoryLayout member : layout.memberLayouts()) {
        String field = member.name().orElseThrow();
        expected.put("offsetof(%s, %s)".formatted(type, field), offset(layout, field));
        expected.put("sizeof(((%s *) 0)->%s)".formatted(type, field), member.byteSize());
      }
    }
    StringBuilder source = new StringBuilder("#include <stddef.h>\n#include \"jounce.h\"\n");
    expected.forEach(
        (expression, value) ->
            source.append("_Static_assert(%s == %d, \"%1$s\");\n".formatted(expression, value)));
    Files.writeString(folder.resolve("check.c"), source);
    try (InputStream header = Header.class.getResourceAsStream("jounce.h")) {
      Files.copy(header, folder.resolve("jounce.h"));
    }

    Process compiler = startCompiler(folder);
    String complaints = new String(compiler.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, compiler.waitFor(), complaints);
  }

  /** Padding would put bytes that nobody sets into the state hash. */
  @Test
  void recordsHaveNoPadding() {
    for (GroupLayout layout : RECORDS) {
      assertFalse(layout.memberLayouts().stream().anyMatch(PaddingLayout.class::isInstance));
      assertEquals(0, layout.byteSize() % Long.BYTES);
    }
  }

  @Test
  void everyTablesRecordStartsWithItsId() {
    assertEquals(0, RigidBodyData.id$offset());
    assertEquals(0, ContactData.id$offset());
    assertEquals(0, ConstraintData.id$offset());
  }

  @ParameterizedTest
  @ValueSource(strings = {"id", "bodyA", "bodyB", "color"})
  void contactsAndConstraintsStartAlike(String field) {
    assertEquals(offset(ContactData.layout(), field), offset(ConstraintData.layout(), field));
  }

  private static long offset(GroupLayout layout, String field) {
    return layout.byteOffset(groupElement(field));
  }

  private static Process startCompiler(Path folder) throws IOException {
    try {
      return new ProcessBuilder("cc", "-std=c11", "-Wall", "-Werror", "-fsyntax-only", "check.c")
          .directory(folder.toFile())
          .redirectErrorStream(true)
          .start();
    } catch (IOException absent) {
      assumeTrue("true".equals(System.getenv("CI")), "there is no C compiler named cc");
      throw absent;
    }
  }
}
