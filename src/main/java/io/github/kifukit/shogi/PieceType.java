package io.github.kifukit.shogi;

import io.github.kifukit.internal.text.Terminal;
import java.util.List;
import java.util.Locale;

/** A kind of piece, promoted or not. */
public enum PieceType {
  PAWN("P", "FU", "歩", '歩', 18),
  LANCE("L", "KY", "香", '香', 4),
  KNIGHT("N", "KE", "桂", '桂', 4),
  SILVER("S", "GI", "銀", '銀', 4),
  BISHOP("B", "KA", "角", '角', 2),
  ROOK("R", "HI", "飛", '飛', 2),
  GOLD("G", "KI", "金", '金', 4),
  KING("K", "OU", "玉", '玉', 2),
  PROMOTED_PAWN("+P", "TO", "と", 'と', 0),
  PROMOTED_LANCE("+L", "NY", "成香", '杏', 0),
  PROMOTED_KNIGHT("+N", "NK", "成桂", '圭', 0),
  PROMOTED_SILVER("+S", "NG", "成銀", '全', 0),
  HORSE("+B", "UM", "馬", '馬', 0),
  DRAGON("+R", "RY", "龍", '龍', 0);

  /** The kinds that a hand can hold, in the order in which hands are written. */
  public static final List<PieceType> IN_HAND =
      List.of(ROOK, BISHOP, GOLD, SILVER, KNIGHT, LANCE, PAWN);

  private static final PieceType[] ALL = values();
  private static final int PROMOTION = 8;
  private static final int ASCII = 128;

  // Both hold one more than a kind's ordinal, and 0 for what names no piece.
  private static final byte[] BY_CSA = new byte[ASCII * ASCII];
  private static final byte[] BY_SYMBOL = new byte[Character.MAX_VALUE + 1];

  static {
    for (PieceType type : ALL) {
      byte number = (byte) (type.ordinal() + 1);
      BY_CSA[type.csa.charAt(0) * ASCII + type.csa.charAt(1)] = number;
      BY_SYMBOL[type.symbol] = number;
    }
    BY_SYMBOL['王'] = BY_SYMBOL['玉'];
    BY_SYMBOL['竜'] = BY_SYMBOL['龍'];
  }

  private final String usi;
  private final String csa;
  private final String japanese;
  private final char symbol;
  private final int inSet;

  PieceType(String usi, String csa, String japanese, char symbol, int inSet) {
    this.usi = usi;
    this.csa = csa;
    this.japanese = japanese;
    this.symbol = symbol;
    this.inSet = inSet;
  }

  /** Returns the kind that one character names, such as 歩, 全, 王 or 竜. */
  public static PieceType ofSymbol(char symbol) {
    int number = BY_SYMBOL[symbol];
    if (number == 0) {
      throw new IllegalArgumentException(symbol + " is no piece");
    }
    return ALL[number - 1];
  }

  /** Returns the unpromoted kind that a USI letter of either case names. */
  public static PieceType ofLetter(char letter) {
    for (PieceType type : ALL) {
      if (!type.isPromoted() && type.usi.charAt(0) == Character.toUpperCase(letter)) {
        return type;
      }
    }
    throw new IllegalArgumentException(letter + " is no piece");
  }

  /** Returns the kind that two letters name in CSA and JKF, such as F and U. */
  public static PieceType ofCsa(char first, char second) {
    int number = (first | second) < ASCII ? BY_CSA[first * ASCII + second] : 0;
    if (number == 0) {
      throw new IllegalArgumentException(Terminal.quote(first + "" + second) + " is no piece");
    }
    return ALL[number - 1];
  }

  /** Whether this kind has a promoted side that it is not yet showing. */
  public boolean canPromote() {
    return ordinal() <= ROOK.ordinal();
  }

  /** Whether this is the promoted side of a piece. */
  public boolean isPromoted() {
    return ordinal() >= PROMOTION;
  }

  /** Returns the promoted kind, or this one if it cannot promote. */
  public PieceType promoted() {
    return canPromote() ? ALL[ordinal() + PROMOTION] : this;
  }

  /** Returns the kind that this one becomes in a hand. */
  public PieceType unpromoted() {
    return ALL[ordinal() % PROMOTION];
  }

  /** Returns how many pieces of this kind a set has; 0 for a promoted kind. */
  public int inSet() {
    return inSet;
  }

  /** Returns black's letter in USI, such as {@code P} or {@code +R}. */
  public String usi() {
    return usi;
  }

  /** Returns the name in CSA and JKF, such as {@code FU} or {@code RY}. */
  public String csa() {
    return csa;
  }

  /** Returns the name in a move, such as 歩 or 成銀. */
  public String japanese() {
    return japanese;
  }

  /** Returns the single character in a diagram, such as 歩 or 全. */
  public char symbol() {
    return symbol;
  }

  /** Returns the name in English, such as {@code promoted silver}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
