package dev.jounce.bench.race;

import dev.jounce.bench.engines.Engine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** A JVM like this one that runs one engine, and idles while the others take their turns. */
final class Fork implements AutoCloseable {
  private final Process process;
  private final BufferedReader replies;
  private final PrintWriter requests;

  Fork(Engine engine, RaceOptions options) throws IOException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.jounce.bench.Main"));
    command.addAll(List.of("bench", "fork", "--engine=" + engine));
    command.addAll(options.asArguments());
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    replies = process.inputReader();
    requests = new PrintWriter(process.outputWriter(), true);
  }

  void awaitWarm() throws IOException {
    nextReply();
  }

  Lap time(int scene) throws IOException {
    requests.println(scene);
    return JsonMapper.shared().readValue(nextReply(), Lap.class);
  }

  private String nextReply() throws IOException {
    String lastWords = "its JVM ended without a word";
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      int at = line.indexOf(ForkCommand.REPLY);
      if (at >= 0) {
        return line.substring(at + ForkCommand.REPLY.length());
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
