package io.github.kifukit.internal.read.csa;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.ServerWords;
import io.github.kifukit.internal.dialect.ShogiDialect;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.Position;
import org.jspecify.annotations.Nullable;

/** Builds one game from the values of its statements. */
final class CsaGame {
  private final Problems problems;
  private final ShogiTranscript transcript;
  private final CsaPosition start = new CsaPosition();
  private final CsaHeaders headers;

  /** Whether any statement was one that only a shogi record has. */
  private boolean isShogi;

  CsaGame(Problems problems) {
    this.problems = problems;
    headers = new CsaHeaders(problems);
    transcript = new ShogiTranscript(problems, ShogiDialect.CSA);
  }

  void add(Statement statement) {
    if (statement instanceof Statement.Move move) {
      begin(move.offset(), move.color());
      transcript.play(move.offset(), move);
    } else if (statement instanceof Statement.Time time) {
      time(time);
    } else if (statement instanceof Statement.Remark remark) {
      transcript.comment(remark.line());
    } else {
      addRarer(statement);
    }
  }

  private void addRarer(Statement statement) {
    if (statement instanceof Statement.Header header) {
      headers.add(header.offset(), header.key(), header.value());
    } else if (statement instanceof Statement.Note note) {
      addNote(note);
    } else if (statement instanceof Statement.Ending ending) {
      end(ending.offset(), ending.word());
    } else if (statement instanceof Statement.BadTime) {
      problems.skip(statement.offset(), "skipped a time that is not written like T12 or T12.5");
    } else if (statement instanceof Statement.Stray stray) {
      problems.skip(
          stray.offset(), "skipped " + Terminal.quote(stray.text()) + ", which is no statement");
    } else if (statement instanceof Statement.Unreadable mistake) {
      isShogi |= mistake.isMove();
      refuse(mistake.offset(), mistake.text());
    } else if (statement instanceof Statement.SideToMove side && transcript.hasBegun()) {
      refuse(side.offset(), CsaWords.sign(side.color()));
    } else if (statement instanceof Statement.SideToMove side) {
      start.sideToMove(side.color());
    } else if (!(statement instanceof Statement.Version)) {
      setUp(statement);
    }
  }

  private void time(Statement.Time time) {
    if (!transcript.time(time.millis())) {
      problems.skip(time.offset(), "skipped a time that follows no move");
    }
  }

  private void addNote(Statement.Note note) {
    if (note instanceof Statement.FileComment comment) {
      int nodes =
          transcript.hasBegun() ? transcript.ply() + (transcript.ending() == null ? 0 : 1) : 0;
      headers.add(comment.offset(), FileComments.CSA.header(nodes, comment.text()));
    } else if (note instanceof Statement.ServerHeader header) {
      headers.addServers(header.offset(), header.key(), header.value());
    } else if (note instanceof Statement.Rating rating) {
      headers.addServers(rating.offset(), CsaWords.ratingKey(rating.color()), rating.number());
    } else if (note instanceof Statement.Summary summary) {
      // It overrules the % line, which says only what the player sent.
      begin(summary.offset(), Color.BLACK);
      headers.noteServersSummary();
      transcript.amendEnding(
          summary.offset(), ServerWords.summary(summary.reason(), summary.winner()));
    }
  }

  private void end(int offset, String word) {
    begin(offset, Color.BLACK);
    if (CsaWords.isEndingWord(word)) {
      transcript.end(offset, word, EndingWords.CSA);
    } else {
      problems.skip(offset, "skipped " + Terminal.quote("%" + word) + ", which is no ending");
    }
  }

  private void refuse(int offset, String text) {
    transcript.fail(
        Kind.UNREADABLE,
        offset,
        "cannot read " + Terminal.quote(text) + "; a move is written like +7776FU");
  }

  private void setUp(Statement statement) {
    isShogi = true;
    if (transcript.hasBegun()) {
      transcript.fail(
          Kind.UNREADABLE,
          statement.offset(),
          "a position follows the moves; a new game needs a line with / before it");
      return;
    }
    if (!start.isGiven()) {
      problems.startIsAt(statement.offset());
    }
    try {
      if (statement instanceof Statement.EvenStart even) {
        start.add(even);
      } else if (statement instanceof Statement.Row row) {
        start.add(row);
      } else {
        start.add((Statement.Placement) statement);
      }
    } catch (IllegalArgumentException impossible) {
      transcript.fail(Kind.IMPOSSIBLE, statement.offset(), String.valueOf(impossible.getMessage()));
    }
  }

  private void begin(int offset, Color firstMover) {
    if (transcript.hasBegun()) {
      return;
    }
    isShogi = true;
    Position position = Position.initial();
    try {
      position = transcript.isBroken() ? position : start.build(firstMover);
    } catch (IllegalArgumentException incomplete) {
      transcript.fail(Kind.IMPOSSIBLE, offset, String.valueOf(incomplete.getMessage()));
    }
    if (!start.isGiven() && !transcript.isBroken()) {
      problems.warn(
          Kind.REPAIRED, offset, "the game has no start position; an even game is assumed");
    }
    transcript.begin(position);
  }

  /** Returns the game that started at {@code offset}, or null if it had errors. */
  @Nullable GameRecord finish(int offset) {
    if (!isShogi) {
      problems.replaceWith(
          Kind.NOT_A_RECORD, offset, "this is not a game record: it has no position and no moves");
      return null;
    }
    begin(offset, Color.BLACK);
    transcript.headers().addAll(headers.finish());
    return transcript.finish();
  }
}
