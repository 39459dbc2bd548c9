package io.github.kifukit.book;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All annotations of the records of one game, with the clocks and analysis that only it has. */
final class Review {
  final Set<Loss> losses = EnumSet.noneOf(Loss.class);

  private final Spelling spelling;
  private final Map<Branch, Notes> notes = new HashMap<>();

  Review(GameRecord first) {
    spelling = first.info().dialect().analysisSpelling();
  }

  /** Adds a record, given the branch that each of its nodes within the depth has gone to. */
  void add(GameRecord game, Map<Node, Branch> branches) {
    Walk respelled =
        game.withAnalysisSpelled(spelling, () -> losses.add(Loss.ANALYSIS_DETAILS)).walk();
    for (Walk walk = game.walk(); walk.hasNext(); ) {
      Branch branch = branches.get(walk.next());
      Node node = respelled.next();
      if (branch != null) {
        notes.computeIfAbsent(branch, unused -> new Notes(branch.anyNotes())).addWhole(node);
      }
    }
  }

  Optional<Notes> notesAt(Branch branch) {
    return Optional.ofNullable(notes.get(branch)).or(branch::anyNotes);
  }
}
