package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Collects the warnings and errors of one game, up to the limit. */
public final class Problems {
  private record Problem(int offset, Severity severity, String message) {}

  private final Source source;
  private final boolean strict;
  private final boolean checksRules;
  private final List<Problem> found = new ArrayList<>();
  private int warnings;
  private int errors;
  private int ending;
  private boolean isFaithful = true;

  Problems(Source source, boolean strict, boolean checksRules) {
    this.source = source;
    this.strict = strict;
    this.checksRules = checksRules;
  }

  /** Whether the caller wants the rules checked that reading itself has no need of. */
  public boolean checksRules() {
    return checksRules;
  }

  /** Reports input that is not in the record, or may be there as other text than was meant. */
  public void skip(int offset, String message) {
    dropped();
    warn(offset, message);
  }

  /**
   * Notes input that is not in the record but is worth no warning, such as a file's own comment.
   */
  public void dropped() {
    isFaithful = false;
  }

  public void skip(Token token, String message) {
    skip(token.getStartIndex(), message);
  }

  /** Reports something that was repaired or is odd, while the record holds all of it. */
  public void warn(int offset, String message) {
    add(++warnings, offset, strict ? Severity.ERROR : Severity.WARNING, message);
  }

  public void warn(Token token, String message) {
    warn(token.getStartIndex(), message);
  }

  /** Reports something that would need a guess about the game. Reading goes on, to find others. */
  public void error(int offset, String message) {
    add(++errors, offset, Severity.ERROR, message);
  }

  public void error(Token token, String message) {
    error(token.getStartIndex(), message);
  }

  /** Notes where the main line's ending is written, for what can only be said of the whole game. */
  void endingIsAt(int offset) {
    ending = offset;
  }

  void warnAtEnding(String message) {
    warn(ending, message);
  }

  /** Returns the error for a variation that opens {@code depth} levels down, past the limit. */
  public Optional<String> tooDeep(int depth) {
    int limit = source.limits().nesting();
    return depth <= limit
        ? Optional.empty()
        : Optional.of("variations are nested deeper than the nesting limit of " + limit);
  }

  /** Stops the reading of the game at a variation that is past the limit. */
  public void refuseIfTooDeep(int offset, int depth) {
    Optional<String> error = tooDeep(depth);
    if (error.isPresent()) {
      throw new Refusal(offset, error.get());
    }
  }

  /** Replaces all that was found with the one cause behind it. */
  public void replaceWith(int offset, String cause) {
    found.clear();
    found.add(new Problem(offset, Severity.ERROR, cause));
    errors = 1;
  }

  private void add(int count, int offset, Severity severity, String message) {
    int limit = source.limits().diagnostics();
    if (count <= limit) {
      found.add(new Problem(offset, severity, message));
    } else if (count == limit + 1) {
      found.add(
          new Problem(offset, severity, "more follow, past the diagnostics limit of " + limit));
    }
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  /** Whether so many errors were found that looking for more is pointless. */
  public boolean isFull() {
    return errors > source.limits().diagnostics();
  }

  boolean isFaithful() {
    return isFaithful && !refusesTheGame();
  }

  boolean refusesTheGame() {
    return errors > 0 || (strict && warnings > 0);
  }

  List<Diagnostic> diagnostics() {
    if (found.isEmpty()) {
      return List.of();
    }
    found.sort(Comparator.comparingInt(Problem::offset));
    Locator locator = source.locator();
    return found.stream()
        .map(problem -> locator.locate(problem.offset, problem.severity, problem.message))
        .toList();
  }
}
