package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.server.ServerHeaders;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Rank;
import java.util.List;
import java.util.Optional;

/**
 * The lines before the moves of NGF, which are known by their places.
 *
 * @param lines the headers, from the title on
 * @param isOld whether they have the older form, in which every line starts with GI
 */
record NgfHead(List<HeadLine> lines, boolean isOld) {
  record HeadLine(int offset, String text) {}

  static final String OLD_SIGN = "GI";

  /** The headers in the order of the two forms. Nobody knows what those without a name mean. */
  private static final List<String> NEW =
      List.of(
          "Title",
          "Size",
          "White",
          "Black",
          "Place",
          "Handicap",
          "Line7",
          "Komi",
          "Date",
          "Line10",
          "Result",
          "Moves");

  private static final List<String> OLD =
      List.of(
          "Title",
          "Player1",
          "Player2",
          "Line4",
          "Line5",
          "Date",
          "Size",
          "Handicap",
          "Line9",
          "Komi",
          "Moves");

  static final int MOST_LINES = NEW.size();

  /** Finds the headers among lines that may have empty ones before, between and after them. */
  static NgfHead of(List<HeadLine> written) {
    List<HeadLine> filled = written.stream().filter(line -> !line.text.isEmpty()).toList();
    if (!filled.isEmpty() && filled.stream().allMatch(line -> line.text.startsWith(OLD_SIGN))) {
      return new NgfHead(
          filled.stream()
              .map(
                  line -> new HeadLine(line.offset, line.text.substring(OLD_SIGN.length()).strip()))
              .toList(),
          true);
    }
    if (filled.size() >= NEW.size()) {
      return new NgfHead(filled, false);
    }
    // Some header is empty. The last one, a count, never is.
    int end = filled.isEmpty() ? 0 : written.lastIndexOf(filled.get(filled.size() - 1)) + 1;
    return new NgfHead(written.subList(Math.max(0, end - NEW.size()), end), false);
  }

  private List<String> keys() {
    return isOld ? OLD : NEW;
  }

  private HeadLine line(String key) {
    int index = keys().indexOf(key);
    return index >= 0 && index < lines.size() ? lines.get(index) : new HeadLine(0, "");
  }

  String get(String key) {
    return line(key).text;
  }

  int offsetOf(String key) {
    return line(key).offset;
  }

  Optional<Integer> number(String key) {
    return Values.number(get(key));
  }

  /** Whether the headers that the moves depend on are in their places, and nothing follows all. */
  boolean isSound() {
    return number("Size").isPresent()
        && number("Handicap").isPresent()
        && lines.size() <= keys().size();
  }

  void addTo(ServerHeaders headers) {
    addPlayer(headers.from(offsetOf("Black")), Color.BLACK, get("Black"));
    addPlayer(headers.from(offsetOf("White")), Color.WHITE, get("White"));
    headers.from(offsetOf("Title")).add(Field.EVENT, get("Title"));
    headers.from(offsetOf("Place")).add(Field.SITE, get("Place"));
    headers.from(offsetOf("Date")).addDate(get("Date"));
    // The file leaves out the half point of an even game.
    boolean isEven = number("Handicap").orElse(0) == 0;
    Values.real(get("Komi"))
        .ifPresent(
            komi ->
                headers
                    .from(offsetOf("Komi"))
                    .addKomi(isEven && komi % 1 == 0 ? komi + 0.5 : komi));
    ServerHeaders.endingIn(get("Result")).ifPresent(headers.from(offsetOf("Result"))::addResult);
    for (String key : keys()) {
      if (key.startsWith("Line")
          || key.startsWith("Player")
          || key.equals("Date")
          || key.equals("Result")) {
        headers.from(offsetOf(key)).keep(key, get(key));
      }
    }
  }

  /** The last word is a rank if it reads as one, as in "ace 7D*", or has a column of its own. */
  private static void addPlayer(ServerHeaders headers, Color color, String line) {
    int blank = line.replace('\t', ' ').lastIndexOf(' ');
    boolean hasRank =
        blank > 0
            && (line.charAt(blank - 1) == ' ' || Rank.parse(line.substring(blank)).isPresent());
    int split = hasRank ? blank : line.length();
    headers.addPlayer(color, line.substring(0, split), line.substring(split));
  }
}
