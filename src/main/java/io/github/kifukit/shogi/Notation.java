package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Wording.Action;
import io.github.kifukit.text.Terminal;
import org.jspecify.annotations.Nullable;

/** One move as USI, KIF or KI2 text. {@code ShogiText} reads the Japanese forms. */
public final class Notation {
  private Notation() {}

  /**
   * Reads a move in USI, such as {@code 7g7f}, {@code 8h2b+} or {@code B*5e}.
   *
   * @throws IllegalArgumentException if the text is no move, or names an empty square
   */
  public static ShogiMove fromUsi(PositionView position, CharSequence usi) {
    boolean promotes = usi.length() == 5 && usi.charAt(4) == '+';
    if (usi.length() != 4 && !promotes) {
      throw notUsi(usi);
    }
    Square to = square(usi, 2);
    if (usi.charAt(1) == '*') {
      return new ShogiMove(
          Piece.of(position.sideToMove(), PieceType.ofLetter(usi.charAt(0))), null, to, promotes);
    }
    return between(position, square(usi, 0), to, promotes);
  }

  /**
   * Returns the move of whichever piece of the side to move stands on {@code from}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static ShogiMove between(PositionView position, Square from, Square to, boolean promotes) {
    Piece piece = position.pieceAt(from);
    if (piece == null || piece.color() != position.sideToMove()) {
      throw new IllegalArgumentException("no " + position.sideToMove() + " piece on " + from);
    }
    return new ShogiMove(piece, from, to, promotes);
  }

  private static Square square(CharSequence usi, int index) {
    int file = usi.charAt(index) - '0';
    int rank = usi.charAt(index + 1) - 'a' + 1;
    if (!Square.exists(file, rank)) {
      throw notUsi(usi);
    }
    return Square.of(file, rank);
  }

  private static IllegalArgumentException notUsi(CharSequence text) {
    return new IllegalArgumentException(Terminal.quote(text.toString()) + " is no USI move");
  }

  /** Writes a move as KIF does: ７六歩(77), or 同　銀(31) if {@code previous} is its destination. */
  public static String toKif(ShogiMove move, @Nullable Square previous) {
    Square from = move.from();
    return kifDestination(move, previous)
        + move.piece().type().japanese()
        + kifAction(move)
        + (from == null ? "" : "(" + from.file() + from.rank() + ")");
  }

  /** Returns how a move starts in KIF: its square, or 同 and a wide blank. */
  public static String kifDestination(ShogiMove move, @Nullable Square previous) {
    return move.to() == previous ? "同　" : move.to().toString();
  }

  /** Returns 成, 打 or nothing. KIF never writes 不成, on which other readers fail. */
  public static String kifAction(ShogiMove move) {
    return move.isDrop()
        ? Action.DROP.japanese()
        : move.promotes() ? Action.PROMOTE.japanese() : "";
  }

  /**
   * Writes a move as KI2 does: ▲７六歩, or △同　銀 if {@code previous} is its destination.
   *
   * @throws IllegalArgumentException if no words single out the move in this position
   */
  public static String toKi2(PositionView position, ShogiMove move, @Nullable Square previous) {
    Wording wording =
        Wording.of(position, move)
            .orElseThrow(
                () -> new IllegalArgumentException("KI2 has no words for " + toKif(move, null)));
    return mark(move.color())
        + wording.destination(previous)
        + wording.type().japanese()
        + wording.modifiers();
  }

  /** Writes a move as KI2 does, with its square spelled out: ▲７六歩. */
  public static String toKi2(PositionView position, ShogiMove move) {
    return toKi2(position, move, null);
  }

  /** Returns the side that a mark stands for: ▲, ▼ and ☗ are black's. */
  public static Color sideOf(char mark) {
    return mark == '▲' || mark == '▼' || mark == '☗' ? Color.BLACK : Color.WHITE;
  }

  /** Returns ▲ for black and △ for white. */
  public static String mark(Color color) {
    return color == Color.BLACK ? "▲" : "△";
  }
}
