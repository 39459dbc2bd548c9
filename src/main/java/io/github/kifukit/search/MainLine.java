package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameRecord;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game as it is searched. A game of Go is replayed once, for any number of patterns. */
final class MainLine {
  final GameRecord record;

  /** The sides to which a one-sided pattern may belong. */
  final Set<Color> owners;

  private @Nullable GoChanges changes;

  MainLine(GameRecord record) {
    this(record, Set.of(Color.values()), null);
  }

  private MainLine(GameRecord record, Set<Color> owners, @Nullable GoChanges changes) {
    this.record = record;
    this.owners = owners;
    this.changes = changes;
  }

  MainLine ownedBy(Set<Color> sides) {
    return new MainLine(record, sides, changes);
  }

  GoChanges goChanges() {
    if (changes == null) {
      changes = new GoChanges(record);
    }
    return changes;
  }
}
