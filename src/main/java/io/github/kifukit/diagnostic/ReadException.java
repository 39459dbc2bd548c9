package io.github.kifukit.diagnostic;

import java.util.List;

/** A game could not be read. The message shows the first error; {@link #diagnostics} has all. */
public final class ReadException extends KifuException {
  private static final long serialVersionUID = 1;

  private final Diagnostic[] diagnostics;

  /** Takes the problems of one game, of which at least one is an error. */
  public ReadException(List<Diagnostic> diagnostics) {
    super(firstError(diagnostics).render());
    this.diagnostics = diagnostics.toArray(Diagnostic[]::new);
  }

  /** Returns the game's errors and warnings, in file order. */
  public List<Diagnostic> diagnostics() {
    return List.of(diagnostics);
  }

  /** Returns the first error. */
  public Diagnostic error() {
    return firstError(diagnostics());
  }

  private static Diagnostic firstError(List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
        .findFirst()
        .orElseThrow();
  }
}
