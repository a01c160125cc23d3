package dev.jounce;

/** What a step counts. */
public enum Counter {
  /** Bodies that were simulated. */
  ACTIVE_BODIES,
  /** Pairs whose boxes overlap and of which a body is awake. */
  CANDIDATE_PAIRS,
  /** Calls of the narrow phase; the other pairs were skipped or recycled. */
  NARROW_TESTS,
  /** Contacts that were solved. */
  ACTIVE_CONTACTS,
  /** Contacts that began. */
  CONTACTS_BEGUN,
  /** Contacts that ended. */
  CONTACTS_ENDED,
  /** Joints that were solved. */
  ACTIVE_CONSTRAINTS,
  /** Kernels launched on an OpenCL device; 0 on a CPU back end, as are the next two. */
  DEVICE_LAUNCHES,
  /** What was sent to the device, in KiB, rounded up. */
  DEVICE_KIB_SENT,
  /** What was read from the device, in KiB, rounded up. */
  DEVICE_KIB_RECEIVED
}
