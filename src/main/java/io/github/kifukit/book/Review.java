package io.github.kifukit.book;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All annotations of the records of one game, with the clocks and analysis that only it has. */
final class Review {
  final Set<Loss> losses = EnumSet.noneOf(Loss.class);

  private final Spelling spelling;

  Review(GameRecord first) {
    spelling = first.info().dialect().analysisSpelling();
  }

  /** A node, and the branch that it has gone to. */
  record Placed(Node node, Branch branch) {}

  /** Adds a record, given its nodes within the depth in the order of its walk. */
  void add(GameRecord game, List<Placed> nodes) {
    Walk own = game.walk();
    Walk respelled =
        game.withAnalysisSpelled(spelling, () -> losses.add(Loss.ANALYSIS_DETAILS)).walk();
    for (Placed placed : nodes) {
      do {
        respelled.next();
      } while (own.next() != placed.node);
      Branch branch = placed.branch;
      branch.reviewed = branch.reviewed != null ? branch.reviewed : new Notes(branch.anyNotes());
      branch.reviewed.addWhole(respelled.node());
    }
  }

  Optional<Notes> notesAt(Branch branch) {
    return Optional.ofNullable(branch.reviewed).or(branch::anyNotes);
  }
}
