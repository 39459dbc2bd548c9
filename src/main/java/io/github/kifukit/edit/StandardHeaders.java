package io.github.kifukit.edit;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfVersion;
import io.github.kifukit.internal.dialect.WrittenDates;
import io.github.kifukit.internal.dialect.amount.Durations;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Rank;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TimeControl;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Spells game information as FF[4] asks: one value an id, under the standard id. */
final class StandardHeaders {
  /** A result that is longer than this says more than its winner and reason. */
  private static final int SHORT_RESULT = 10;

  private final GameInfo info;
  private final @Nullable GameDate date;
  private final Leftovers leftovers;
  private final List<Header> standard = new ArrayList<>();

  /** A server's own ids for overtime. They give way to OT, which TM brings along. */
  private final List<String> overtimeIds;

  /** By id, the text from which its value was made. */
  private final Map<String, String> taken = new HashMap<>();

  private StandardHeaders(GameInfo info, Leftovers leftovers) {
    this.info = info;
    date = info.date().orElse(null);
    this.leftovers = leftovers;
    overtimeIds = SgfDialect.overtimeIds(info);
  }

  static List<Header> of(GameInfo info, Leftovers leftovers) {
    StandardHeaders headers = new StandardHeaders(info, leftovers);
    info.headers().forEach(headers::add);
    return headers.standard;
  }

  private void add(Header header) {
    String id = idOf(header);
    String text = header.value();
    if (overtimeIds.contains(id)) {
      return;
    }
    if (SgfProperties.of(id) == null) {
      standard.add(header);
    } else if (taken.containsKey(id)) {
      if (!text.equals(taken.get(id))) {
        leftovers.add(header.key(), text);
      }
    } else if (!text.isBlank()) {
      Optional<String> value = value(id, header);
      if (value.isPresent()) {
        put(id, text, value.get());
      } else {
        leftovers.add(header.key(), text);
      }
      if (id.equals("TM") && value.isPresent()) {
        addOvertime(header);
      }
    }
  }

  /** TM holds only the main time. */
  private void addOvertime(Header time) {
    if (info.get(Field.OVERTIME).isEmpty()) {
      info.timeControl().flatMap(TimeControl::overtime).ifPresent(text -> put("OT", text, text));
    } else if (Durations.seconds(time.value()).isEmpty()) {
      leftovers.add(time.key(), time.value());
    }
  }

  static String idOf(Header header) {
    return header.field() != Field.FILE && SgfHeaders.KEYS.holds(header.field())
        ? SgfHeaders.KEYS.standardKey(header.field())
        : header.key();
  }

  private void put(String id, String text, String value) {
    taken.put(id, text);
    standard.add(new Header(SgfHeaders.KEYS.fieldOf(id), id, value));
  }

  private Optional<String> value(String id, Header header) {
    String text = header.value();
    return switch (id) {
      case "FF" -> Optional.of("4");
      case "GM" -> Optional.of(String.valueOf(SgfHeaders.gameNumber(info.start())));
      case "SZ" -> Optional.of(info.start() instanceof Start.Go go ? go.size().toString() : text);
      case "AP" -> Optional.of(withVersion(text));
      case "ST" ->
          Values.number(text).filter(style -> style >= 0 && style <= 3).map(String::valueOf);
      case "KM" -> info.komi().map(Values::plain);
      case "TM" -> info.timeControl().map(control -> String.valueOf(control.main()));
      case "OT" -> overtime(text);
      case "RE" -> Optional.of(result(header));
      case "DT" -> dates(header);
      case "RU" -> Optional.of(info.rules().map(String::valueOf).orElse(text));
      case "BR", "WR" -> Optional.of(Rank.standardSpelling(text));
      default -> StandardProperties.singleValue(new Property(id, List.of(text)));
    };
  }

  /** AP is a name, a colon and a version, which may be empty. */
  private static String withVersion(String program) {
    if (program.replace("\\:", "").contains(":")) {
      return program;
    }
    return program + (program.endsWith("\\") ? " :" : ":");
  }

  private static Optional<String> overtime(String text) {
    return TimeControl.parseGo("0", text)
        .flatMap(TimeControl::overtime)
        .or(() -> Optional.of(text));
  }

  private String result(Header header) {
    String text = header.value().strip();
    Optional<Ending> ending = info.result();
    String value = ending.flatMap(Ending::asResult).orElse("?");
    Ending.Kind kind = ending.map(Ending::kind).orElse(Ending.Kind.OTHER);
    boolean saysMore =
        kind == Ending.Kind.OTHER || kind == Ending.Kind.FOUL || text.length() > SHORT_RESULT;
    if (saysMore && !text.equalsIgnoreCase(value)) {
      leftovers.add(header.key(), text);
    }
    return value;
  }

  private Optional<String> dates(Header header) {
    String text = header.value().strip();
    if (date == null) {
      return Optional.empty();
    }
    if (SgfVersion.isStandard("DT", text)) {
      return Optional.of(text);
    }
    if (date.time().isPresent() || !WrittenDates.isAllOf(date, text)) {
      leftovers.add(header.key(), text);
    }
    List<LocalDate> days = GameDate.parseDays(text);
    return Optional.of(
        days.size() > 1
            ? days.stream().map(String::valueOf).collect(joining(","))
            : date.toString());
  }
}
