package io.github.kifukit.shogi;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.Wording.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves as USI, CSA, KIF, KI2 or Western text. {@code ShogiText} reads the Japanese forms. */
public final class Notation {
  private static final Pattern CSA = Pattern.compile("[-+](?:00|[1-9]{2})[1-9]{2}[A-Z]{2}");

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
    Piece piece = position.occupant(from);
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

  /**
   * Reads a move in CSA, such as {@code +7776FU}, {@code +8822UM} or {@code -0055KA}.
   *
   * @throws IllegalArgumentException if the text is no move, or one that cannot be carried out
   */
  public static ShogiMove fromCsa(PositionView position, String csa) {
    if (!CSA.matcher(csa).matches()) {
      throw new IllegalArgumentException(Terminal.quote(csa) + " is no CSA move");
    }
    Piece after =
        Piece.of(
            csa.charAt(0) == '+' ? Color.BLACK : Color.WHITE,
            PieceType.ofCsa(csa.charAt(5), csa.charAt(6)));
    Square to = Square.of(csa.charAt(3) - '0', csa.charAt(4) - '0');
    Square from = csa.charAt(1) == '0' ? null : Square.of(csa.charAt(1) - '0', csa.charAt(2) - '0');
    ShogiMove move = endingAs(after, position, from, to);
    Optional<String> obstacle = position.obstacleTo(move);
    if (obstacle.isPresent()) {
      throw new IllegalArgumentException(csa + ": " + obstacle.get());
    }
    return move;
  }

  /**
   * Returns the move that leaves a piece on {@code to}. Only the board tells whether it promotes.
   *
   * @param from null for a drop
   */
  public static ShogiMove endingAs(
      Piece after, PositionView position, @Nullable Square from, Square to) {
    boolean promotes =
        from != null && after.type().isPromoted() && position.occupant(from) == after.unpromoted();
    return new ShogiMove(promotes ? after.unpromoted() : after, from, to, promotes);
  }

  /**
   * Reads moves in CSA that follow one another, with blanks, commas or line breaks between them.
   *
   * @throws IllegalArgumentException as {@link #fromCsa} does
   */
  public static List<ShogiMove> lineFromCsa(PositionView start, String csa) {
    Board board = new Board(start.position());
    List<ShogiMove> moves = new ArrayList<>();
    for (String word : csa.split("[\\s,]+", -1)) {
      if (!word.isEmpty()) {
        ShogiMove move = fromCsa(board, word);
        board.play(move);
        moves.add(move);
      }
    }
    return List.copyOf(moves);
  }

  /** Writes a move as CSA does: {@code +7776FU}. */
  public static String toCsa(ShogiMove move) {
    Square from = move.from;
    String piece = move.pieceAfter().type().csa();
    return new String(
        new char[] {
          move.color() == Color.BLACK ? '+' : '-',
          from == null ? '0' : Character.forDigit(from.file(), 10),
          from == null ? '0' : Character.forDigit(from.rank(), 10),
          Character.forDigit(move.to().file(), 10),
          Character.forDigit(move.to().rank(), 10),
          piece.charAt(0),
          piece.charAt(1)
        });
  }

  /** Writes moves as CSA does, with a blank between them. */
  public static String lineToCsa(List<ShogiMove> moves) {
    return moves.stream().map(Notation::toCsa).collect(joining(" "));
  }

  /**
   * Writes a move as English books do: {@code P-7f}, a capture {@code Bx2b+}, a drop {@code B*5e},
   * a promotion declined {@code S-2c=}, and {@code G6i-5h} where two pieces of the kind reach the
   * square.
   */
  public static String toWestern(PositionView position, ShogiMove move) {
    String piece = move.piece().type().usi();
    Square from = move.from;
    Square to = move.to();
    if (from == null) {
      return piece + "*" + to.usi();
    }
    return piece
        + (position.originsOf(move.piece(), to).size() > 1 ? from.usi() : "")
        + (position.cells[to.cell] == Piece.EMPTY ? "-" : "x")
        + to.usi()
        + (move.promotes() ? "+" : move.mayPromote() ? "=" : "");
  }

  /**
   * Writes moves that follow one another as English books do, with a blank between them.
   *
   * @throws IllegalArgumentException if one cannot be carried out
   */
  public static String lineToWestern(PositionView start, List<ShogiMove> moves) {
    Board board = new Board(start.position());
    StringJoiner line = new StringJoiner(" ");
    for (ShogiMove move : moves) {
      line.add(toWestern(board, move));
      board.play(move);
    }
    return line.toString();
  }

  /** Writes a move as KIF does: ７六歩(77), or 同　銀(31) if {@code previous} is its destination. */
  public static String toKif(ShogiMove move, @Nullable Square previous) {
    Square from = move.from;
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
    return appendKi2(new StringBuilder(), move.color(), wording, previous).toString();
  }

  /** Adds a side's move to a text as KI2 writes it, given its words, and returns the text. */
  public static StringBuilder appendKi2(
      StringBuilder text, Color side, Wording wording, @Nullable Square previous) {
    return text.append(mark(side))
        .append(wording.destination(previous))
        .append(wording.type().japanese())
        .append(wording.modifiers());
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
