package io.github.kifukit.internal.cli;

import io.github.kifukit.internal.text.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A table for the terminal, whose columns line up with wide characters. */
final class Table {
  /** Rows wait for the widest among them, but only this many. */
  private static final int PAGE = 10_000;

  private final Console console;
  private final List<String> headings;
  private final Set<String> numeric;
  private final List<List<String>> rows = new ArrayList<>();

  /** The columns under the {@code numeric} headings are set flush right. */
  Table(Console console, List<String> headings, Set<String> numeric) {
    this.console = console;
    this.headings = headings;
    this.numeric = numeric;
  }

  static List<String> row(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  void add(List<String> row) {
    rows.add(row);
    if (rows.size() == PAGE) {
      flush();
    }
  }

  void flush() {
    if (rows.isEmpty()) {
      return;
    }
    rows.add(0, headings);
    int[] widths = new int[headings.size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], Terminal.width(row.get(column)));
      }
    }
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ", "", "\n");
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - Terminal.width(row.get(column)));
        line.add(
            numeric.contains(headings.get(column))
                ? padding + row.get(column)
                : row.get(column) + padding);
      }
      console.print(line.toString());
    }
    rows.clear();
  }
}
