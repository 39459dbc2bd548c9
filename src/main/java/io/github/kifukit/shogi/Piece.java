package io.github.kifukit.shogi;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A piece of one side. There is one instance of each. */
public final class Piece {
  static final byte EMPTY = 0;
  static final int WALL = 32;
  private static final int WHITE = 16;
  private static final @Nullable Piece[] BY_CODE = new Piece[WALL + 1];
  private static final int[] HELD = new int[WALL];

  static {
    for (Color color : Color.values()) {
      for (PieceType type : PieceType.values()) {
        BY_CODE[code(color, type)] = new Piece(color, type);
        HELD[code(color, type)] =
            type == PieceType.KING ? EMPTY : code(color.opponent(), type.unpromoted());
      }
    }
  }

  private final Color color;
  private final PieceType type;
  private final String usi;

  /** What a board's cell holds for this piece. */
  final byte code;

  private Piece(Color color, PieceType type) {
    this.color = color;
    this.type = type;
    this.usi = color == Color.BLACK ? type.usi() : type.usi().toLowerCase(Locale.ROOT);
    this.code = (byte) code(color, type);
  }

  /** Returns the piece of a side and a kind. */
  public static Piece of(Color color, PieceType type) {
    return requireNonNull(BY_CODE[code(color, type)]);
  }

  static @Nullable Piece ofCode(int code) {
    return BY_CODE[code];
  }

  static int code(Color color, PieceType type) {
    return color.ordinal() * WHITE + type.ordinal() + 1;
  }

  /**
   * Returns the code of what goes to a hand when a cell's piece is taken, or {@link #EMPTY}. A
   * king, taken after an overlooked check, leaves the game.
   */
  static int heldAfterCapture(int code) {
    return HELD[code];
  }

  /** Returns the side that owns this piece. */
  public Color color() {
    return color;
  }

  /** Returns the kind of this piece. */
  public PieceType type() {
    return type;
  }

  Piece unpromoted() {
    return of(color, type.unpromoted());
  }

  /** Returns the letter in SFEN: upper case for black, lower case for white. */
  public String usi() {
    return usi;
  }

  /** Returns the name in English, such as {@code black pawn}. */
  @Override
  public String toString() {
    return color + " " + type;
  }
}
