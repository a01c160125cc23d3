/* What both programs share. It follows jounce.h and the constants that Sources.java defines. */

/* A body's part of one of the four arrays of rows. */
typedef struct __attribute__((aligned(4 * BODY_STRIDE))) {
  float words[BODY_STRIDE];
} Rows;

typedef struct {
  float values[UNIFORM_COUNT];
} Uniforms;

/* Of every generated function. `stage` is the item's private copy of its record. */
#define ITEM_PARAMETERS                                                                   \
  const float *restrict uniforms, float *restrict stage, global float *restrict lanes,    \
      global Rows *restrict motion, global Rows *restrict forcing,                        \
      global Rows *restrict constants, global Rows *restrict frame, int bodyA, int bodyB, \
      int component

#define ITEM(stage, lanes, bodyA, bodyB, component) \
  uniforms.values, stage, lanes, motion, forcing, constants, frame, bodyA, bodyB, component

/* Every pass starts with these, as DeviceMemory.bind gives them. Records are indexed by id. */
#define PASS_PARAMETERS                                                                      \
  Uniforms uniforms, global float *allRigidBodyData, global float *allContactData,           \
      global float *allConstraintData, global const int *activeIds, global int *slots,       \
      global Rows *motion, global Rows *forcing, global Rows *constants, global Rows *frame, \
      global float *results

/* A record as words, and as its type. */
#define WORDS(Type, id) (all##Type + (size_t)(id) * (sizeof(Type) / sizeof(float)))
#define RECORD(Type, id) ((global Type *)WORDS(Type, id))

/* Moves words bit for bit. With a constant count it unrolls, and the stage stays in registers. */
#define COPY(to, from, count) \
  _Pragma("unroll") for (int word = 0; word < (count); word++) (to)[word] = (from)[word]
