package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TimeControl;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns in which {@code kifu info} and {@code kifu find} list games. */
final class InfoTable {
  private static final List<String> HEADINGS =
      List.of("file", "format", "black", "white", "date", "time", "moves", "result", "warnings");
  private static final Set<String> NUMERIC = Set.of("moves", "warnings");
  private static final int NAME_COLUMNS = 24;
  private static final int RANK_COLUMNS = 10;

  private InfoTable() {}

  /** Starts the table, with any further columns of numbers. */
  static Table start(Console console, List<String> more) {
    return new Table(
        console,
        Stream.concat(HEADINGS.stream(), more.stream()).toList(),
        Stream.concat(NUMERIC.stream(), more.stream()).collect(Collectors.toSet()));
  }

  static List<String> row(String file, ReadResult game) {
    GameRecord record = game.record();
    GameInfo info = record.info();
    return Stream.of(
            file + (game.isOnlyGame() ? "" : " #" + game.number()),
            game.format().id(),
            player(info, Color.BLACK),
            player(info, Color.WHITE),
            info.date().map(GameDate::toString).orElse("-"),
            info.timeControl().map(control -> time(control, record)).orElse("-"),
            String.valueOf(record.moves().size()),
            record.ending().map(InfoTable::result).orElse("-"),
            String.valueOf(record.warnings().size()))
        .map(Terminal::printable)
        .toList();
  }

  /** A long name is cut short, but not its rank. */
  private static String player(GameInfo info, Color color) {
    return info.player(color)
        .map(
            player ->
                new Player(
                    player.name().map(name -> Terminal.clip(name, NAME_COLUMNS)),
                    player.rank().map(rank -> Terminal.clip(rank, RANK_COLUMNS)),
                    player.rating()))
        .map(Player::toString)
        .orElse("-");
  }

  /** Each game has its own words for a time control. */
  private static String time(TimeControl control, GameRecord record) {
    return record.start() instanceof Start.Shogi ? control.toString() : control.inGoWords();
  }

  private static String result(Ending ending) {
    String reason =
        ending
            .margin()
            .map(points -> Values.plain(points) + " points")
            .orElse(
                ending
                    .word()
                    .map(word -> Terminal.clip(word, NAME_COLUMNS))
                    .orElse(ending.kind().toString()));
    return ending.winner().map(side -> side + " (" + reason + ")").orElse(reason);
  }
}
