package io.github.kifukit.shogi;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move in the words of the Japan Shogi Association, which name no origin: ５八金右. Immutable. */
public final class Wording {
  private final Square to;
  private final PieceType type;
  final @Nullable Side side;
  final @Nullable Motion motion;
  final @Nullable Action action;

  /** Where a piece comes from, as its owner sees it. */
  public enum Side {
    RIGHT("右"),
    LEFT("左"),
    STRAIGHT("直");

    private final String word;

    Side(String word) {
      this.word = word;
    }

    /** Reads 右, 左 or 直. */
    public static Side of(char word) {
      return RIGHT.word.charAt(0) == word ? RIGHT : LEFT.word.charAt(0) == word ? LEFT : STRAIGHT;
    }
  }

  /** Which way a piece moves, as its owner sees it. */
  public enum Motion {
    FORWARD("上"),
    SIDEWAYS("寄"),
    BACKWARD("引");

    private final String word;

    Motion(String word) {
      this.word = word;
    }

    /** Reads 寄, 引, or 上 and its older forms 行 and 入. */
    public static Motion of(char word) {
      return SIDEWAYS.word.charAt(0) == word
          ? SIDEWAYS
          : BACKWARD.word.charAt(0) == word ? BACKWARD : FORWARD;
    }
  }

  /** The last word of a move. */
  public enum Action {
    PROMOTE("成"),
    DECLINE("不成"),
    DROP("打");

    private final String word;

    Action(String word) {
      this.word = word;
    }

    /** Reads 成, 打, or 不成 and its short form 生, by the first character. */
    public static Action of(char word) {
      return PROMOTE.word.charAt(0) == word
          ? PROMOTE
          : DROP.word.charAt(0) == word ? DROP : DECLINE;
    }

    /** Returns the word. */
    public String japanese() {
      return word;
    }
  }

  /** Puts words together; null stands for one that is not said. */
  public Wording(
      Square to,
      PieceType type,
      @Nullable Side side,
      @Nullable Motion motion,
      @Nullable Action action) {
    this.to = to;
    this.type = type;
    this.side = side;
    this.motion = motion;
    this.action = action;
  }

  /** Returns the destination. */
  public Square to() {
    return to;
  }

  /** Returns the kind of piece before the move. */
  public PieceType type() {
    return type;
  }

  /** Returns where the piece comes from, if that needs saying. */
  public Optional<Side> side() {
    return Optional.ofNullable(side);
  }

  /** Returns how the piece moves, if that needs saying. */
  public Optional<Motion> motion() {
    return Optional.ofNullable(motion);
  }

  /** Returns 成, 不成 or 打, if any. */
  public Optional<Action> action() {
    return Optional.ofNullable(action);
  }

  /**
   * Returns the fewest words that single out a move. There are none for a piece that does not move
   * that way.
   */
  public static Optional<Wording> of(PositionView position, ShogiMove move) {
    return Optional.ofNullable(Rivals.describe(position, move));
  }

  /**
   * Returns the move that these words mean.
   *
   * @throws IllegalArgumentException if they fit no piece, or several
   */
  public ShogiMove resolve(PositionView position) {
    return Rivals.resolve(position, this);
  }

  /** Returns what follows the piece's name: side, motion and action. */
  public String modifiers() {
    String last = action == null ? "" : action.word;
    if (side == null && motion == null) {
      return last;
    }
    return (side == null ? "" : side.word) + (motion == null ? "" : motion.word) + last;
  }

  /** Returns the destination, or 同 if the previous move ended there, padded as KI2 does. */
  public String destination(@Nullable Square previous) {
    if (to != previous) {
      return to.toString();
    }
    return type.japanese().length() == 1 && modifiers().isEmpty() ? "同　" : "同";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Wording that && toString().equals(that.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return to + type.japanese() + modifiers();
  }
}
