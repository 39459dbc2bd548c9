package io.github.kifukit.internal.write.csa;

import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.dialect.HeaderKeys;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.WrittenDates;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts a game's headers in CSA's spelling. The standard allows no free text in a date or a time
 * control, so text that we do not understand goes under its KIF key, as any unknown header does.
 */
final class CsaHeaders {
  private final GameInfo info;
  private final Target target;
  private final boolean absorbsByoyomi;

  /** Found on first need. */
  private @Nullable Boolean hasStartTime;

  private final List<CsaHeader> lines = new ArrayList<>();

  /** The fields that have had their one line in the standard's spelling. */
  private final Set<Field> respelled = EnumSet.noneOf(Field.class);

  private CsaHeaders(GameInfo info, Target target) {
    this.info = info;
    this.target = target;
    absorbsByoyomi = absorbsByoyomi(info);
  }

  /** Returns the names first, as CSA wants. */
  static List<CsaHeader> of(GameInfo info, Target target) {
    CsaHeaders headers = new CsaHeaders(info, target);
    info.headers().forEach(headers::add);
    headers.lines.sort((a, b) -> Boolean.compare(b.isName(), a.isName()));
    return headers.lines;
  }

  private void add(Header header) {
    String key = CsaWords.KEYS.keyFor(header);
    boolean isCsas = CsaWords.KEYS.holds(header.field()) && key.equals(header.key());
    switch (header.field()) {
      case FILE -> {}
      case BLACK_RATING, WHITE_RATING -> addRating(header, key);
      case START_DATE, END_DATE, TIME_CONTROL, BLACK_TIME_CONTROL, WHITE_TIME_CONTROL -> {
        if (isCsas) {
          addLine(header, key);
        } else if (!respell(header, key)) {
          addLine(header, KifHeaders.KEYS.keyFor(header));
        }
      }
      case OVERTIME -> {
        if (!absorbsByoyomi) {
          addLine(header, KifHeaders.KEYS.keyFor(header));
        }
      }
      default ->
          addLine(
              header, CsaWords.KEYS.holds(header.field()) ? key : KifHeaders.KEYS.keyFor(header));
    }
  }

  private void addLine(Header header, String key) {
    if (key.isEmpty()
        || target.oneLine(key, "the key").contains(":")
        || (header.field() == Field.OTHER && (key.equals("N+") || key.equals("N-")))) {
      throw target.cannotHold("a header with the key " + Terminal.quote(key));
    }
    String value =
        CsaWords.KEYS.fieldOf(key) == Field.NOTE
            ? CsaWords.escapeNote(header.value())
            : header.value();
    lines.add(new CsaHeader(HeaderKeys.isName(header), key, target.headerValue(value)));
  }

  private void addRating(Header header, String key) {
    if (!header.value().matches("-?[0-9]+") || !respelled.add(header.field())) {
      addLine(header, key);
      return;
    }
    Optional<String> name = header.field() == Field.BLACK_RATING ? info.black() : info.white();
    lines.add(new CsaHeader(false, true, key, name.orElse(""), header.value()));
  }

  /** Adds a header in the standard's spelling, if it has one. Returns whether that says it all. */
  private boolean respell(Header header, String key) {
    if (respelled.contains(header.field())) {
      return false;
    }
    return switch (header.field()) {
      case START_DATE, END_DATE -> addDate(header, key);
      case TIME_CONTROL -> addTimeControl(header, key, info.timeControl());
      default -> addTimeControl(header, key, TimeControl.parse(header.value()));
    };
  }

  private boolean addDate(Header header, String key) {
    GameDate date =
        GameDate.parse(header.value()).filter(read -> read.day().isPresent()).orElse(null);
    if (date == null
        || (date.time().isEmpty() && header.field() == Field.START_DATE && hasStartTime())) {
      return false;
    }
    String text = WrittenDates.inShogi(date);
    addRespelled(header, key, text);
    // Nearly all dates are spelled so already, and need no closer look.
    return text.equals(header.value()) || WrittenDates.isAllOf(date, header.value());
  }

  /** Many files have both 対局日 and 開始日時, of which the second is the more precise. */
  private boolean hasStartTime() {
    if (hasStartTime == null) {
      hasStartTime =
          info.headers().stream()
              .filter(header -> header.field() == Field.START_DATE)
              .anyMatch(
                  header -> GameDate.parse(header.value()).flatMap(GameDate::time).isPresent());
    }
    return hasStartTime;
  }

  private boolean addTimeControl(Header header, String key, Optional<TimeControl> understood) {
    TimeControl control = understood.orElse(null);
    if (control == null || header.value().isBlank()) {
      return false;
    }
    boolean shared = header.field() == Field.TIME_CONTROL;
    long minutes = control.main() / 60;
    if (shared && control.increment() == 0 && control.main() % 60 == 0) {
      String hoursAndMinutes = Digits.two(minutes / 60) + ":" + Digits.two(minutes % 60);
      addRespelled(header, key, hoursAndMinutes + "+" + Digits.two(control.byoyomi()));
    } else {
      addRespelled(header, shared ? CsaWords.TIME : key, CsaWords.inSeconds(control));
    }
    return true;
  }

  private void addRespelled(Header header, String key, String value) {
    respelled.add(header.field());
    lines.add(new CsaHeader(false, key, value));
  }

  /** Whether 秒読み, a header of its own, becomes part of a time control that we respell. */
  private static boolean absorbsByoyomi(GameInfo info) {
    return info.get(Field.OVERTIME)
            .filter(text -> KifHeaders.isInTimeControl(text, info))
            .isPresent()
        && info.underKey(CsaWords.TIME_LIMIT).or(() -> info.underKey(CsaWords.TIME)).isEmpty();
  }
}
