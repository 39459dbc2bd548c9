package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.syntax.KifLexer;
import org.antlr.v4.runtime.Token;

/** Explains a line that the grammar could not read. */
final class Mistake {
  /** What the line was meant to be, as its first token tells. */
  enum Kind {
    /** A border, which any kind of text may have. */
    BORDER,
    DIAGRAM,
    VARIATION,
    MOVE,
    OTHER;

    boolean isInDiagram() {
      return this == BORDER || this == DIAGRAM;
    }
  }

  private Mistake() {}

  /** Takes the line that starts with {@code first} and goes wrong at {@code place}. */
  static KakinokiLine.Unreadable explain(
      Token first, int place, Characters text, KakinokiFormat format) {
    int end = text.endOfLine(place);
    String found =
        place == end
            ? "the line ends too early"
            : "cannot read " + Terminal.quote(Japanese.strip(text.text(place, end)));
    Kind kind = kindOf(first);
    String message =
        switch (kind) {
          case BORDER, DIAGRAM ->
              "in the diagram, "
                  + (place == end ? "a rank or a border is missing or cut short" : found);
          case VARIATION -> "a variation heading is written 変化：3手, but " + found;
          case MOVE -> aboutAMove(format, place == first.getStartIndex(), found);
          case OTHER -> found;
        };
    return new KakinokiLine.Unreadable(first.getStartIndex(), place, message, kind);
  }

  private static Kind kindOf(Token first) {
    return switch (first.getType()) {
      case KifLexer.BORDER -> Kind.BORDER;
      case KifLexer.FILE_LABELS,
          KifLexer.ROW_START,
          KifLexer.CELL,
          KifLexer.ROW_END,
          KifLexer.HAND_OWNER,
          KifLexer.QUANTITY ->
          Kind.DIAGRAM;
      case KifLexer.VARIATION -> Kind.VARIATION;
      case KifLexer.NUMBER, KifLexer.MARK, KifLexer.SQUARE, KifLexer.SAME -> Kind.MOVE;
      default -> Kind.OTHER;
    };
  }

  private static String aboutAMove(KakinokiFormat format, boolean atFirstToken, String found) {
    if (format == KakinokiFormat.KI2) {
      return "a move is written like ▲７六歩, but " + found;
    }
    return atFirstToken
        ? "a move in KIF needs its number, and a line of its own"
        : "a move is written like ７六歩(77), but " + found;
  }
}
