package io.github.kifukit.internal.read.csa;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.record.Comment;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one statement of CSA says: the value of its parse tree. A square is its two digits. */
sealed interface Statement {
  /** The square that stands for a hand. */
  int HAND = 0;

  /** Returns where the statement starts in the text. */
  int offset();

  /** Returns the square of two digits, or throws if it is not on the board. */
  static Square square(int digits) {
    return Square.of(digits / 10, digits % 10);
  }

  /** +7776FU. CSA names the piece as it is after the move. */
  record Move(int offset, Color color, int from, int to, PieceType after)
      implements Statement, ShogiTranscript.MoveReading {
    @Override
    public ShogiMove resolve(PositionView position) {
      return Notation.endingAs(
          Piece.of(color, after), position, from == HAND ? null : square(from), square(to));
    }
  }

  /** T12 */
  record Time(int offset, long millis) implements Statement {}

  /** T-5, or anything else that cannot be a time. */
  record BadTime(int offset) implements Statement {}

  /** %TORYO, without its sign. */
  record Ending(int offset, String word) implements Statement {}

  /** A line of a comment. */
  record Remark(int offset, Comment.Line line) implements Statement {}

  record Version(int offset) implements Statement {}

  /** N+name or $EVENT:name. The key has no dollar sign. */
  record Header(int offset, String key, String value) implements Statement {}

  /** PI82HI: the even position, less a handicap. */
  record EvenStart(int offset, List<Placed> removed) implements Statement {}

  /** A rank from file 9 to file 1, with null for an empty square. */
  record Row(int offset, int rank, List<@Nullable Piece> cells) implements Statement {}

  /** P+00KI */
  record Placement(int offset, Color owner, List<Placed> pieces) implements Statement {}

  /** A piece on a square. The type is null for AL, all the pieces that are nowhere else. */
  record Placed(int square, @Nullable PieceType type) {}

  record SideToMove(int offset, Color color) implements Statement {}

  /** A line that shogi-server or another program hides behind an apostrophe. */
  sealed interface Note extends Statement {}

  /** 'summary:time up:A lose:B win. There is no winner in a draw. */
  record Summary(int offset, String reason, @Nullable Color winner) implements Note {}

  record Rating(int offset, Color color, String number) implements Note {}

  /** 'Max_Moves:256 */
  record ServerHeader(int offset, String key, String value) implements Note {}

  record FileComment(int offset, String text) implements Note {}

  /** Text that is no statement. */
  record Stray(int offset, String text) implements Statement {}

  /** Text that the grammar could not read, up to the end of its line. */
  record Unreadable(int offset, String text, boolean isMove) implements Statement {}
}
