package io.github.kifukit.read.sheet;

import io.github.kifukit.read.Source;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import java.util.Set;

/**
 * A line that the grammar could not read.
 *
 * @param kind the name of the line's first token, which tells what the line was meant to be
 * @param start where that token starts
 * @param place where reading failed
 */
record Mistake(String kind, int start, int place) {
  private static final Set<String> IN_DIAGRAM =
      Set.of("FILE_LABELS", "BORDER", "ROW_START", "CELL", "ROW_END", "HAND_OWNER");

  boolean isInDiagram() {
    return IN_DIAGRAM.contains(kind);
  }

  String message(Source text, Sheet.Dialect dialect) {
    int end = text.endOfLine(place);
    String found =
        place == end
            ? "the line ends too early"
            : "cannot read " + Terminal.quote(Japanese.strip(text.text(place, end)));
    if (isInDiagram()) {
      return "in the diagram, "
          + (place == end ? "a rank or a border is missing or cut short" : found);
    }
    return switch (kind) {
      case "VARIATION" -> "a variation heading is written 変化：3手, but " + found;
      case "NUMBER", "MARK", "SQUARE", "SAME" -> aboutAMove(dialect, found);
      default -> found;
    };
  }

  private String aboutAMove(Sheet.Dialect dialect, String found) {
    if (dialect == Sheet.Dialect.KI2) {
      return "a move is written like ▲７六歩, but " + found;
    }
    return place == start
        ? "a move in KIF needs its number, and a line of its own"
        : "a move is written like ７六歩(77), but " + found;
  }
}
