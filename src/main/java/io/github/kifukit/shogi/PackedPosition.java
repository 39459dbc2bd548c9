package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The 256 bits of a position: the side to move, the squares of the two kings, what is on each other
 * square, black's hand, white's hand, and the pieces that are left in the box.
 */
final class PackedPosition {
  static final int SQUARE_BITS = 7;

  private static final int BITS = Packing.BYTES * Byte.SIZE;
  private static final int SQUARES = 81;
  private static final Color[] SIDES = Color.values();
  private static final PieceType[] KINDS = PieceCodes.KINDS.toArray(PieceType[]::new);

  /** Room for any board and full hands, so that pieces can be counted while they are written. */
  private final long[] words = new long[14];

  private final PieceCodes codes;
  private int at;

  /** How many of each piece have been met, by its code. */
  private final int[] counts = new int[Piece.WALL];

  private PackedPosition(PieceCodes codes) {
    this.codes = codes;
  }

  /** Engines count the squares down each file, from １一 to ９九. */
  static int numberOf(Square square) {
    return (square.file() - 1) * 9 + square.rank() - 1;
  }

  static @Nullable Square squareOf(int number) {
    return number < SQUARES ? Square.of(number / 9 + 1, number % 9 + 1) : null;
  }

  static byte[] write(PositionView position, PieceCodes codes) {
    PackedPosition packed = new PackedPosition(codes);
    packed.put(position.sideToMove().ordinal(), 1, 1);
    for (Color side : Color.values()) {
      int king = position.placement.king(side);
      packed.put(king == 0 ? SQUARES : numberOf(Square.at(king)), SQUARE_BITS, 1);
    }
    packed.putBoard(position.cells);
    packed.putRest(position.hands);
    byte[] bytes = new byte[Packing.BYTES];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (packed.words[i >> 3] >>> (i << 3));
    }
    return bytes;
  }

  /** Gathers the bits of a file before it stores them, since this is most of the work. */
  private void putBoard(byte[] cells) {
    int[] onBoard = codes.onBoard;
    int[] widths = codes.widths;
    int[] met = counts;
    for (int file = 1; file <= 9; file++) {
      int top = Square.of(file, 1).cell;
      long bits = 0;
      int width = 0;
      for (int cell = top; cell < top + 9; cell++) {
        if (width > Long.SIZE - Byte.SIZE) {
          put(bits, width, 1);
          bits = 0;
          width = 0;
        }
        int piece = cells[cell];
        bits |= (long) onBoard[piece] << width;
        width += widths[piece];
        met[piece]++;
      }
      put(bits, width, 1);
    }
  }

  private void putRest(int[] hands) {
    for (Color side : SIDES) {
      if (counts[Piece.code(side, PieceType.KING)] != 1) {
        throw new IllegalArgumentException("a packed position needs one " + side + " king");
      }
      for (PieceType kind : KINDS) {
        int piece = Piece.code(side, kind);
        if (hands[piece] > 0) {
          counts[piece] += hands[piece];
          spare(kind);
          put(codes.inHand[piece], codes.widths[piece] - 1, hands[piece]);
        }
      }
    }
    for (PieceType kind : KINDS) {
      int piece = Piece.code(Color.BLACK, kind);
      put(codes.inBox[piece], codes.widths[piece] - 1, spare(kind));
    }
  }

  /** Returns how many of a set's pieces of a kind have not been met, and refuses too many. */
  private int spare(PieceType kind) {
    int spare = kind.inSet();
    for (Color side : SIDES) {
      spare -= counts[Piece.code(side, kind)];
      spare -= kind.canPromote() ? counts[Piece.code(side, kind.promoted())] : 0;
    }
    if (spare < 0) {
      throw new IllegalArgumentException(
          "a packed position cannot have more than " + kind.inSet() + " " + kind + "s");
    }
    return spare;
  }

  private void put(long bits, int width, int times) {
    for (int i = 0; i < times; i++, at += width) {
      words[at >> 6] |= bits << at;
      // Two shifts, because one of 64 would shift nothing.
      words[(at >> 6) + 1] |= bits >>> 1 >>> ~at;
    }
  }

  static Position read(byte[] bytes, PieceCodes codes) {
    if (bytes.length != Packing.BYTES) {
      throw new IllegalArgumentException("a packed position has 32 bytes, not " + bytes.length);
    }
    PackedPosition packed = new PackedPosition(codes);
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asLongBuffer()
        .get(packed.words, 0, BITS / Long.SIZE);
    return packed.takePosition();
  }

  private Position takePosition() {
    PositionBuilder position = Position.builder().sideToMove(SIDES[take(1)]);
    for (Color side : SIDES) {
      Square square = squareOf(take(SQUARE_BITS));
      if (square == null || position.pieceAt(square).isPresent()) {
        throw damage("the " + side + " king has no square of its own");
      }
      position.put(square, Piece.of(side, PieceType.KING));
    }
    for (int file = 1; file <= 9; file++) {
      for (int rank = 1; rank <= 9; rank++) {
        if (position.pieceAt(Square.of(file, rank)).isEmpty()) {
          position.put(Square.of(file, rank), takeOccupant());
        }
      }
    }
    while (at < BITS) {
      takePieceOffBoard(position);
    }
    PieceCodes.KINDS.forEach(this::spare);
    if (at > BITS) {
      throw damage("its last piece is cut short");
    }
    return position.build();
  }

  private @Nullable Piece takeOccupant() {
    for (int piece = 0; piece < Piece.WALL; piece++) {
      if (takes(piece, codes.onBoard, codes.widths[piece])) {
        return Piece.ofCode(piece);
      }
    }
    throw damage("bit " + at + " starts no piece");
  }

  private void takePieceOffBoard(PositionBuilder position) {
    for (PieceType kind : KINDS) {
      int blacks = Piece.code(Color.BLACK, kind);
      int width = codes.widths[blacks] - 1;
      if (takes(blacks, codes.inBox, width)) {
        return;
      }
      for (Color side : SIDES) {
        if (takes(Piece.code(side, kind), codes.inHand, width)) {
          position.addToHand(side, kind, 1);
          return;
        }
      }
    }
    throw damage("bit " + at + " starts no piece");
  }

  /** Steps over a piece and counts it, if its bits come next. */
  private boolean takes(int piece, int[] table, int width) {
    boolean isNext = width > 0 && peek(width) == table[piece];
    if (isNext) {
      at += width;
      counts[piece]++;
    }
    return isNext;
  }

  private int take(int width) {
    int bits = peek(width);
    at += width;
    return bits;
  }

  private int peek(int width) {
    long bits = words[at >> 6] >>> at | words[(at >> 6) + 1] << 1 << ~at;
    return (int) bits & ((1 << width) - 1);
  }

  private static IllegalArgumentException damage(String what) {
    return new IllegalArgumentException("the bytes are no packed position: " + what);
  }
}
