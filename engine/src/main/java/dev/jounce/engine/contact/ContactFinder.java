package dev.jounce.engine.contact;

import static dev.jounce.engine.contact.PairWatcher.BLOCK;

import dev.jounce.collision.broadphase.BroadPhase;
import dev.jounce.engine.body.Bodies;
import dev.jounce.engine.body.Placements;
import dev.jounce.engine.collider.Form;
import dev.jounce.engine.island.Edges;
import dev.jounce.engine.island.Islands;
import dev.jounce.layout.ContactData;
import dev.jounce.layout.table.RecordTable;
import dev.jounce.solver.graph.ConstraintGraph;
import dev.jounce.solver.work.PerWorker;
import dev.jounce.solver.work.Task;
import dev.jounce.solver.work.Workers;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The collision half of a step: finds new pairs, updates manifolds in parallel, and commits the
 * contacts that begin and end. Changes are committed in the order of their pairs, whichever worker
 * found them.
 */
public final class ContactFinder {
  // For each block of pairs: the worker that ran it, and the range of that worker's changes.
  private static final int WORKER = 0;
  private static final int FIRST = 1;
  private static final int END = 2;
  private static final int BLOCK_INTS = 3;

  private final Bodies bodies;
  private final RecordTable contacts;
  private final BroadPhase broadPhase;
  private final Filters filters;
  private final Sensors sensors;
  private final Pairs pairs;
  private final Edges edges;
  private final Islands islands;
  private final ConstraintGraph graph;
  private final Workers workers;
  private final PerWorker<PairWatcher> watchers;
  private final Consumer<PairWatcher> tally = this::tally;
  private final Task searchBlock;
  private final Task watchBlock = this::watchBlock;
  private int[] blocks = {};
  private int blockCount;
  private int firstNewPair;
  private int firstMetPair;
  private boolean checkAll;
  private int tests;
  private int begun;
  private int ended;

  public ContactFinder(
      Surroundings around,
      RecordTable contacts,
      Pairs pairs,
      Edges edges,
      Islands islands,
      ConstraintGraph graph,
      Sensors sensors) {
    this.bodies = around.bodies();
    this.filters = around.filters();
    this.sensors = sensors;
    this.contacts = contacts;
    this.broadPhase = around.broadPhase();
    this.pairs = pairs;
    this.edges = edges;
    this.islands = islands;
    this.graph = graph;
    this.workers = around.workers();
    searchBlock = broadPhase::runBlock;
    watchers =
        new PerWorker<>(
            workers.count(),
            worker -> {
              Placements placements = around.placements();
              Encounter encounter = around.encounters().of(worker);
              ColliderTester colliders = new ColliderTester(encounter, around);
              ContactWriter writer = new ContactWriter(bodies, contacts, graph);
              return new PairWatcher(
                  pairs,
                  placements,
                  broadPhase,
                  new PairTester(bodies, placements, pairs, encounter, colliders, writer));
            });
  }

  /** Adds the pairs whose boxes have begun to overlap. */
  public void findPairs() {
    broadPhase.beginUpdate();
    for (int count; (count = broadPhase.nextStage()) > 0; ) {
      workers.run(searchBlock, 0, count);
    }
    firstNewPair = pairs.size();
    addNewPairs(true);
    firstMetPair = pairs.size();
    addNewPairs(false);
  }

  /** Adds the new pairs of which a body was just placed, or those that met by moving. */
  private void addNewPairs(boolean placed) {
    for (int i = 0; i < broadPhase.newPairCount(); i++) {
      int a = broadPhase.newPairA(i);
      int b = broadPhase.newPairB(i);
      if (placed != (broadPhase.wasReset(a) || broadPhase.wasReset(b))) {
        continue;
      }
      Form ofA = bodies.form(a);
      Form ofB = bodies.form(b);
      if (ofA.has(Form.SENSOR) || ofB.has(Form.SENSOR)) {
        sensors.offer(a, ofA, b, ofB);
        if (!bodies.isDynamic(a) && !bodies.isDynamic(b)) {
          continue;
        }
      }
      // Waking has already brought back the pairs that touch.
      boolean woke = broadPhase.wasActivated(a) || broadPhase.wasActivated(b);
      if (!(woke && edges.touch(a, b)) && filters.collide(a, ofA, b, ofB)) {
        pairs.add(a, b);
      }
    }
  }

