package dev.jounce.gpu.solver;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.jounce.gpu.driver.DeviceBuffer;
import dev.jounce.gpu.driver.DeviceKernel;
import dev.jounce.gpu.driver.HostBuffer;
import dev.jounce.gpu.driver.Session;
import dev.jounce.gpu.driver.Status;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.Records;
import dev.jounce.solver.graph.Kind;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.kernel.Uniform;
import dev.jounce.solver.kernel.Uniforms;
import dev.jounce.solver.pass.Routines;
import dev.jounce.solver.pass.Schedule;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.lang.foreign.MemorySegment;
import java.util.stream.Stream;
import org.jocl.Pointer;

/** All that a world keeps on the device, and its way there and back. */
final class DeviceMemory {
  private static final int BODY_BLOCK = 256;
  private static final int ROW_ARRAYS = 4;
  private static final long BODY_RESULT_BYTES = (long) Sources.BODY_OUTPUT.words() * Float.BYTES;

  final Plan plan;

  private final Records records;
  private final Schedule schedule;
  private final Workers workers;
  private final Uniforms uniforms;
  private final float[] uniformValues = new float[Uniform.values().length];
  private final Pointer toUniforms = Pointer.to(uniformValues);
  private final Partners partners = new Partners();
  private final ResidentTable bodies;
  private final ResidentTable contacts;
  private final ResidentTable constraints;

  /** The active bodies' ids by slot, on both sides, and their slots by id. */
  private final HostBuffer hostIds;

  private final DeviceBuffer activeIds;
  private final DeviceBuffer slots;
  private final DeviceBuffer[] rows;
  private final DeviceBuffer lanes;

  /** For each item, the slots of its two bodies. */
  private final DeviceBuffer links;

  private final DeviceBuffer results;
  private final HostBuffer hostResults;
  private final Task listIds = this::listIds;
  private final Task acceptBodies = this::acceptBodies;
  private final Task acceptBlock = this::acceptBlock;

  /** Counts steps. The device ends its results with it. */
  private int stamp;

  private int idsSent;
  private volatile boolean idsChanged;

  DeviceMemory(
      Session session, Records records, Schedule schedule, Workers workers, Uniforms uniforms) {
    this.records = records;
    this.schedule = schedule;
    this.workers = workers;
    this.uniforms = uniforms;
    plan = new Plan(session, schedule);
    bodies = new ResidentTable(session, records.bodies(), workers);
    contacts = new ResidentTable(session, records.contacts(), workers);
    constraints = new ResidentTable(session, records.constraints(), workers);
    hostIds = new HostBuffer(session);
    activeIds = new DeviceBuffer(session);
    slots = new DeviceBuffer(session);
    rows =
        Stream.generate(() -> new DeviceBuffer(session))
            .limit(ROW_ARRAYS)
            .toArray(DeviceBuffer[]::new);
    lanes = new DeviceBuffer(session);
    links = new DeviceBuffer(session);
    results = new DeviceBuffer(session);
    hostResults = new HostBuffer(session);
  }

  /** Follows a change of the schedule. */
  void reschedule() {
    plan.rebuild();
    partners.rebuild(records, schedule);
    lanes.reserve((long) schedule.laneFloats() * Float.BYTES);
    links.reserve(2L * schedule.itemCount() * Integer.BYTES);
  }

  /** Brings the device's records up to date. All is sent before the first launch is queued. */
  void send(DeviceKernel place) {
    for (DeviceBuffer array : rows) {
      array.reserve((long) activeBodies() * Layout.BODY_STRIDE * Float.BYTES);
    }
    slots.reserve((long) records.bodies().idLimit() * Integer.BYTES);
    results.reserve(resultBytes());
    hostResults.reserve(resultBytes());
    sendIds();
    bodies.send(partners.ids(), partners.count());
    contacts.send();
    constraints.send();
    bodies.place(place);
    contacts.place(place);
    constraints.place(place);
  }

