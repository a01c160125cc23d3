package dev.jounce.bench.run;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** A JVM like this one that runs a command and replies in JSON, so that contenders share no JIT. */
public final class ChildJvm implements AutoCloseable {
  /** Sets a reply apart from whatever the JVM and native libraries print. */
  private static final String REPLY = "jounce-reply ";

  private final Process process;
  private final BufferedReader replies;
  private final PrintWriter requests;

  /** Starts the command line with these arguments. */
  public ChildJvm(List<String> arguments) throws IOException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.jounce.bench.Main"));
    command.addAll(arguments);
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    replies = process.inputReader();
    requests = new PrintWriter(process.outputWriter(), true);
  }

  /** In the child, answers the parent. */
  public static void reply(Object value) {
    System.out.println(REPLY + JsonMapper.shared().writeValueAsString(value));
  }

  /** Sends a line to the child's standard input. */
  public void request(Object line) {
    requests.println(line);
  }

  /** Waits for the next reply. If the child ends first, its last words are the message. */
  public <T> T nextReply(Class<T> type) throws IOException {
    String lastWords = "its JVM ended without a word";
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      int at = line.indexOf(REPLY);
      if (at >= 0) {
        return JsonMapper.shared().readValue(line.substring(at + REPLY.length()), type);
      }
      if (line.chars().anyMatch(Character::isLetter) && !line.startsWith("\t")) {
        lastWords = line.replaceFirst("^jounce: ", "");
      }
    }
    throw new IOException(lastWords);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
