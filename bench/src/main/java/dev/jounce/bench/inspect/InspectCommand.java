package dev.jounce.bench.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.jounce.RawData;
import dev.jounce.RecordSpan;
import dev.jounce.WorldBuilder;
import dev.jounce.bench.run.Checks;
import dev.jounce.bench.run.SceneOptions;
import dev.jounce.bench.run.ThreadsOption;
import dev.jounce.layout.Header;
import dev.jounce.scene.LoadedScene;
import dev.jounce.scene.Scene;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "inspect", description = "Steps a scene and shows its native records.")
public final class InspectCommand implements Callable<Integer> {
  private static final List<String> SUMMARY =
      List.of("table", "capacity", "active", "live", "recordBytes", "bytesInUse", "bytesReserved");

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin SceneOptions options = new SceneOptions();

  @Parameters(
      paramLabel = "SCENE",
      arity = "0..1",
      description = "A scene file or a built-in name, as for run (default: ${DEFAULT-VALUE}).")
  String sceneName = "pile";

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Steps to take first (default: ${DEFAULT-VALUE}).")
  int steps = 60;

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "List the records of one of ${COMPLETION-CANDIDATES}.")
  @Nullable Table table;

  @Option(names = "--format", paramLabel = "NAME", description = "Either text (default) or csv.")
  Format format = Format.TEXT;

  @Option(
      names = "--dump",
      paramLabel = "FILE",
      description = "Write the table's raw records (default: bodies) instead of listing them.")
  @Nullable Path dumpFile;

  @Option(names = "--layout", description = "Print jounce.h, which defines the records.")
  boolean layout;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (layout) {
      printHeader(out);
    } else {
      inspect(out);
    }
    out.flush();
    return 0;
  }

  private void printHeader(PrintWriter out) throws IOException {
    if (table != null || dumpFile != null) {
      throw new IllegalArgumentException("--layout cannot be combined with --table or --dump");
    }
    try (InputStream header = requireNonNull(Header.class.getResourceAsStream("jounce.h"))) {
      out.print(new String(header.readAllBytes(), UTF_8));
    }
  }

  private void inspect(PrintWriter out) throws IOException {
    Checks.range("--steps", steps, 0, Scene.MAX_STEPS);
    WorldBuilder settings = options.choice().settings(threads.count());
    Checks.writable(dumpFile);
    Scene scene = options.trial(sceneName).scene();
    try (var loaded = new LoadedScene(scene, settings)) {
      for (int step = 0; step < steps; step++) {
        loaded.world().step(Scene.TIME_STEP);
      }
      RawData raw = loaded.world().rawData();
      if (dumpFile != null) {
        Table dumped = requireNonNullElse(table, Table.BODIES);
        dump(dumped.live(raw), dumpFile);
        summarize(raw, List.of(dumped), out);
      } else if (table != null) {
        list(table.live(raw), out);
      } else {
        summarize(raw, List.of(Table.values()), out);
      }
    }
  }

  private void summarize(RawData raw, List<Table> tables, PrintWriter out) {
    format.print(SUMMARY, tables.size(), row -> summary(raw, tables.get(row)), out);
  }

  private static List<String> summary(RawData raw, Table table) {
    RecordSpan live = table.live(raw);
    return Stream.<Object>of(
            table,
            live.capacity(),
            table.active(raw).size(),
            live.size(),
            live.layout().byteSize(),
            live.bytesInUse(),
            live.bytesReserved())
        .map(String::valueOf)
        .toList();
  }

  private void list(RecordSpan span, PrintWriter out) {
    List<Column> columns = Column.allOf(span.layout());
    MemorySegment records = span.segment();
    long bytes = span.layout().byteSize();
    format.print(
        columns.stream().map(Column::name).toList(),
        span.size(),
        row -> columns.stream().map(column -> column.text(records, row * bytes)).toList(),
        out);
  }

  /** A record at a time, since a blob may be larger than any array or buffer. */
  private static void dump(RecordSpan span, Path file) throws IOException {
    MemorySegment records = span.segment();
    long bytes = span.layout().byteSize();
    try (var stream = new BufferedOutputStream(Files.newOutputStream(file))) {
      for (long at = 0; at < records.byteSize(); at += bytes) {
        stream.write(records.asSlice(at, bytes).toArray(ValueLayout.JAVA_BYTE));
      }
    }
  }
}
