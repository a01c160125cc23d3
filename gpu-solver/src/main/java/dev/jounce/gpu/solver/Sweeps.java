package dev.jounce.gpu.solver;

import dev.jounce.gpu.driver.DeviceKernel;
import dev.jounce.gpu.driver.Program;
import dev.jounce.gpu.driver.Session;
import dev.jounce.layout.Header;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.pass.Schedule;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The kernels that go over contacts and joints. One launch serves every kind in a colour, so they
 * are one program, which is built again when a world first needs a kind that it lacks.
 */
final class Sweeps implements AutoCloseable {
  // Kinds are built in families, so that few worlds wait more than once.
  private static final int COMMON = -1;
  private static final int RICH = -2;

  final DeviceKernel prepare;
  final DeviceKernel solve;
  final DeviceKernel bounce;

  private final Session session;
  private final BitSet kinds;
  private final Program program;

  /** Builds what nearly every world needs: plain contacts and ball joints. */
  Sweeps(Session session) {
    this(session, relatives(Kind.contact(1, false, false, false)));
  }

  private Sweeps(Session session, BitSet kinds) {
    this.session = session;
    this.kinds = kinds;
    program = new Program(session, Sources.constraints(kinds));
    prepare = program.kernel("prepare");
    solve = program.kernel("solve");
    bounce = program.kernel("bounce");
  }

  /** Returns this, if it can run the schedule; else closes it and returns one that can. */
  Sweeps covering(Schedule schedule) {
    BitSet needed = kinds;
    boolean lacking = false;
    for (int kind = 0; kind < Kind.COUNT; kind++) {
      if (schedule.total(kind) > 0 && !needed.get(kind)) {
        BitSet more = relatives(kind);
        more.or(needed);
        needed = more;
        lacking = true;
      }
    }
    if (!lacking) {
      return this;
    }
    close();
    return new Sweeps(session, needed);
  }

  @Override
  public void close() {
    program.close();
  }

  private static BitSet relatives(int kind) {
    return IntStream.range(0, Kind.COUNT)
        .filter(other -> family(other) == family(kind))
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }

  private static int family(int kind) {
    if (Kind.isJoint(kind)) {
      return Kind.jointType(kind) == Header.JOUNCE_BALL_JOINT() ? COMMON : Kind.jointType(kind);
    }
    return Kind.isRich(kind) ? RICH : COMMON;
  }
}
