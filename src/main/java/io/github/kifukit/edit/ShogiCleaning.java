package io.github.kifukit.edit;

import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.dialect.WrittenDates;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import java.util.List;
import java.util.Optional;

/**
 * Gives the headers of a shogi game their standard keys and spellings. Moves and endings need
 * nothing: a record holds only their meaning.
 */
final class ShogiCleaning {
  private final GameRecord game;
  private final Leftovers leftovers = new Leftovers();

  private ShogiCleaning(GameRecord game) {
    this.game = game;
  }

  static GameRecord apply(GameRecord game) {
    ShogiCleaning cleaning = new ShogiCleaning(game);
    List<Header> headers =
        game.info().headers().stream().flatMap(header -> cleaning.clean(header).stream()).toList();
    GameBuilder builder = game.edit().remove(header -> true);
    headers.forEach(builder::add);
    cleaning.leftovers.after(game.root().comment()).ifPresent(builder::comment);
    return builder.build();
  }

  private Optional<Header> clean(Header header) {
    Field field = header.field();
    // What SGF has an id for is spelled in SGF's way, and stays so.
    if (!field.isTyped() || SgfHeaders.KEYS.fieldOf(header.key()) == field) {
      return Optional.of(header);
    }
    if (field == Field.OVERTIME && KifHeaders.isInTimeControl(header.value(), game.info())) {
      return Optional.empty();
    }
    Optional<String> value = standardValue(header);
    if (value.isEmpty()) {
      leftovers.add(header.key(), header.value());
    }
    return value.map(text -> new Header(field, standardKey(header), text));
  }

  /** 下手 and 上手 are standard too: they say that the game has a handicap. */
  private static String standardKey(Header header) {
    return header.key().startsWith("下手") || header.key().startsWith("上手")
        ? header.key()
        : KifHeaders.KEYS.standardKey(header.field());
  }

  private Optional<String> standardValue(Header header) {
    String text = header.value();
    return switch (header.field()) {
      case START_DATE, END_DATE -> GameDate.parse(text).map(date -> standardDate(date, header));
      case TIME_CONTROL ->
          (game.info().get(Field.TIME_CONTROL).equals(Optional.of(text))
                  ? game.info().timeControl()
                  : TimeControl.parse(text))
              .map(TimeControl::toString);
      case BLACK_TIME_CONTROL, WHITE_TIME_CONTROL ->
          TimeControl.parse(text).map(TimeControl::toString);
      default -> Optional.of(text.strip());
    };
  }

  private String standardDate(GameDate date, Header header) {
    if (!WrittenDates.isAllOf(date, header.value())) {
      leftovers.add(header.key(), header.value());
    }
    return WrittenDates.inShogi(date);
  }
}
