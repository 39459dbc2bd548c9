package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.ShogiDialect;
import io.github.kifukit.internal.dialect.Summaries;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** Builds one game from the values of its lines, each of which goes to the head or to the moves. */
final class KakinokiGame {
  private final Problems problems;
  private final KakinokiFormat format;
  private final ShogiTranscript transcript;
  private final Head head;
  private final MoveList moves;

  /** Whether a line that failed was meant as a move or a diagram. */
  private boolean triedShogi;

  KakinokiGame(Problems problems, KakinokiFormat format) {
    this.problems = problems;
    this.format = format;
    transcript =
        new ShogiTranscript(
            problems, format == KakinokiFormat.KIF ? ShogiDialect.KIF : ShogiDialect.KI2);
    head = new Head(problems);
    moves = new MoveList(transcript, head.start(), problems, format);
  }

  void add(KakinokiLine line) {
    if (line instanceof KakinokiLine.Turn turn) {
      addTurn(turn);
    } else if (line instanceof KakinokiLine.Remark remark) {
      transcript.comment(remark.line());
    } else if (line instanceof KakinokiLine.Header header) {
      addHeader(header);
    } else if (line instanceof KakinokiLine.Bookmark bookmark) {
      transcript.bookmark(bookmark.name());
    } else if (line instanceof KakinokiLine.Variation variation) {
      moves.branch(variation);
    } else if (line instanceof KakinokiLine.Summary summary) {
      moves.sumUp(summary, head.names());
    } else if (line instanceof KakinokiLine.MovesHeading) {
      head.addMovesHeading();
    } else if (line instanceof KakinokiLine.Flip flip) {
      head.add(flip);
    } else if (line instanceof KakinokiLine.Stray stray) {
      skip(stray);
    } else if (line instanceof KakinokiLine.Unreadable mistake) {
      report(mistake);
    } else if (isBeforeMoves(line)) {
      head.start().add(line);
    }
  }

  private void addTurn(KakinokiLine.Turn turn) {
    if (format == KakinokiFormat.KIF
        && !transcript.hasBegun()
        && turn.number() != 1
        && turn.play() instanceof KakinokiLine.Word word
        && Summaries.isFreeWord(word.text())) {
      skip(word.line()); // A title such as "2020 名人戦".
      return;
    }
    moves.add(turn);
    if (turn.trailing() != null) {
      skip(turn.trailing());
    }
  }

  private void addHeader(KakinokiLine.Header header) {
    boolean isHandicap = header.key().equals(KifHeaders.HANDICAP);
    if (!isHandicap
        && KifHeaders.KEYS.fieldOf(header.key()) == Field.OTHER
        && (holdsMove(header.key()) || (transcript.hasBegun() && holdsMove(header.value())))) {
      refuseHiddenMove(header);
      return;
    }
    if (isHandicap ? isBeforeMoves(header) : !transcript.hasBegun()) {
      head.start().add(header);
    }
    head.add(header);
  }

  private boolean isBeforeMoves(KakinokiLine line) {
    if (transcript.hasBegun() && !transcript.isBroken()) {
      transcript.fail(
          Kind.UNREADABLE,
          line.offset(),
          "this line sets up the start position, but follows the moves");
    }
    return !transcript.hasBegun();
  }

  private void skip(KakinokiLine.Stray stray) {
    if (stray.isFileComment()) {
      transcript.fileComment(FileComments.KAKINOKI, stray.offset(), stray.text().substring(1));
    } else if (holdsMove(stray.text())) {
      refuseHiddenMove(stray);
    } else {
      problems.skip(
          stray.offset(),
          "skipped "
              + Terminal.quote(Japanese.strip(stray.text()))
              + ", which is no header, move or comment");
    }
  }

  private boolean holdsMove(String text) {
    return KifHeaders.holdsMove(text, format == KakinokiFormat.KI2);
  }

  private void refuseHiddenMove(KakinokiLine line) {
    triedShogi = true;
    refuse(
        line.offset(),
        "this text holds a move that cannot be read where it stands; a comment needs a * before it");
  }

  private void report(KakinokiLine.Unreadable mistake) {
    if (!mistake.kind().isInDiagram()) {
      refuse(mistake.place(), mistake.message());
      return;
    }
    // Each rank after the first mistake fails too, and would only repeat it.
    if (!head.start().isUnreadable()) {
      problems.error(Kind.UNREADABLE, mistake.place(), mistake.message());
    }
    head.start().markUnreadable();
    triedShogi |= mistake.kind() == Mistake.Kind.DIAGRAM;
  }

  private void refuse(int place, String message) {
    if (!transcript.hasBegun()) {
      head.start().markUnreadable();
    }
    transcript.fail(Kind.UNREADABLE, place, message);
  }

  /** Returns the game that started at {@code offset}, or null if it had errors. */
  @Nullable GameRecord finish(int offset) {
    if (!head.isShogi() && !moves.isShogi() && !triedShogi) {
      problems.replaceWith(
          Kind.NOT_A_RECORD,
          offset,
          "this is not a game record: it has no moves, no diagram and no shogi headers");
      return null;
    }
    if (!transcript.hasBegun()) {
      warnOfMovesInAHeader();
    }
    transcript.headers().addAll(0, head.headers(moves.begin()));
    return transcript.finish();
  }

  /** Headers may quote moves, but in a game that has no others they are likely to be the game. */
  private void warnOfMovesInAHeader() {
    for (KakinokiLine.Header header : head.lines()) {
      if (KifHeaders.KEYS.fieldOf(header.key()) == Field.OTHER && holdsMove(header.value())) {
        problems.warn(
            Kind.SUSPICIOUS,
            header.valueOffset(),
            "moves after a colon are a header's text, and are not played");
        return;
      }
    }
  }
}
