package io.github.kifukit.render;

import io.github.kifukit.diagnostic.Diagnostic;

/** A template has a mistake. */
public final class TemplateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Diagnostic error;

  TemplateException(Diagnostic error) {
    super(error.toString());
    this.error = error;
  }

  /** Returns what is wrong, and where in the template or which of its partials. */
  public Diagnostic error() {
    return error;
  }
}
