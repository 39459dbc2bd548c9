package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Values;
import java.io.Serializable;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game or a line of play ends, in shogi and in Go.
 *
 * @param kind the reason
 * @param winner the side that won; empty if none did, or the record does not say
 * @param margin for {@link Kind#SCORE}, by how many points
 * @param word for {@link Kind#OTHER}, the reason as it was written, such as 封じ手
 */
public record Ending(
    Kind kind, Optional<Color> winner, Optional<Double> margin, Optional<String> word)
    implements Serializable {

  /** The reasons for which a game ends. */
  public enum Kind {
    RESIGN,
    INTERRUPT,
    REPETITION,
    IMPASSE,
    /** An entering-king declaration. */
    DECLARATION,
    TIMEOUT,
    FOUL,
    /** A side did not play. */
    DEFAULT,
    MATE,
    /** A mating problem has no solution. */
    NO_MATE,
    MAX_MOVES,
    TRY,
    DRAW,
    /** Counted, in Go. */
    SCORE,
    OTHER;

    /** Whether a game that ends this way always has a winner. */
    public boolean isDecisive() {
      return switch (this) {
        case RESIGN, DECLARATION, TIMEOUT, FOUL, DEFAULT, MATE, SCORE -> true;
        default -> false;
      };
    }

    /** Whether a game that ends this way is drawn, which an interrupted one is not. */
    public boolean isDraw() {
      return this == DRAW || this == REPETITION || this == IMPASSE || this == MAX_MOVES;
    }

    /** Returns the name in lower case with hyphens, such as {@code no-mate}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Checks that there is a winner where the reason needs one, and none in a draw. */
  public Ending {
    if (kind != Kind.OTHER && kind != Kind.TRY && kind.isDecisive() != winner.isPresent()) {
      throw new IllegalArgumentException(
          "an ending by " + kind + (winner.isEmpty() ? " needs a winner" : " has no winner"));
    }
    if (kind != Kind.SCORE && margin.isPresent()) {
      throw new IllegalArgumentException("only an ending of kind SCORE has a margin");
    }
    word = word.filter(text -> !text.isEmpty());
    if (kind != Kind.OTHER && word.isPresent()) {
      throw new IllegalArgumentException("only an ending of kind OTHER has a word");
    }
  }

  /** Returns an ending without a winner, such as a repetition. */
  public static Ending of(Kind kind) {
    return new Ending(kind, Optional.empty(), Optional.empty(), Optional.empty());
  }

  /** Returns an ending that a side won, or with null one without a winner. */
  public static Ending of(Kind kind, @Nullable Color winner) {
    return of(kind, Optional.ofNullable(winner));
  }

  /** Returns an ending with the winner of another. */
  public static Ending of(Kind kind, Optional<Color> winner) {
    return new Ending(kind, winner, Optional.empty(), Optional.empty());
  }

  /** Returns the ending of a game of Go that was counted. */
  public static Ending byPoints(Color winner, double margin) {
    return new Ending(Kind.SCORE, Optional.of(winner), Optional.of(margin), Optional.empty());
  }

  /** Returns an ending that only its word describes. */
  public static Ending other(String word) {
    return new Ending(Kind.OTHER, Optional.empty(), Optional.empty(), Optional.of(word));
  }

  /** Reads a result header, such as {@code B+R}, {@code W+3.5} or 黒中押し勝ち. */
  public static Optional<Ending> parse(String result) {
    return Results.ending(result);
  }

  /** Returns the usual result header, such as {@code B+R} or {@code W+2.5}, if there is one. */
  public Optional<String> asResult() {
    return Results.standard(this);
  }

  /** Returns text such as {@code resign, won by white} or {@code score, won by black by 2.5}. */
  @Override
  public String toString() {
    return word.map(Terminal::quote).orElse(kind.toString())
        + winner.map(side -> ", won by " + side).orElse("")
        + margin.map(points -> " by " + Values.plain(points)).orElse("");
  }

  private Object writeReplace() {
    return new Serial(kind, winner.orElse(null), margin.orElse(null), word.orElse(null));
  }

  private record Serial(
      Kind kind, @Nullable Color winner, @Nullable Double margin, @Nullable String word)
      implements Serializable {
    private Object readResolve() {
      return new Ending(
          kind,
          Optional.ofNullable(winner),
          Optional.ofNullable(margin),
          Optional.ofNullable(word));
    }
  }
}
