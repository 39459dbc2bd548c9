package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns offsets, asked for in rising order, into lines, columns and excerpts. */
final class Locator {
  /** Columns of a long line that an excerpt shows either side of the place. */
  private static final int CONTEXT = 60;

  private final Source source;
  private int offset;
  private int line;
  private int column;

  /** Takes the line and the column of the text's start. */
  Locator(Source source, int line, int column) {
    this.source = source;
    this.line = line;
    this.column = column;
  }

  Diagnostic locate(int place, Diagnostic.Severity severity, Kind kind, String message) {
    advanceTo(place);
    String before = before(offset);
    String after = after(offset, 2 * CONTEXT - Math.min(CONTEXT, Terminal.width(before)));
    String file = source.getSourceName();
    return new Diagnostic(
        severity,
        kind,
        file,
        line,
        column,
        Terminal.printable(message),
        before + after,
        Terminal.width(before));
  }

  /** Takes a start and an end for each span. These offsets may come in any order. */
  List<Span> spans(int[] offsets) {
    int[] rising = offsets.clone();
    Arrays.sort(rising);
    int[] lines = new int[rising.length];
    int[] columns = new int[rising.length];
    for (int i = 0; i < rising.length; i++) {
      advanceTo(rising[i]);
      lines[i] = line;
      columns[i] = column;
    }
    List<Span> spans = new ArrayList<>();
    for (int i = 0; i < offsets.length; i += 2) {
      int start = Arrays.binarySearch(rising, offsets[i]);
      int end = Arrays.binarySearch(rising, offsets[i + 1]);
      spans.add(new Span(lines[start], columns[start], lines[end], columns[end]));
    }
    return spans;
  }

  private void advanceTo(int place) {
    for (; offset < place; offset++) {
      char c = source.charAt(offset);
      if (isBreak(c)) {
        line += c == '\n' && offset > 0 && source.charAt(offset - 1) == '\r' ? 0 : 1;
        column = 1;
      } else if (!Character.isLowSurrogate(c)) {
        column++;
      }
    }
  }

  private String before(int place) {
    int start = place;
    for (int width = 0; start > 0 && !isBreak(source.charAt(start - 1)); start--) {
      width += Math.max(1, Terminal.width(source.charAt(start - 1)));
      if (width > CONTEXT && !Character.isLowSurrogate(source.charAt(start))) {
        return "…" + Terminal.printable(source.text(start, place));
      }
    }
    return Terminal.printable(source.text(start, place));
  }

  private String after(int place, int columns) {
    int end = place;
    while (end < source.size() && end <= place + 2 * columns && !isBreak(source.charAt(end))) {
      end++;
    }
    return Terminal.printable(Terminal.clip(source.text(place, end), columns));
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
