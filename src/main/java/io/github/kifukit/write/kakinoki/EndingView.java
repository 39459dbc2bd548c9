package io.github.kifukit.write.kakinoki;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.vocabulary.EndingWords;
import io.github.kifukit.vocabulary.Summaries;
import io.github.kifukit.write.Digits;
import io.github.kifukit.write.Target;
import org.jspecify.annotations.Nullable;

/** An ending as a word among the moves, a summary after them, or both. */
record EndingView(@Nullable String word, @Nullable String summary) {
  /** The line まで{@code moves}手で{@code result}. */
  record SummaryLine(String moves, String result) {}

  /** Returns the summary of an ending that stands as move {@code number}, if it has one. */
  @Nullable SummaryLine summaryAt(int number) {
    return summary == null ? null : new SummaryLine(Digits.plain(number - 1), summary);
  }

  static EndingView forKif(Ending ending, Color mover, boolean handicap, Target target) {
    String word = EndingWords.KIF.wordFor(ending, mover).orElse(null);
    return word != null
        ? new EndingView(word, Summaries.write(ending, mover, handicap).orElse(null))
        : unlisted(ending, mover, handicap, true, target);
  }

  static EndingView forKi2(Ending ending, Color mover, boolean handicap, Target target) {
    String summary = Summaries.write(ending, mover, handicap).orElse(null);
    return summary != null
        ? new EndingView(null, summary)
        : unlisted(ending, mover, handicap, false, target);
  }

  /** Only an ending that is nothing but its word can do without the table. */
  private static EndingView unlisted(
      Ending ending, Color mover, boolean handicap, boolean orSummaryAlone, Target target) {
    if (ending.kind() == Ending.Kind.OTHER) {
      Color winner = ending.winner();
      String summary = Summaries.write(ending, mover, handicap).orElse(null);
      if (Summaries.isFreeWord(ending.word())) {
        return new EndingView(
            ending.word(), winner != null ? Summaries.won(winner, handicap) : summary);
      }
      if (summary != null && orSummaryAlone) {
        return new EndingView(null, summary);
      }
    }
    throw target.cannotHold(ending, mover);
  }
}
