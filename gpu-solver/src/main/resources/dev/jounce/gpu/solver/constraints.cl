/*
 * The passes over the active contacts and joints. Sources.java defines ROUTINES and BOUNCES, which
 * apply a macro to each routine that the world has needed so far.
 */

/* Up to BLOCK_SIZE records of one kind and colour, as Plan.java writes them. */
typedef struct {
  int routine;
  int cold;
  int bouncy;
  int count;
  int firstId;
  int lanesAt;
  uint resultsAt;
} Block;

/*
 * At a round's place, the plan has its first block. Nothing in a round shares a dynamic body. A launch
 * of more than one round is a single work-group, so that the barrier orders them.
 */
#define SWEEP_PARAMETERS                                                         \
  PASS_PARAMETERS, global const int *plan, int blocksAt, global float *allLanes, \
      global int2 *links, int firstRound, int endRound

#define BEGIN_SWEEP                                                               \
  for (int place = firstRound; place < endRound; place++) {                       \
    size_t end = (size_t)plan[place + 1] * BLOCK_SIZE;                            \
    size_t first = (size_t)plan[place] * BLOCK_SIZE + get_global_id(0);           \
    for (size_t item = first; item < end; item += get_global_size(0)) {           \
      Block block = ((global const Block *)(plan + blocksAt))[item / BLOCK_SIZE]; \
      int lane = item % BLOCK_SIZE;                                               \
      if (lane < block.count) {                                                   \
        int id = plan[block.firstId + lane];                                      \
        global int2 *link = links + block.firstId + lane;                         \
        global float *lanes = allLanes + block.lanesAt + lane;                    \
        float stage[STAGE_STRIDE];

#define END_SWEEP                  \
      }                            \
    }                              \
    barrier(CLK_GLOBAL_MEM_FENCE); \
  }

/*
 * Stages what a record needs of its bodies: the offset between them, taken in doubles, and an
 * immovable body A itself. Returns their slots.
 */
int2 stage_bodies(float *stage, int anchored, int idA, int idB, global const float *worldOrigin,
                  global float *allRigidBodyData, global const int *slots) {
  bool world = idA == JOUNCE_WORLD;
  _Pragma("unroll") for (int axis = 0; axis < 3; axis++) {
    double origin = world ? worldOrigin[axis] : RECORD(RigidBodyData, idA)->position[axis];
    stage[STAGE_OFFSET + axis] = (float)(RECORD(RigidBodyData, idB)->position[axis] - origin);
  }
  if (anchored) {
    /* The world is a body at rest, unturned, at the joint's own origin. */
    _Pragma("unroll") for (int word = 0; word < STAGE_STRIDE - STAGE_PARTNER; word++) {
      float ofWorld = BODY_CENTER + word == BODY_ORIENTATION + 3 ? 1.0f : 0.0f;
      stage[STAGE_PARTNER + word] = world ? ofWorld : WORDS(RigidBodyData, idA)[BODY_CENTER + word];
    }
  }
  return (int2)(anchored ? 0 : slots[idA], slots[idB]);
}

#define WORLD_ORIGIN_ContactData 0
#define WORLD_ORIGIN_ConstraintData RECORD(ConstraintData, id)->worldOrigin
#define LINKED ITEM(stage, lanes, pair.x, pair.y, 0)

/*
 * The impulses go to the device's record, for the next step, and to the host. They are
 * n words from word `at`, and n2 more from `at2`.
 */
#define FINISH(finish, Type, at, n, at2, n2)                            \
  {                                                                     \
    finish(LINKED);                                                     \
    global float *result = results + block.resultsAt + lane * (n + n2); \
    COPY(WORDS(Type, id) + at, stage + at, n);                          \
    COPY(WORDS(Type, id) + at2, stage + at2, n2);                       \
    COPY(result, stage + at, n);                                        \
    COPY(result + n, stage + at2, n2);                                  \
  }

#define PREPARE_CASE(routine, prepare, solve, anchored, inputWords, finish, Type, at, n, at2, n2) \
  case routine: {                                                                                 \
    COPY(stage, WORDS(Type, id), inputWords);                                                     \
    int2 pair = stage_bodies(stage, anchored, RECORD(Type, id)->bodyA,                            \
                             RECORD(Type, id)->bodyB, WORLD_ORIGIN_##Type,                        \
                             allRigidBodyData, slots);                                            \
    *link = pair;                                                                                 \
    prepare(LINKED);                                                                              \
    break;                                                                                        \
  }

#define SOLVE_CASE(routine, prepare, solve, anchored, inputWords, finish, Type, at, n, at2, n2) \
  case routine:                                                                                 \
    solve(LINKED);                                                                              \
    if (finishing) FINISH(finish, Type, at, n, at2, n2)                                         \
    break;

#define BOUNCE_CASE(routine, bounce, finish, Type, at, n, at2, n2) \
  case routine:                                                    \
    bounce(LINKED);                                                \
    FINISH(finish, Type, at, n, at2, n2)                           \
    break;

kernel void prepare(SWEEP_PARAMETERS) {
  BEGIN_SWEEP
  switch (block.routine) { ROUTINES(PREPARE_CASE) }
  END_SWEEP
}

kernel void solve(SWEEP_PARAMETERS, int onlyCold, int finishing) {
  BEGIN_SWEEP
  if (block.cold || !onlyCold) {
    int2 pair = *link;
    switch (block.routine) { ROUTINES(SOLVE_CASE) }
  }
  END_SWEEP
}

kernel void bounce(SWEEP_PARAMETERS) {
  BEGIN_SWEEP
  if (block.bouncy) {
    int2 pair = *link;
    switch (block.routine) { BOUNCES(BOUNCE_CASE) }
  }
  END_SWEEP
}
