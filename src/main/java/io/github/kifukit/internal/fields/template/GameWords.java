package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.Summaries;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.shogi.Handicap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What is known of a game, in words for a reader: Japanese for shogi, and English for Go. */
final class GameWords {
  private record Fact(String label, String value) {}

  private static final Fields<Fact> FACT =
      new Fields<Fact>().with("label", Fact::label).with("value", Fact::value);

  /** These have fields of their own. */
  private static final Set<Field> NO_FACTS =
      Set.of(
          Field.BLACK,
          Field.WHITE,
          Field.BLACK_RANK,
          Field.WHITE_RANK,
          Field.BLACK_RATING,
          Field.WHITE_RATING,
          Field.TITLE,
          Field.RESULT,
          Field.FILE);

  /** Headers of live records that say nothing to a reader. */
  private static final Pattern FOR_PROGRAMS = Pattern.compile(".*ID|.*省略名|図");

  private GameWords() {}

  static Optional<String> title(GameInfo info) {
    return info.get(Field.TITLE).or(info::event);
  }

  /** Returns まで77手で先手の勝ち, or "White wins by 2.5 points". */
  static Optional<String> result(GameRecord record) {
    if (record.start() instanceof Start.Shogi shogi) {
      Color first = shogi.position().sideToMove();
      int moves = record.moves().size();
      int lastMove = shogi.movesBefore() + moves;
      Color mover = moves % 2 == 0 ? first : first.opponent();
      boolean handicap = isHandicapGame(record.info(), shogi);
      return record
          .ending()
          .flatMap(
              ending ->
                  Summaries.write(ending, mover, handicap)
                      .or(() -> ending.winner().map(side -> Summaries.won(side, handicap)))
                      .or(ending::word))
          .map(summary -> "まで" + lastMove + "手で" + summary);
    }
    return record
        .ending()
        .flatMap(ending -> inEnglish(ending, record.info()))
        .or(() -> record.info().get(Field.RESULT));
  }

  private static boolean isHandicapGame(GameInfo info, Start.Shogi start) {
    return KifHeaders.isHandicapGame(info, Handicap.of(start.position()));
  }

  private static Optional<String> inEnglish(Ending ending, GameInfo info) {
    String how =
        switch (ending.kind()) {
          case RESIGN -> " by resignation";
          case TIMEOUT -> " on time";
          case FOUL, DEFAULT -> " by forfeit";
          default ->
              info.margin()
                  .map(
                      points ->
                          " by " + Values.plain(points) + (points == 1 ? " point" : " points"))
                  .orElse("");
        };
    return ending
        .winner()
        .map(side -> (side == Color.BLACK ? "Black" : "White") + " wins" + how)
        .or(() -> Optional.of("Draw").filter(unused -> ending.kind() == Ending.Kind.DRAW));
  }

  /** Returns the game's information as labels and values, without players, title and result. */
  static List<View<Fact>> facts(GameInfo info) {
    List<Fact> facts =
        info.start() instanceof Start.Shogi shogi ? shogiFacts(info, shogi) : goFacts(info);
    Optional<String> title = title(info);
    return facts.stream()
        .filter(fact -> !fact.value.isBlank() && !title.equals(Optional.of(fact.value)))
        .map(FACT::of)
        .toList();
  }

  private static List<Fact> shogiFacts(GameInfo info, Start.Shogi start) {
    boolean handicap = isHandicapGame(info, start);
    List<Fact> facts = new ArrayList<>();
    Handicap.of(start.position())
        .filter(named -> named != Handicap.EVEN)
        .ifPresent(named -> facts.add(new Fact(KifHeaders.HANDICAP, named.japanese())));
    for (Header header : info.headers()) {
      String key = KifHeaders.keyFor(header, handicap);
      if (!NO_FACTS.contains(header.field()) && !FOR_PROGRAMS.matcher(key).matches()) {
        // Live records spell out the line breaks in their notes.
        facts.add(new Fact(key, KifHeaders.valueFor(header, info).replace("\\n", "\n").strip()));
      }
    }
    return facts;
  }

  private static List<Fact> goFacts(GameInfo info) {
    return List.of(
        fact("Event", info.event()),
        fact("Round", info.get(Field.ROUND)),
        fact("Date", info.get(Field.START_DATE)),
        fact("Place", info.site()),
        fact("Rules", info.get(Field.RULES)),
        fact("Handicap", info.handicapStones().filter(stones -> stones > 0)),
        fact("Komi", info.komi().map(Values::plain)),
        fact("Time", info.timeControl().map(TimeControl::inGoWords)),
        fact("Opening", info.opening()),
        fact("Commentary", info.get(Field.ANNOTATOR)),
        fact("Source", info.get(Field.SOURCE)),
        fact("Copyright", info.get(Field.COPYRIGHT)),
        fact("Note", info.get(Field.NOTE)));
  }

  private static Fact fact(String label, Optional<?> value) {
    return new Fact(label, value.map(Object::toString).orElse(""));
  }
}
