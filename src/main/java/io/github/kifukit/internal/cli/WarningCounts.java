package io.github.kifukit.internal.cli;

import io.github.kifukit.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts a run's warnings by kind, and keeps a kind that repeats from burying the others. */
final class WarningCounts {
  private static final int SHOWN_OF_A_KIND = 5;

  private final boolean showsAll;
  private final Map<Diagnostic.Kind, Long> counts = new EnumMap<>(Diagnostic.Kind.class);
  private long games;
  private long hidden;

  WarningCounts(boolean showsAll) {
    this.showsAll = showsAll;
  }

  /** Counts a game's warnings, and returns the diagnostics to print. The first game shows all. */
  List<Diagnostic> admit(List<Diagnostic> diagnostics) {
    games++;
    List<Diagnostic> shown = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      if (diagnostic.severity() == Diagnostic.Severity.ERROR
          || counts.merge(diagnostic.kind(), 1L, Long::sum) <= SHOWN_OF_A_KIND
          || showsAll
          || games == 1) {
        shown.add(diagnostic);
      } else {
        hidden++;
      }
    }
    return shown;
  }

  /** Returns a line for each kind, the commonest first; nothing for a single game. */
  String table() {
    if (games < 2 || counts.isEmpty()) {
      return "";
    }
    StringBuilder table = new StringBuilder("Warnings by kind");
    table.append(hidden == 0 ? ":\n" : " (" + hidden + " not shown; --all shows them):\n");
    counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(kind -> table.append("  " + kind.getKey() + ": " + kind.getValue() + "\n"));
    return table.toString();
  }
}
