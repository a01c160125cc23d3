package dev.jounce.engine.contact;

import static dev.jounce.layout.table.Words.word;

import dev.jounce.layout.ContactData;
import java.util.Arrays;

/** What one worker's narrow phase wants changed in the shared structures, until the commit. */
final class Changes {
  static final int RECORD_WORDS = word(ContactData.sizeof());

  /** A contact begins; the argument is where its record is staged. */
  static final int BEGIN = 0;

  /** A contact ends; the argument is its id. */
  static final int END = 1;

  /** The pair is no longer a candidate. */
  static final int DROP = 2;

  float[] staged = {};
  int begun;
  int ended;
  private int[] log = {};
  private int size;

  void clear() {
    size = 0;
    begun = 0;
    ended = 0;
  }

  /** Returns where in {@link #staged} to write the new contact's record. */
  int begin(int pair) {
    int at = begun++ * RECORD_WORDS;
    if (at == staged.length) {
      staged = Arrays.copyOf(staged, Math.max(16 * RECORD_WORDS, 2 * at));
    }
    append(BEGIN, pair, at);
    return at;
  }

  void end(int pair, int contact) {
    ended++;
    append(END, pair, contact);
  }

  void drop(int pair) {
    append(DROP, pair, 0);
  }

  int size() {
    return size;
  }

  int type(int change) {
    return log[3 * change];
  }

  int pair(int change) {
    return log[3 * change + 1];
  }

  int argument(int change) {
    return log[3 * change + 2];
  }

  private void append(int type, int pair, int argument) {
    int at = 3 * size++;
    if (at == log.length) {
      log = Arrays.copyOf(log, Math.max(3 * 64, 2 * at));
    }
    log[at] = type;
    log[at + 1] = pair;
    log[at + 2] = argument;
  }
}
