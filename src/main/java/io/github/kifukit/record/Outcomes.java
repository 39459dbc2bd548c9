package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import java.util.Optional;

/**
 * How some games ended.
 *
 * @param games all of them, also those without a known result
 * @param blackWins those that black won
 * @param whiteWins those that white won
 * @param draws those that ended in a draw, a repetition, an impasse or at the move limit
 */
public record Outcomes(int games, int blackWins, int whiteWins, int draws) {
  /** No games. */
  public static final Outcomes NONE = new Outcomes(0, 0, 0, 0);

  /** Returns the outcome of one game. */
  public static Outcomes of(GameRecord game) {
    Ending ending = game.ending().orElse(null);
    if (ending == null) {
      return new Outcomes(1, 0, 0, 0);
    }
    int draws = ending.kind().isDraw() ? 1 : 0;
    return new Outcomes(1, winsOf(Color.BLACK, ending), winsOf(Color.WHITE, ending), draws);
  }

  private static int winsOf(Color side, Ending ending) {
    return ending.winner().orElse(null) == side ? 1 : 0;
  }

  /** Returns these games together with others. */
  public Outcomes plus(Outcomes more) {
    return new Outcomes(
        games + more.games,
        blackWins + more.blackWins,
        whiteWins + more.whiteWins,
        draws + more.draws);
  }

  /** Returns the same games as if the players had had each other's colours. */
  public Outcomes swapped() {
    return new Outcomes(games, /* blackWins= */ whiteWins, /* whiteWins= */ blackWins, draws);
  }

  /** Returns how many games a side won. */
  public int wins(Color side) {
    return side == Color.BLACK ? blackWins : whiteWins;
  }

  /** Returns a side's share, from 0 to 1, of the games that had a winner; empty if none had. */
  public Optional<Double> winRate(Color side) {
    int decided = blackWins + whiteWins;
    return decided == 0 ? Optional.empty() : Optional.of((double) wins(side) / decided);
  }

  /** Returns text such as {@code 12 games: black won 7, white won 4, 1 drawn}. */
  @Override
  public String toString() {
    return games
        + (games == 1 ? " game" : " games")
        + ": black won "
        + blackWins
        + ", white won "
        + whiteWins
        + (draws > 0 ? ", " + draws + " drawn" : "");
  }
}
