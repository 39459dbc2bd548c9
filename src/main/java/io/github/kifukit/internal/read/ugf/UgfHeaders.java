package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.server.ServerHeaders;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the headers of UGF mean. Most are lists with commas. */
final class UgfHeaders {
  private static final Map<String, String> RULES = Map.of("JPN", "Japanese", "CH", "Chinese");

  private UgfHeaders() {}

  static void add(String key, String value, ServerHeaders headers) {
    List<String> fields = Stream.of(value.split(",", -1)).map(String::strip).toList();
    String second = fields.size() > 1 ? fields.get(1) : "";
    switch (key) {
      // These are about the file, or about how its moves are read.
      case "Ver", "Lang", "Crypt", "Size", "CoordinateType", "Moves" -> {}
      case "Title" -> headers.add(Field.EVENT, String.join(", ", filled(fields, 0)));
      case "Place" -> headers.add(Field.SITE, value);
      case "Rule" -> headers.add(Field.RULES, RULES.getOrDefault(value, value));
      case "Writer" -> headers.add(Field.TRANSCRIBER, value);
      case "Commentator" -> headers.add(Field.ANNOTATOR, value);
      case "Copyright" -> headers.add(Field.COPYRIGHT, value);
      case "Comment" -> headers.add(Field.NOTE, value);
      case "PlayerB", "PlayerW", "BMemb1", "WMemb1" -> {
        headers.addPlayer(key.contains("B") ? Color.BLACK : Color.WHITE, fields.get(0), second);
        headers.keep(key, filled(fields, 2).isEmpty() ? "" : value);
      }
      case "Hdcp" -> {
        headers.add(Field.HANDICAP, fields.get(0).equals("0") ? "" : fields.get(0));
        Values.real(second)
            .ifPresentOrElse(headers::addKomi, () -> headers.add(Field.KOMI, second));
      }
      case "Winner" ->
          ending(fields.get(0), second)
              .ifPresentOrElse(headers::addResult, () -> headers.keep(key, value));
      case "Date" -> {
        // A day and a time for the start, and the same for the end.
        headers.addDate(value);
        headers.keep(key, value);
      }
      case "Ptime" -> {
        // For each side a kind of clock, then its main time in minutes, then more.
        String[] clock = fields.get(0).split(";", -1);
        Values.number(clock.length > 1 ? clock[1] : "")
            .filter(minutes -> minutes > 0)
            .ifPresent(minutes -> headers.add(Field.TIME_CONTROL, String.valueOf(60L * minutes)));
        headers.keep(key, value);
      }
      default -> headers.keep(key, value);
    }
  }

  private static List<String> filled(List<String> fields, int skipped) {
    return fields.stream().skip(skipped).filter(field -> !field.isEmpty()).toList();
  }

  /** After the winner stands a margin, or C for 中押し (resignation), T for time, F for a foul. */
  private static Optional<Ending> ending(String who, String how) {
    return switch (who) {
      case "B", "W" -> {
        Color winner = who.equals("B") ? Color.BLACK : Color.WHITE;
        Ending.Kind kind =
            switch (how.isEmpty() ? ' ' : Character.toUpperCase(how.charAt(0))) {
              case 'C', 'R' -> Ending.Kind.RESIGN;
              case 'T' -> Ending.Kind.TIMEOUT;
              case 'F' -> Ending.Kind.DEFAULT;
              default -> Ending.Kind.OTHER;
            };
        yield Values.real(how)
            .filter(points -> points > 0)
            .map(points -> Ending.byPoints(winner, points))
            .or(() -> Optional.of(Ending.of(kind, winner)));
      }
      case "D" -> Optional.of(Ending.of(Ending.Kind.DRAW));
      case "A", "N", "N1" -> Optional.of(Ending.of(Ending.Kind.INTERRUPT));
      default -> Optional.empty();
    };
  }
}
