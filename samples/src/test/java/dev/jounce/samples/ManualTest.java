package dev.jounce.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every Java snippet of the README and the docs compiles and runs. */
class ManualTest {
  private static final Pattern SNIPPET = Pattern.compile("(?ms)^```java\n(.*?)^```");
  private static final Pattern CONSTANT = Pattern.compile("(?m)^static .*$");

  @Test
  void snippetsRun(@TempDir Path folder) throws IOException {
    String program = Files.readString(Path.of("src/test/resources/Manual.java.txt"));
    var constants = new StringBuilder();
    for (Path page : pages()) {
      Matcher snippets = SNIPPET.matcher(Files.readString(page));
      for (int number = 1; snippets.find(); number++) {
        String place = "@" + page.getFileName() + " " + number + "\n";
        assertTrue(program.contains(place), "Manual.java.txt has no place for " + place);
        Matcher constant = CONSTANT.matcher(snippets.group(1));
        constant.results().forEach(line -> constants.append(line.group()));
        program = program.replace(place, constant.replaceAll(""));
      }
    }
    Files.writeString(folder.resolve("Manual.java"), program.replace("@constants", constants));

    Launch manual = Launch.of(folder, List.of(), "Manual.java");
    assertEquals(0, manual.status(), manual.output());
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")), docs)
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }
}