  /** Gives a kernel its {@code PASS_PARAMETERS}. */
  DeviceKernel bind(DeviceKernel kernel) {
    uniforms.copyTo(uniformValues);
    kernel.with(toUniforms, (long) uniformValues.length * Float.BYTES);
    kernel.with(bodies.records).with(contacts.records).with(constraints.records);
    kernel.with(activeIds).with(slots);
    for (DeviceBuffer array : rows) {
      kernel.with(array);
    }
    return kernel.with(results);
  }

  /** Gives a kernel its {@code SWEEP_PARAMETERS}. */
  DeviceKernel bind(DeviceKernel kernel, Plan.Launch launch) {
    bind(kernel).with(plan.buffer).with(plan.blocksAt()).with(lanes).with(links);
    return kernel.with(launch.firstRound).with(launch.endRound);
  }

  /** Runs the last kernel and waits for it. No record is written until all results are here. */
  void receive(DeviceKernel store) {
    int bodiesAt = (int) (plan.resultBytes() / Float.BYTES);
    store.with(bodiesAt).with(++stamp).launch(activeBodies());
    results.read(hostResults.segment(), resultBytes());
    // OpenCL does not promise that a read fails after a kernel has.
    if (hostResults.segment().get(JAVA_INT, resultBytes() - Integer.BYTES) != stamp) {
      throw Status.unfinished();
    }
    workers.run(acceptBodies, 0, Math.ceilDiv(activeBodies(), BODY_BLOCK));
    workers.run(acceptBlock, 0, schedule.blockCount());
  }

  int activeBodies() {
    return records.bodies().activeCount();
  }

  private long resultBytes() {
    return plan.resultBytes() + activeBodies() * BODY_RESULT_BYTES + Integer.BYTES;
  }

  private void sendIds() {
    long bytes = (long) activeBodies() * Integer.BYTES;
    boolean lostHere = hostIds.reserve(bytes);
    boolean lostThere = activeIds.reserve(bytes);
    idsChanged = lostHere || lostThere || activeBodies() > idsSent;
    workers.run(listIds, 0, Math.ceilDiv(activeBodies(), BODY_BLOCK));
    if (idsChanged) {
      activeIds.write(hostIds.segment(), bytes);
      idsSent = activeBodies();
    }
  }

  private void listIds(int block, int worker) {
    RecordTable table = records.bodies();
    MemorySegment ids = hostIds.segment();
    boolean differs = false;
    for (int slot = block * BODY_BLOCK; slot < endOf(block); slot++) {
      differs |= ids.getAtIndex(JAVA_INT, slot) != table.idAt(slot);
      ids.setAtIndex(JAVA_INT, slot, table.idAt(slot));
    }
    if (differs) {
      idsChanged = true;
    }
  }

  private void acceptBodies(int block, int worker) {
    for (int slot = block * BODY_BLOCK; slot < endOf(block); slot++) {
      long at = plan.resultBytes() + slot * BODY_RESULT_BYTES;
      bodies.accept(records.bodies().idAt(slot), Sources.BODY_OUTPUT, hostResults.segment(), at);
    }
  }

  private int endOf(int bodyBlock) {
    return Math.min(activeBodies(), (bodyBlock + 1) * BODY_BLOCK);
  }

  private void acceptBlock(int block, int worker) {
    int kind = schedule.kind(block);
    Routines routines = Routines.of(kind);
    ResidentTable table = Kind.isJoint(kind) ? constraints : contacts;
    long at = plan.resultsAt(block);
    for (int i = 0; i < schedule.count(block); i++) {
      int id = schedule.ids()[schedule.firstItem(block) + i];
      at = table.accept(id, routines.output(), hostResults.segment(), at);
      if (routines.moreOutput() != null) {
        at = table.accept(id, routines.moreOutput(), hostResults.segment(), at);
      }
    }
  }
}
