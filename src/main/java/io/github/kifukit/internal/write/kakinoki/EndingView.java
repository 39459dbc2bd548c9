package io.github.kifukit.internal.write.kakinoki;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.Summaries;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import org.jspecify.annotations.Nullable;

/**
 * An ending as a word among the moves, a summary after them, or both.
 *
 * @param word such as 投了
 * @param summary what follows まで77手で, such as 先手の勝ち
 */
record EndingView(Color mover, int movesPlayed, @Nullable String word, @Nullable String summary) {
  String mark() {
    return Notation.mark(mover);
  }

  /** KIF has a word for most endings, and adds the summary. That alone tells one out of turn. */
  static EndingView forKif(
      Node node, int movesPlayed, Position start, boolean handicap, Target target) {
    Ending ending = node.ending().orElseThrow();
    Color mover = ShogiNodes.sideToMoveAt(node, start);
    String word = EndingWords.KIF.wordFor(ending, mover).orElse(null);
    String summary = Summaries.write(ending, mover, handicap).orElse(null);
    if (word == null && hasOwnWord(ending)) {
      return withOwnWord(ending, mover, movesPlayed, summary, handicap);
    }
    if (word == null && summary == null) {
      throw target.cannotHold(ending, mover);
    }
    return new EndingView(mover, movesPlayed, word, summary);
  }

  /** KI2 writes the summary alone, and a word only where no summary fits. */
  static EndingView forKi2(
      Node node, int movesPlayed, Position start, boolean handicap, Target target) {
    Ending ending = node.ending().orElseThrow();
    Color mover = ShogiNodes.sideToMoveAt(node, start);
    String summary = Summaries.write(ending, mover, handicap).orElse(null);
    if (summary != null) {
      return new EndingView(mover, movesPlayed, null, summary);
    }
    if (!hasOwnWord(ending)) {
      throw target.cannotHold(ending, mover);
    }
    return withOwnWord(ending, mover, movesPlayed, null, handicap);
  }

  /** Whether the ending is a word that no table lists, and that would read back as it is. */
  private static boolean hasOwnWord(Ending ending) {
    return ending.kind() == Ending.Kind.OTHER && Summaries.isFreeWord(ending.word().orElse(""));
  }

  /** Such a word does not say who won, so the summary has to. */
  private static EndingView withOwnWord(
      Ending ending, Color mover, int movesPlayed, @Nullable String summary, boolean handicap) {
    Color winner = ending.winner().orElse(null);
    return new EndingView(
        mover,
        movesPlayed,
        ending.word().orElse(""),
        winner == null ? summary : Summaries.won(winner, handicap));
  }
}
