package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.Diagnostic.Severity;
import io.github.kifukit.diagnostic.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the warnings and errors of one game, up to the limit. */
public final class Problems {
  private record Problem(int offset, Severity severity, Kind kind, String message) {
    Diagnostic locate(Locator locator) {
      return locator.locate(offset, severity, kind, message);
    }
  }

  private static final Comparator<Problem> IN_FILE_ORDER = Comparator.comparingInt(Problem::offset);

  private final Source source;
  private final boolean strict;
  private final boolean checksRules;
  private final SpanLog spans;
  private final List<Problem> found = new ArrayList<>();
  private int warnings;
  private int errors;
  private int start;
  private int ending;
  private final List<Integer> mainLine = new ArrayList<>();
  private @Nullable Problem firstOmission;

  Problems(Source source, boolean strict, boolean checksRules, SpanLog spans) {
    this.source = source;
    this.strict = strict;
    this.checksRules = checksRules;
    this.spans = spans;
  }

  /** Returns where to note the places of what was read well. */
  public SpanLog spans() {
    return spans;
  }

  /** Whether the caller wants the rules checked that reading itself has no need of. */
  public boolean checksRules() {
    return checksRules;
  }

  /** Reports input that is not in the record, or may be there as other text than was meant. */
  public void lose(Kind kind, int offset, String message) {
    omit(kind, offset, message);
    warn(kind, offset, message);
  }

  /** Reports input that was passed over. */
  public void skip(int offset, String message) {
    lose(Kind.SKIPPED, offset, message);
  }

  /** Notes a file's own remark, which is not in the record but is worth no warning. */
  public void dropped(int offset) {
    omit(Kind.SKIPPED, offset, "this remark is not kept in the record");
  }

  private void omit(Kind kind, int offset, String message) {
    if (firstOmission == null || offset < firstOmission.offset) {
      firstOmission = new Problem(offset, Severity.WARNING, kind, message);
    }
  }

  /** Reports something that was repaired or is odd, while the record holds all of it. */
  public void warn(Kind kind, int offset, String message) {
    add(++warnings, new Problem(offset, strict ? Severity.ERROR : Severity.WARNING, kind, message));
  }

  /** Reports something that would need a guess about the game. Reading goes on, to find others. */
  public void error(Kind kind, int offset, String message) {
    add(++errors, new Problem(offset, Severity.ERROR, kind, message));
  }

  /** Notes where the main line's ending is written, for what can only be said of the whole game. */
  void endingIsAt(int offset) {
    ending = offset;
  }

  /** Notes where the start position is written, if not at the top of the game. */
  public void startIsAt(int offset) {
    start = offset;
  }

  /** Notes where a move is written. The first to reach each ply is the main line's. */
  void moveIsAt(int ply, int offset) {
    if (ply > mainLine.size()) {
      mainLine.add(offset);
    }
  }

  void warnAtStart(String message) {
    warn(Kind.IMPOSSIBLE, start, message);
  }

  /** Warns at a move of the main line, counted from 0. */
  void warnAtMove(int index, String message) {
    warn(Kind.INCONSISTENT, index < mainLine.size() ? mainLine.get(index) : ending, message);
  }

  void warnAtEnding(String message) {
    warn(Kind.INCONSISTENT, ending, message);
  }

  /** Stops the reading of the game at a variation that is past the limit. */
  public void refuseIfTooDeep(int offset, int depth) {
    if (depth > source.limits().nesting()) {
      throw new Refusal(Kind.NESTING_LIMIT, offset, tooDeep(source.limits()));
    }
  }

  static String tooDeep(Limits limits) {
    return "variations are nested deeper than the nesting limit of " + limits.nesting();
  }

  /** Replaces all that was found with the one cause behind it. */
  public void replaceWith(Kind kind, int offset, String cause) {
    found.clear();
    found.add(new Problem(offset, Severity.ERROR, kind, cause));
    errors = 1;
  }

  private void add(int count, Problem problem) {
    int limit = source.limits().diagnostics();
    if (count <= limit) {
      found.add(problem);
    } else if (count == limit + 1) {
      String message = "more follow, past the diagnostics limit of " + limit;
      found.add(new Problem(problem.offset, problem.severity, Kind.DIAGNOSTICS_LIMIT, message));
    }
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  /** Whether so many errors were found that looking for more is pointless. */
  public boolean isFull() {
    return errors > source.limits().diagnostics();
  }

  List<Integer> skippedPlaces() {
    return found.stream()
        .filter(problem -> problem.kind == Kind.SKIPPED)
        .map(Problem::offset)
        .toList();
  }

  boolean isFaithful() {
    return firstOmission == null && !refusesTheGame();
  }

  /**
   * Returns the first error of a game that is refused, or else the first input that was left out.
   */
  @Nullable Diagnostic firstOmission() {
    Problem first =
        refusesTheGame()
            ? found.stream()
                .filter(problem -> problem.severity == Severity.ERROR)
                .min(IN_FILE_ORDER)
                .orElseThrow()
            : firstOmission;
    return first == null ? null : first.locate(source.locator());
  }

  boolean refusesTheGame() {
    return errors > 0 || (strict && warnings > 0);
  }

  List<Diagnostic> diagnostics() {
    if (found.isEmpty()) {
      return List.of();
    }
    found.sort(IN_FILE_ORDER);
    Locator locator = source.locator();
    return found.stream().map(problem -> problem.locate(locator)).toList();
  }
}
