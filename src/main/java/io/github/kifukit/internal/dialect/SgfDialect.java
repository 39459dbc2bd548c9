package io.github.kifukit.internal.dialect;

import io.github.kifukit.go.GoRules;
import io.github.kifukit.internal.dialect.amount.Durations;
import io.github.kifukit.internal.dialect.amount.Komi;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Dialect;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What SGF, and the servers and programs that write it, mean by their game information. */
public enum SgfDialect implements Dialect {
  DIALECT;

  private static final String FOX = "foxwq";

  /** KataGo, the name of one of its networks, or KaTrain. */
  private static final Pattern KATAGO = Pattern.compile("(?i)^(?:katago|kata1-|katrain)");

  /**
   * The ids for a count of periods, or in Canadian overtime of stones, and for a period's length.
   */
  private record OvertimeIds(String count, String length, boolean isCanadian) {
    Optional<TimeControl> read(long main, GameInfo info) {
      Integer number =
          info.underKey(count)
              .flatMap(text -> Values.number(text.replaceFirst("[回次회]$", "")))
              .orElse(null);
      Long seconds = info.underKey(length).flatMap(Durations::seconds).orElse(null);
      return number == null || seconds == null
          ? Optional.empty()
          : Optional.of(
              new TimeControl(
                  main,
                  number > 0 ? seconds : 0,
                  0,
                  isCanadian ? 1 : number,
                  isCanadian ? number : 1));
    }
  }

  private static final List<OvertimeIds> OVERTIME =
      List.of(
          new OvertimeIds("TC", "TT", false), // Fox
          new OvertimeIds("LC", "LT", false), // Cyberoro and the Nihon Ki-in
          new OvertimeIds("OM", "OP", true)); // FF[3]

  /** Only the standard ids count here: outside the root, TE and KO are about the move. */
  @Override
  public Optional<Header> headerIn(Property property) {
    Field field = SgfHeaders.KEYS.fieldOf(property.id());
    return field.isTyped() && SgfHeaders.KEYS.standardKey(field).equals(property.id())
        ? Optional.of(new Header(field, property.id(), property.value()))
        : Optional.empty();
  }

  /** KM wins over the KO of Sekiyou and some servers, wherever it stands. */
  @Override
  public Optional<Double> komi(GameInfo info) {
    return info.underKey("KM")
        .flatMap(text -> komi(text, info))
        .or(() -> info.get(Field.KOMI).flatMap(text -> komi(text, info)));
  }

  private static Optional<Double> komi(String text, GameInfo info) {
    return Values.number(text)
        .filter(number -> isInHundredths(number, info))
        .map(number -> fromHundredths(number, info))
        .or(() -> Komi.parse(text));
  }

  /** Fox writes hundredths. Other programs keep them and replace AP, but no komi is that large. */
  private static boolean isInHundredths(int komi, GameInfo info) {
    return komi % 25 == 0
        && Math.abs(komi) < 1000
        && (Math.abs(komi) >= 200
            || info.headers().stream()
                .anyMatch(header -> header.key().equals("AP") && header.value().startsWith(FOX)));
  }

  /** Under Chinese rules, a komi of about half the usual one counts stones. */
  private static double fromHundredths(int komi, GameInfo info) {
    boolean countsStones =
        komi >= 200
            && komi < 500
            && info.rules().map(GoRules::name).equals(Optional.of(GoRules.CHINESE.name()));
    return countsStones ? komi / 50.0 : Komi.inPoints(komi / 100.0);
  }

  /** By "Chinese", KataGo and the programs that play by its rules mean the simple ko. */
  @Override
  public Optional<GoRules> rules(GameInfo info) {
    String name = info.get(Field.RULES).orElse("");
    return name.equalsIgnoreCase("Chinese") && isKataGos(info)
        ? Optional.of(new GoRules("Chinese", GoRules.Ko.SIMPLE, GoRules.Suicide.NONE))
        : Dialect.super.rules(info);
  }

  private static boolean isKataGos(GameInfo info) {
    return Stream.of("AP", "PB", "PW")
        .flatMap(key -> info.get(key).stream())
        .anyMatch(KATAGO.asPredicate());
  }

  /** TM counts bare seconds, in shogi too. */
  @Override
  public Optional<TimeControl> timeControl(GameInfo info) {
    return info.underKey("TM").isPresent()
        ? inSeconds(info).map(control -> withServersOvertime(control, info))
        : Dialect.super.timeControl(info);
  }

  private static Optional<TimeControl> inSeconds(GameInfo info) {
    return info.get(Field.TIME_CONTROL)
        .flatMap(main -> TimeControl.parseGo(main, info.get(Field.OVERTIME).orElse("")));
  }

  private static TimeControl withServersOvertime(TimeControl control, GameInfo info) {
    return overtimeOf(info).flatMap(ids -> ids.read(control.main(), info)).orElse(control);
  }

  /**
   * Returns the ids from which a game's overtime is read in place of OT; empty if there are none.
   */
  public static List<String> overtimeIds(GameInfo info) {
    return overtimeOf(info).map(ids -> List.of(ids.count, ids.length)).orElse(List.of());
  }

  private static Optional<OvertimeIds> overtimeOf(GameInfo info) {
    boolean hasOnlyMainTime =
        info.get(Field.OVERTIME).isEmpty()
            && inSeconds(info).filter(time -> time.byoyomi() + time.increment() == 0).isPresent();
    return OVERTIME.stream()
        .filter(ids -> hasOnlyMainTime && ids.read(0, info).isPresent())
        .findFirst();
  }

  @Override
  public boolean hasViewsByCorners(GameInfo info) {
    return info.underKey("FF").flatMap(Values::number).orElse(4) < 4;
  }
}
