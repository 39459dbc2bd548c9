package io.github.kifukit.search;

import io.github.kifukit.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** A game as it is searched. A game of Go is replayed once, for any number of patterns. */
final class MainLine {
  final GameRecord record;

  private @Nullable GoChanges changes;

  MainLine(GameRecord record) {
    this.record = record;
  }

  GoChanges goChanges() {
    if (changes == null) {
      changes = new GoChanges(record);
    }
    return changes;
  }
}
