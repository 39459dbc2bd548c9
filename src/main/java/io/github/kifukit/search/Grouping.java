package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.opening.Formation;
import io.github.kifukit.opening.GameOpening;
import io.github.kifukit.opening.Opening;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What {@link GroupedResults} has a row for. */
public enum Grouping {
  /** The game's opening or, for a player, that {@linkplain GameOpening#opening(Color) side's}. */
  OPENING,
  /** The last castle that a side built. */
  CASTLE,
  /** A side's player, without rank or rating. */
  PLAYER,
  /** The other side's player. */
  OPPONENT,
  /** The year of the game, such as {@code 2017}. */
  YEAR,
  /** The month of the game, such as {@code 2017-05}. */
  MONTH;

  /** Whether the two sides of one game may fall into different groups, whoever is asked about. */
  boolean isOfASide() {
    return this == CASTLE || this == PLAYER || this == OPPONENT;
  }

  boolean isOfTime() {
    return this == YEAR || this == MONTH;
  }

  /** Returns the group that one side of a game belongs to. */
  Optional<String> nameFor(GameRecord game, Color side, Function<GameRecord, GameOpening> naming) {
    return switch (this) {
      case OPENING -> naming.apply(game).opening(side).map(Opening::name);
      case CASTLE -> naming.apply(game).castle(side).map(Formation::name);
      case PLAYER -> game.info().player(side).flatMap(Player::name);
      case OPPONENT -> PLAYER.nameFor(game, side.opponent(), naming);
      case YEAR -> game.info().date().map(date -> String.valueOf(date.year()));
      case MONTH ->
          game.info().date().filter(date -> date.month().isPresent()).map(Grouping::month);
    };
  }

  private static String month(GameDate date) {
    return YearMonth.from(date.firstDay()).toString();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
