package dev.jounce.bench.ecs;

import java.util.Locale;

/** The libraries, and the ways to use them that their documentation offers. */
enum Library {
  JOUNCE,
  DOMINION,
  DOMINION_PREPARED,
  ARTEMIS,
  ARTEMIS_POOLED;

  Contender open() {
    return switch (this) {
      case JOUNCE -> new JounceContender();
      case DOMINION, DOMINION_PREPARED -> new DominionContender(this == DOMINION_PREPARED);
      case ARTEMIS, ARTEMIS_POOLED -> new ArtemisContender(this == ARTEMIS_POOLED);
    };
  }

  /** The other two differ from these only in how they make structural changes. */
  boolean iterates() {
    return this != DOMINION_PREPARED && this != ARTEMIS_POOLED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
