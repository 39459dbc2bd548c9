package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;

/** What {@link GroupedResults} has a row for. */
public enum Grouping {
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
    return this == PLAYER || this == OPPONENT;
  }

  boolean isOfTime() {
    return this == YEAR || this == MONTH;
  }

  /** Returns the groups that one side of a game belongs to. */
  List<String> namesFor(GameRecord game, Color side) {
    return switch (this) {
      case PLAYER -> game.info().player(side).flatMap(Player::name).stream().toList();
      case OPPONENT -> PLAYER.namesFor(game, side.opponent());
      case YEAR -> game.info().date().map(date -> String.valueOf(date.year())).stream().toList();
      case MONTH ->
          game.info().date().filter(date -> date.month().isPresent()).map(Grouping::month).stream()
              .toList();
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
