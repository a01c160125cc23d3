package dev.jounce.bench.inspect;

import dev.jounce.RawData;
import dev.jounce.RecordSpan;
import java.util.Locale;

/** A world's tables. */
enum Table {
  BODIES,
  CONTACTS,
  CONSTRAINTS;

  RecordSpan live(RawData raw) {
    return switch (this) {
      case BODIES -> raw.bodies();
      case CONTACTS -> raw.contacts();
      case CONSTRAINTS -> raw.constraints();
    };
  }

  RecordSpan active(RawData raw) {
    return switch (this) {
      case BODIES -> raw.activeBodies();
      case CONTACTS -> raw.activeContacts();
      case CONSTRAINTS -> raw.activeConstraints();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