  /** Renews the manifolds that are out of date. Contacts that begin or end are only noted. */
  public void collide(boolean anyPlaced) {
    checkAll = anyPlaced;
    blockCount = Math.ceilDiv(pairs.size(), BLOCK);
    if (blocks.length < blockCount * BLOCK_INTS) {
      blocks = Arrays.copyOf(blocks, 2 * blockCount * BLOCK_INTS);
    }
    watchers.forEach(watcher -> watcher.tester.clear());
    workers.run(watchBlock, 0, blockCount);
    sensors.update();
    broadPhase.endUpdate();
    tests = 0;
    begun = 0;
    ended = 0;
    watchers.forEach(tally);
  }

  private void tally(PairWatcher watcher) {
    tests += watcher.tester.tests;
    begun += watcher.tester.changes.begun;
    ended += watcher.tester.changes.ended;
  }

  /**
   * Ends contacts, then begins contacts and wakes their bodies, and returns how many contacts that
   * makes. If the table cannot hold so many, none begins, and the next step will find them again.
   */
  public int commit() {
    int needed = contacts.size() - ended + begun;
    applyAll(Changes.END, true);
    applyAll(Changes.BEGIN, needed <= contacts.capacity());
    // From the back, since removing a pair moves the last one.
    for (int block = blockCount - 1; block >= 0; block--) {
      Changes changes = changesOf(block);
      int first = blocks[block * BLOCK_INTS + FIRST];
      for (int change = blocks[block * BLOCK_INTS + END] - 1; change >= first; change--) {
        if (changes.type(change) == Changes.DROP) {
          pairs.remove(changes.pair(change));
        }
      }
    }
    return needed;
  }

  /** The narrow-phase tests of the last step. */
  public int tests() {
    return tests;
  }

  public int begun() {
    return begun;
  }

  public int ended() {
    return ended;
  }

  private void watchBlock(int block, int worker) {
    Changes changes = watchers.of(worker).tester.changes;
    int first = changes.size();
    watchers
        .of(worker)
        .watch(block * BLOCK, Math.min(pairs.size(), (block + 1) * BLOCK), firstNewPair, checkAll);
    blocks[block * BLOCK_INTS + WORKER] = worker;
    blocks[block * BLOCK_INTS + FIRST] = first;
    blocks[block * BLOCK_INTS + END] = changes.size();
  }

  private Changes changesOf(int block) {
    return watchers.of(blocks[block * BLOCK_INTS + WORKER]).tester.changes;
  }

  private void applyAll(int type, boolean fits) {
    for (int block = 0; block < blockCount; block++) {
      Changes changes = changesOf(block);
      int end = blocks[block * BLOCK_INTS + END];
      for (int change = blocks[block * BLOCK_INTS + FIRST]; change < end; change++) {
        if (changes.type(change) != type) {
          continue;
        }
        if (type == Changes.END) {
          end(changes.pair(change), changes.argument(change));
        } else if (fits) {
          begin(changes.pair(change), changes.staged, changes.argument(change));
        } else {
          pairs.expire(changes.pair(change));
        }
      }
    }
  }

  private void end(int pair, int contact) {
    pairs.removeContact(pair, contact);
    edges.remove(ConstraintGraph.contactEdge(contact));
  }

  private void begin(int pair, float[] staged, int at) {
    int a = pairs.bodies[2 * pair];
    int b = pairs.bodies[2 * pair + 1];
    islands.wakeIfAsleep(b);
    if (bodies.isDynamic(a)) {
      islands.wakeIfAsleep(a);
    }
    int contact = contacts.add(true);
    contacts.write(
        contacts.start(contact) + ContactData.pointCount$offset(),
        staged,
        at + ContactWriter.POINT_COUNT,
        Changes.RECORD_WORDS - ContactWriter.POINT_COUNT);
    edges.attach(ConstraintGraph.contactEdge(contact), a, b);
    pairs.addContact(pair, contact);
    if (pair >= firstNewPair && pair < firstMetPair) {
      graph.chill(ConstraintGraph.contactEdge(contact));
    }
  }
}
