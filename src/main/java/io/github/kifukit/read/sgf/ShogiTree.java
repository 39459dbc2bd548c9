package io.github.kifukit.read.sgf;

import io.github.kifukit.game.Color;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.ShogiTranscript;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.SgfExtensions;
import java.util.List;

/** The tree of a game of shogi, {@code GM[8]}. */
final class ShogiTree extends GameTree {
  /** Whether a move could not be played, so that the position of this line is unknown. */
  private boolean broken;

  ShogiTree(Start start, Problems problems) {
    super(start, problems);
    broken = problems.hasErrors();
  }

  @Override
  Draft enterRoot(Draft root) {
    if (!makesNode(root)) {
      return root;
    }
    // The root of a shogi record is the start position, so its move becomes the first child.
    Draft first = new Draft(root.offset);
    for (String id : List.of("B", "W", SgfExtensions.ENDING)) {
      Entry entry = root.take(id);
      if (entry != null) {
        first.entries().add(entry);
      }
    }
    annotate(root, true);
    enter(first);
    return first;
  }

  @Override
  boolean makesNode(Draft draft) {
    return draft.move() != null || draft.has(SgfExtensions.ENDING);
  }

  @Override
  void enter(Draft draft) {
    if (broken) {
      return;
    }
    Entry move = draft.move();
    try {
      if (game.node().ending().isPresent()) {
        throw new IllegalArgumentException("a node follows the end of the game");
      }
      if (move == null) {
        game.end(SgfExtensions.readEnding(draft.first(SgfExtensions.ENDING).orElseThrow()));
      } else {
        ShogiTranscript.play(game, read(move, draft), problems, move.offset);
      }
    } catch (IllegalArgumentException mistake) {
      problems.error(draft.offset, String.valueOf(mistake.getMessage()));
      broken = true;
    }
  }

  private ShogiMove read(Entry move, Draft draft) {
    Color mover = game.shogiPositionView().sideToMove();
    if (!move.id.equals(mover.letter())) {
      throw new IllegalArgumentException("it is " + mover + "'s turn");
    }
    if (!move.isSingle()
        || draft.has(mover.opponent().letter())
        || draft.has(SgfExtensions.ENDING)) {
      throw new IllegalArgumentException("a node has one move, but this one has several");
    }
    return SgfExtensions.readMove(move.first(), game.shogiPositionView());
  }

  @Override
  void returnTo(Node node) {
    // A variation that branches off above the error can be checked again.
    broken &= game.node() == node;
    super.returnTo(node);
  }

  @Override
  void dropMove(Draft draft) {
    List.of("B", "W", SgfExtensions.ENDING, SgfExtensions.START).forEach(draft::take);
  }

  /** RE repeats the ending of the main line, and supplies one where other programs write none. */
  @Override
  GameRecord finish() {
    GameRecord record = game.build();
    Ending result = record.info().result().orElse(null);
    if (result == null) {
      return record;
    }
    game.toPly(0).toEnd().remove(header -> header.field() == Field.RESULT);
    if (game.node().ending().isEmpty()) {
      PositionView last = game.shogiPositionView();
      Ending.Kind unnamed =
          last.inCheck() && last.legalMoves().isEmpty() ? Ending.Kind.MATE : Ending.Kind.RESIGN;
      boolean named = result.kind() != Ending.Kind.OTHER && result.kind() != Ending.Kind.SCORE;
      game.end(named ? result : Ending.of(unnamed, result.winner()));
    }
    return game.build();
  }
}
