package dev.jounce.gpu.solver;

import static dev.jounce.layout.table.Words.word;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jounce.layout.RigidBodyData;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.KernelId;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.kernel.Uniform;
import dev.jounce.solver.pass.Routines;
import dev.jounce.solver.pass.Routines.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Puts programs together from the header, the generated functions and the passes around them. */
final class Sources {
  /** The part of a body's record that a step changes. */
  static final Part BODY_OUTPUT =
      new Part(RigidBodyData.position$offset(), RigidBodyData.inverseMass$offset());

  private final StringBuilder text = new StringBuilder();

  private Sources() {
    text.append("#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n");
    text.append("#pragma OPENCL FP_CONTRACT OFF\n");
    include("jounce.h");
    define("BLOCK_SIZE", Block.SIZE);
    define("BUNDLE", Layout.BUNDLE);
    define("BODY_STRIDE", Layout.BODY_STRIDE);
    define("STAGE_STRIDE", Layout.STAGE_STRIDE);
    define("STAGE_OFFSET", Layout.STAGE_OFFSET);
    define("STAGE_PARTNER", Layout.STAGE_PARTNER);
    define("UNIFORM_COUNT", Uniform.values().length);
    define("BODY_WORDS", Block.BODY_RECORD_WORDS);
    define("BODY_CENTER", word(RigidBodyData.localCenter$offset()));
    define("BODY_ORIENTATION", word(RigidBodyData.orientation$offset()));
    define("BODY_VELOCITY", word(RigidBodyData.linearVelocity$offset()));
    define("BODY_POSITION", BODY_OUTPUT.firstWord());
    define("BODY_OUTPUT_END", word(BODY_OUTPUT.end()));
    define("PROBE_ANSWERS", Probe.ANSWERS);
    include("common.cl");
  }

  static String bodies() {
    return new Sources()
        .finish(
            EnumSet.of(
                KernelId.LOAD_BODIES,
                KernelId.ADVANCE,
                KernelId.ADVANCE_LAST,
                KernelId.LOCK,
                KernelId.STORE_BODIES),
            "bodies.cl");
  }

  /** The sweeps over the given kinds of record. The same kinds give the same text. */
  static String constraints(BitSet kinds) {
    Set<KernelId> functions = EnumSet.noneOf(KernelId.class);
    StringBuilder routines = new StringBuilder();
    StringBuilder bounces = new StringBuilder();
    for (int kind : kinds.stream().toArray()) {
      Routines of = Routines.of(kind);
      if (functions.addAll(List.of(of.prepare(), of.solve(), of.finish()))) {
        routines.append(
            " \\\n  X(%s, %s, %s, %s, %s, %s)"
                .formatted(
                    routine(kind),
                    of.prepare(),
                    of.solve(),
                    Kind.isAnchored(kind),
                    word(of.inputBytes()),
                    finishing(kind)));
      }
      if (of.bounce() != null && functions.add(of.bounce())) {
        bounces.append(
            " \\\n  X(%s, %s, %s)".formatted(routine(kind), of.bounce(), finishing(kind)));
      }
    }
    Sources sources = new Sources();
    sources.define("ROUTINES(X)", routines);
    sources.define("BOUNCES(X)", bounces);
    return sources.finish(functions, "constraints.cl");
  }

  /** A number shared by the kinds that are prepared and solved alike. */
  @SuppressWarnings("EnumOrdinal") // It only labels a case in the source that is made here.
  static int routine(int kind) {
    return Routines.of(kind).solve().ordinal();
  }

  private static String finishing(int kind) {
    Routines of = Routines.of(kind);
    Part more = Objects.requireNonNullElse(of.moreOutput(), new Part(0, 0));
    return "%s, %s, %s, %s, %s, %s"
        .formatted(
            of.finish(),
            Kind.isJoint(kind) ? "ConstraintData" : "ContactData",
            of.output().firstWord(),
            of.output().words(),
            more.firstWord(),
            more.words());
  }

  private String finish(Set<KernelId> functions, String passes) {
    functions.forEach(function -> include(function + ".cl"));
    include(passes);
    return text.toString();
  }

  private void define(String name, Object value) {
    text.append("#define ").append(name).append(' ').append(value).append('\n');
  }

  private void include(String resource) {
    try (InputStream source = Sources.class.getResourceAsStream(resource)) {
      text.append(new String(Objects.requireNonNull(source, resource).readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
