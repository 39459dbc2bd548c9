package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.Summaries;
import io.github.kifukit.internal.dialect.Summaries.Summary;
import io.github.kifukit.internal.dialect.SummaryClauses;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import java.util.Map;
import java.util.Optional;

/** Combines the word that ends a line with the summary after it. */
final class Endings {
  private final ShogiTranscript transcript;
  private final Problems problems;
  private final boolean summaryWins;

  Endings(ShogiTranscript transcript, Problems problems, boolean summaryWins) {
    this.transcript = transcript;
    this.problems = problems;
    this.summaryWins = summaryWins;
  }

  /** Returns whether the word counts. */
  boolean word(int offset, String word) {
    Ending ending = EndingWords.KIF.read(word, transcript.mover());
    if (ending.kind() == Kind.OTHER && !Summaries.isFreeWord(word)) {
      transcript.fail(
          Diagnostic.Kind.UNREADABLE,
          offset,
          Terminal.quote(word) + " is neither a move nor an ending");
      return false;
    }
    return transcript.end(offset, word, EndingWords.KIF);
  }

  void summary(int offset, String text, Map<Color, String> names) {
    Summary summary = Summaries.read(text, transcript.mover(), names);
    Ending told = summary.ending();
    Ending listed = transcript.ending();
    Ending result = listed == null ? told : combine(listed, summary);
    if (result.kind() == Kind.OTHER
        && result.winner().isEmpty()
        && SummaryClauses.hasVerdict(text)) {
      problems.warn(
          Diagnostic.Kind.SUSPICIOUS,
          offset,
          "cannot tell from the summary who won; write 先手の勝ち or 後手の勝ち");
    } else if (listed != null
        && told.kind() != Kind.OTHER
        && (!result.winner().equals(told.winner())
            || (told.winner().isEmpty() && result.kind() != told.kind()))) {
      problems.warn(
          Diagnostic.Kind.INCONSISTENT,
          offset,
          "the summary says " + told + ", but the moves end in " + listed + "; the moves count");
    } else if (result.kind() != Kind.OTHER
        && EndingWords.KIF.wordFor(result, transcript.mover()).isEmpty()) {
      problems.warn(
          Diagnostic.Kind.INCONSISTENT,
          offset,
          "the result is "
              + result
              + ", which does not fit "
              + transcript.mover()
              + " being to move");
    } else if (listed != null
        && listed.winner().isPresent()
        && !listed.winner().equals(result.winner())) {
      problems.warn(
          Diagnostic.Kind.INCONSISTENT,
          offset,
          "the moves end in " + listed + ", but the summary says " + told + "; the summary counts");
    }
    transcript.amendEnding(offset, result);
    Summaries.remarkIn(text, result, transcript.mover(), names)
        .ifPresent(remark -> transcript.comment(new Comment.Line(remark, false)));
  }

  private Ending combine(Ending listed, Summary summary) {
    Ending told = summary.ending();
    if (summaryWins && !summary.winnerOnly() && told.kind() != Kind.OTHER) {
      return told;
    }
    if (listed.kind() == Kind.OTHER) {
      return new Ending(Kind.OTHER, told.winner(), Optional.empty(), listed.word());
    }
    if (summaryWins && summary.winnerOnly()) {
      return listed.kind().isDecisive() || listed.kind() == Kind.TRY
          ? Ending.of(listed.kind(), told.winner())
          : told;
    }
    return listed;
  }
}
