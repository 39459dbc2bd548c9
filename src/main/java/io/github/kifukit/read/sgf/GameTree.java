package io.github.kifukit.read.sgf;

import io.github.kifukit.property.Property;
import io.github.kifukit.read.Problems;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.vocabulary.CommentLines;
import io.github.kifukit.vocabulary.SgfDialect;
import io.github.kifukit.vocabulary.SgfExtensions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Turns drafts into the nodes of a record. What a move is depends on the game. */
abstract sealed class GameTree permits StoneTree, ShogiTree {
  final Start start;
  final GameBuilder game;
  final Problems problems;

  GameTree(Start start, Problems problems) {
    this.start = start;
    this.game = GameRecord.builder(start).dialect(SgfDialect.DIALECT);
    this.problems = problems;
  }

  static GameTree of(Draft root, Problems problems, boolean checksRules) {
    Start start = Roots.start(root, problems);
    return start instanceof Start.Shogi
        ? new ShogiTree(start, problems)
        : new StoneTree(start, problems, checksRules);
  }

  /** Takes the root, and returns the draft of the node that the game goes on from. */
  abstract Draft enterRoot(Draft root);

  /** Whether a draft makes a node. If not, its properties join the node before it. */
  abstract boolean makesNode(Draft draft);

  /** Adds a child for a draft and goes there. */
  abstract void enter(Draft draft);

  /** Removes the move from a draft, unless it has to be written back as it stands. */
  abstract void dropMove(Draft draft);

  abstract GameRecord finish();

  /** Goes back to a node above the current one. */
  void returnTo(Node node) {
    while (game.node() != node) {
      game.back();
    }
  }

  /** Gives the current node all else that its draft has. */
  final void annotate(Draft draft, boolean onMainLine) {
    if (!draft.isPlain()) {
      annotateFully(draft);
    }
  }

  private void annotateFully(Draft draft) {
    boolean isRoot = game.node().parent().isEmpty();
    if (isRoot) {
      Roots.takeHeaders(draft, start, problems).forEach(game::add);
    }
    dropMove(draft);
    takeComment(draft);
    List<Entry> entries = draft.entries();
    if (entries.isEmpty()) {
      return;
    }
    List<Property> properties = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      if (!takeExtension(entry, isRoot)) {
        properties.add(new Property(entry.id, entry.values()));
      }
    }
    if (!properties.isEmpty()) {
      game.properties(properties);
    }
    if (!isRoot && draft.has("TL") && game.node().time().isEmpty()) {
      game.node().clocks().used().ifPresent(game::time);
    }
  }

  private void takeComment(Draft draft) {
    Entry text = draft.find("C");
    if (text == null) {
      return;
    }
    Comment comment = Comment.of(text.isSingle() ? text.first() : String.join("\n", text.values()));
    Entry analysis = draft.take(SgfExtensions.ANALYSIS);
    game.comment(
        analysis == null ? comment : SgfExtensions.withAnalysis(comment, analysis.values()));
    // Several values stay a property too, so that they are written back apart.
    if (text.isSingle() || start instanceof Start.Shogi) {
      draft.take("C");
    }
  }

  private boolean takeExtension(Entry entry, boolean isRoot) {
    switch (entry.id) {
      case SgfExtensions.BOOKMARKS -> game.bookmarks(entry.values());
      case SgfExtensions.TIME -> {
        String millis = entry.first();
        if (isRoot || !entry.isSingle() || !millis.matches("\\d{1,18}")) {
          return false;
        }
        game.time(Duration.ofMillis(Long.parseLong(millis)));
      }
      case SgfExtensions.EVALUATION -> {
        Integer value = CommentLines.integer(entry.first());
        if (value == null || !entry.isSingle() || game.node().move().isEmpty()) {
          return false;
        }
        game.evaluation(value);
      }
      default -> {
        return false;
      }
    }
    return true;
  }
}
