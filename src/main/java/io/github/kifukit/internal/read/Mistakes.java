package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.diagnostic.ReadException;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Errors in short texts that are no records, where the first one ends the reading. */
public final class Mistakes {
  private Mistakes() {}

  /** Returns the exception for a mistake at a token, with its line and column. */
  public static ReadException at(Source text, Token token, String message) {
    return at(text, Kind.UNREADABLE, token.getStartIndex(), message);
  }

  public static ReadException at(Source text, Kind kind, int offset, String message) {
    return new ReadException(
        List.of(text.locator().locate(offset, Diagnostic.Severity.ERROR, kind, message)));
  }
}
