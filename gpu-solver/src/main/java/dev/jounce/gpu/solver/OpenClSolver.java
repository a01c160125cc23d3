package dev.jounce.gpu.solver;

import dev.jounce.gpu.driver.DeviceKernel;
import dev.jounce.gpu.driver.Program;
import dev.jounce.gpu.driver.Session;
import dev.jounce.gpu.driver.Status;
import dev.jounce.solver.Records;
import dev.jounce.solver.SolverBackend;
import dev.jounce.solver.StepSettings;
import dev.jounce.solver.Traffic;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.graph.Region;
import dev.jounce.solver.kernel.Block;
import dev.jounce.solver.kernel.Layout;
import dev.jounce.solver.pass.SubstepSolver;
import dev.jounce.solver.work.Workers;
import org.jocl.CLException;

/** Runs the passes on an OpenCL device. It queues the whole step, and then waits once. */
final class OpenClSolver extends SubstepSolver implements SolverBackend {
  private final Session session;
  private final String reason;
  private final Records records;
  private final DeviceMemory memory;
  private final DeviceKernel place;
  private final DeviceKernel load;
  private final DeviceKernel advance;
  private final DeviceKernel advanceLast;
  private final DeviceKernel lock;
  private final DeviceKernel store;
  private final ConstraintGraph graph;
  private final Region everything = new Region();
  private Sweeps sweeps;
  private boolean scheduled;

  OpenClSolver(
      Session session, String reason, Records records, ConstraintGraph graph, Workers workers) {
    // Neighbouring work-items then read neighbouring floats, a whole block at a time.
    super(graph, Block.SIZE, 1);
    this.session = session;
    this.reason = reason;
    this.records = records;
    this.graph = graph;
    memory = new DeviceMemory(session, records, schedule, workers, uniforms);
    Program bodies = new Program(session, Sources.bodies());
    Probe.run(session, bodies.kernel("probe"));
    place = bodies.kernel("place");
    load = bodies.kernel("load_bodies");
    advance = bodies.kernel("advance");
    advanceLast = bodies.kernel("advance_last");
    lock = bodies.kernel("lock");
    store = bodies.kernel("store_bodies");
    sweeps = new Sweeps(session);
  }

  @Override
  public void solve(StepSettings settings) {
    session.traffic().clear();
    if (memory.activeBodies() == 0) {
      return;
    }
    try {
      runPasses(settings);
    } catch (CLException e) {
      throw Status.failure(e);
    }
  }

  @Override
  protected void load(StepSettings settings) {
    if (graph.takeChanged() || !scheduled) {
      scheduled = true;
      schedule.build(everything.coverAll(records.bodies(), graph), records.bodies(), true);
      sweeps = sweeps.covering(schedule);
      memory.reschedule();
    }
    memory.send(place);
    forBodies(load).launch(memory.activeBodies());
  }

  @Override
  protected void prepare() {
    for (int i = 0; i < memory.plan.launchCount(); i++) {
      Plan.Launch launch = memory.plan.launch(i);
      run(memory.bind(sweeps.prepare, launch), launch);
    }
  }

  @Override
  protected void solveAll() {
    sweep(false, false);
  }

  @Override
  protected void solveCold() {
    sweep(true, false);
  }

  @Override
  protected void solveAndFinish() {
    sweep(false, true);
  }

  @Override
  protected void bounce() {
    for (int i = 0; i < memory.plan.launchCount(); i++) {
      Plan.Launch launch = memory.plan.launch(i);
      if (launch.anyBouncy) {
        run(memory.bind(sweeps.bounce, launch), launch);
      }
    }
  }

  @Override
  protected void lock() {
    runOnComponents(lock);
  }

  @Override
  protected void advance(boolean last) {
    runOnComponents(last ? advanceLast : advance);
  }

  @Override
  protected void store() {
    memory.receive(forBodies(store));
  }

  @Override
  public int lanes() {
    return sweeps.solve.groupSize();
  }

  @Override
  public String reason() {
    return reason;
  }

  @Override
  public Traffic traffic() {
    return session.traffic();
  }

  @Override
  public void close() {
    session.close();
  }

  private void sweep(boolean onlyCold, boolean finishing) {
    for (int i = 0; i < memory.plan.launchCount(); i++) {
      Plan.Launch launch = memory.plan.launch(i);
      if (launch.anyCold || !onlyCold) {
        DeviceKernel kernel = memory.bind(sweeps.solve, launch);
        run(kernel.with(onlyCold ? 1 : 0).with(finishing ? 1 : 0), launch);
      }
    }
  }

  private static void run(DeviceKernel kernel, Plan.Launch launch) {
    kernel.launch(
        launch.wideBlocks > 0 ? (long) launch.wideBlocks * Block.SIZE : kernel.groupSize());
  }

  private void runOnComponents(DeviceKernel kernel) {
    forBodies(kernel).launch((long) memory.activeBodies() * Layout.BUNDLE);
  }

  private DeviceKernel forBodies(DeviceKernel kernel) {
    return memory.bind(kernel).with(memory.activeBodies());
  }
}
