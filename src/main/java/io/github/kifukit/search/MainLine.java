package io.github.kifukit.search;

import io.github.kifukit.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** A game as it is searched. A game of Go is replayed once, for any number of patterns. */
final class MainLine {
  final GameRecord record;

  /** A race only replays the game twice. */
  private @Nullable GoChanges changes;

  MainLine(GameRecord record) {
    this.record = record;
  }

  GoChanges goChanges() {
    GoChanges known = changes;
    if (known == null) {
      known = GoChanges.of(record);
      changes = known;
    }
    return known;
  }
}
