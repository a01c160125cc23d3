package dev.jounce.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a command did. */
record Outcome(int status, String out, String err) {
  /** Runs the words of a command, followed by arguments that may hold spaces. */
  static Outcome of(String words, Object... more) {
    var arguments = new ArrayList<>(List.of(words.split(" ")));
    for (Object argument : more) {
      arguments.add(argument.toString());
    }
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments.toArray(String[]::new));
    return new Outcome(status, out.toString(), err.toString());
  }

  JsonNode json() {
    assertEquals(0, status, err);
    return JsonMapper.shared().readTree(out);
  }
}
