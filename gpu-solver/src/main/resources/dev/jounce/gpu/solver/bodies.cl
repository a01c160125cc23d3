/* The passes over the active bodies, whose rows lie in the order of their slots. */

/* Puts records that the host has sent in their places; each starts with its id. */
kernel void place(global const uint4 *incoming, global uint4 *table, int parts, int count) {
  size_t part = get_global_id(0);
  size_t record = part / parts;
  if (record < count) {
    table[(size_t)incoming[record * parts].x * parts + part % parts] = incoming[part];
  }
}

kernel void load_bodies(PASS_PARAMETERS, int count) {
  int slot = get_global_id(0);
  if (slot < count) {
    float stage[BODY_WORDS];
    COPY(stage, WORDS(RigidBodyData, activeIds[slot]), BODY_WORDS);
    slots[activeIds[slot]] = slot;
    LOAD_BODIES(ITEM(stage, 0, 0, slot, 0));
  }
}

/* An item is one component of a body's motion. A row's last two words are padding. */
#define FOR_COMPONENTS(name, function)           \
  kernel void name(PASS_PARAMETERS, int count) { \
    int slot = get_global_id(0) / BUNDLE;        \
    int component = get_global_id(0) % BUNDLE;   \
    if (slot < count && component < 6) {         \
      function(ITEM(0, 0, 0, slot, component));  \
    }                                            \
  }

FOR_COMPONENTS(advance, ADVANCE)
FOR_COMPONENTS(advance_last, ADVANCE_LAST)
FOR_COMPONENTS(lock, LOCK)

/* The bodies' results follow those of the contacts and joints, and the stamp follows them. */
kernel void store_bodies(PASS_PARAMETERS, int count, uint resultsAt, int stamp) {
  int slot = get_global_id(0);
  if (slot < count) {
    float stage[BODY_WORDS];
    STORE_BODIES(ITEM(stage, 0, 0, slot, 0));
    global RigidBodyData *body = RECORD(RigidBodyData, activeIds[slot]);
    global float *words = WORDS(RigidBodyData, activeIds[slot]);
    global float *result = results + resultsAt + (size_t)slot * (BODY_OUTPUT_END - BODY_POSITION);
    _Pragma("unroll") for (int axis = 0; axis < 3; axis++) {
      body->position[axis] += stage[BODY_CENTER + axis];
      vstore2(as_float2(body->position[axis]), axis, result);
    }
    COPY(words + BODY_ORIENTATION, stage + BODY_ORIENTATION, BODY_VELOCITY - BODY_ORIENTATION);
    /* A kinematic body keeps exactly the velocity it was given. */
    if (body->inverseMass > 0) {
      COPY(words + BODY_VELOCITY, stage + BODY_VELOCITY, BODY_OUTPUT_END - BODY_VELOCITY);
    }
    COPY(result + BODY_CENTER - BODY_POSITION, words + BODY_CENTER,
         BODY_OUTPUT_END - BODY_CENTER);
    if (slot == count - 1) {
      result[BODY_OUTPUT_END - BODY_POSITION] = as_float(stamp);
    }
  }
}

/* Each operation of the generated code, for Probe.java to compare with the JVM's. */
kernel void probe(global const float *inputs, global float *outputs, int count) {
  int item = get_global_id(0);
  if (item < count) {
    float a = inputs[3 * item], b = inputs[3 * item + 1], c = inputs[3 * item + 2];
    float product = a * b;
    float answers[] = {product - c,   fma(a, b, -c), a / b, sqrt(a), a < b ? a : b,
                       b < a ? a : b, (float)((double)a * b - c)};
    COPY(outputs + PROBE_ANSWERS * item, answers, PROBE_ANSWERS);
  }
}
