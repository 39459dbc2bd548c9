package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.text.Terminal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a game or a line of play ends, in shogi and in Go.
 *
 * @param kind the reason
 * @param winner the side that won, or null if none did or the record does not say
 * @param word for {@link Kind#OTHER}, the reason as it was written, such as 封じ手; else empty
 */
public record Ending(Kind kind, @Nullable Color winner, String word) {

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

    /** Returns the name in lower case with hyphens, such as {@code no-mate}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Checks that there is a winner where the reason needs one, and none in a draw. */
  public Ending {
    if (kind != Kind.OTHER && kind != Kind.TRY && kind.isDecisive() != (winner != null)) {
      throw new IllegalArgumentException(
          "an ending by " + kind + (winner == null ? " needs a winner" : " has no winner"));
    }
    if (kind != Kind.OTHER && !word.isEmpty()) {
      throw new IllegalArgumentException("only an ending of kind OTHER has a word");
    }
  }

  /** Returns an ending without a winner, such as a repetition. */
  public static Ending of(Kind kind) {
    return new Ending(kind, null, "");
  }

  /** Returns an ending that a side won. */
  public static Ending of(Kind kind, @Nullable Color winner) {
    return new Ending(kind, winner, "");
  }

  /** Returns an ending that only its word describes. */
  public static Ending other(String word) {
    return new Ending(Kind.OTHER, null, word);
  }

  @Override
  public String toString() {
    return (word.isEmpty() ? kind.toString() : Terminal.quote(word))
        + (winner == null ? "" : ", won by " + winner);
  }
}
