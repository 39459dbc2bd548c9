package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.property.Passes;
import io.github.kifukit.internal.read.GoTranscript;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;

/** The tree of a game of Go. */
final class GoTree extends GameTree {

  private final GoTranscript transcript;
  private final BoardSize size;
  private final int shorterSide;

  private GoTree(GoTranscript transcript, Start.Go start, SgfNode root, Problems problems) {
    super(transcript.tree(), start, root, problems);
    this.transcript = transcript;
    size = start.size();
    shorterSide = Math.min(size.columns(), size.rows());
  }

  static GoTree of(Start.Go start, SgfNode root, Problems problems) {
    Move inRoot = root.move == null ? null : move(root.move, start.size());
    GoTranscript transcript =
        new GoTranscript(start.size(), SgfDialect.DIALECT, problems, root.moveOffset, inRoot);
    return new GoTree(transcript, start, root, problems);
  }

  Move move(SgfMove written) {
    return move(written, size);
  }

  private static Move move(SgfMove written, BoardSize size) {
    String value = written.value();
    // Some programs break a line inside a move.
    String letters = value.length() > 2 ? value.replaceAll("\\s", "") : value;
    if (Passes.isPass(letters, size)) {
      return GoMove.pass(written.color());
    }
    return written.stone() != null
        ? written.stone()
        : Point.parse(letters)
            .<Move>map(point -> GoMove.of(written.color(), point))
            .orElse(new PlainMove(written.color(), value));
  }

  @Override
  void add(SgfNode written) {
    SgfMove move = written.move;
    GoMove stone = move == null || move.lines() > shorterSide ? null : move.stone();
    // Nearly every node is a stone and nothing else. Taking it at once gains a fifth.
    if (stone != null && written.isMoveAlone()) {
      transcript.playOnBoard(written.moveOffset, stone);
      return;
    }
    warnOfSeveralMoves(written);
    annotate(
        move == null
            ? problems.spans().at(written.offset, tree.addEmpty())
            : transcript.play(written.moveOffset, move(move)),
        written);
  }

  /** A point is two letters and a pass is none; any other spelling of them is kept. */
  @Override
  boolean keepsSpelling(SgfNode written) {
    SgfMove move = written.move;
    if (move == null || written.hasSeveralMoves) {
      return written.hasSeveralMoves;
    }
    return move.stone() != null
        ? Passes.isPass(move.value(), size)
        : !move.value().isEmpty() && move(move) instanceof GoMove;
  }

  @Override
  GameRecord finish() {
    transcript.headers().addAll(finishRoot());
    return transcript.finish();
  }
}
