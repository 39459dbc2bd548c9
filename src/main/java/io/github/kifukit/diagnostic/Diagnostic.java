package io.github.kifukit.diagnostic;

import io.github.kifukit.internal.text.Terminal;
import java.io.Serializable;
import java.util.Locale;

/**
 * A problem at one place in a file. The message and the excerpt are safe to print.
 *
 * @param severity whether the game could still be read
 * @param file the name of the input
 * @param line the line, from 1
 * @param column the character in that line, from 1
 * @param message what is wrong, in the words of the game
 * @param excerpt the source line, or about 120 columns of a long one
 * @param caret how many terminal columns of the excerpt come before the place
 */
public record Diagnostic(
    Severity severity, String file, int line, int column, String message, String excerpt, int caret)
    implements Serializable {

  /** How bad a problem is. */
  public enum Severity {
    /** Something was repaired, skipped or guessed, or breaks a rule of the game. */
    WARNING,
    /** The game could not be read. */
    ERROR
  }

  /** Returns {@link #toString} followed by the source line and a caret under the place. */
  public String render() {
    return excerpt.isBlank()
        ? toString()
        : this + "\n  " + excerpt + "\n  " + " ".repeat(caret) + "^";
  }

  /** Returns {@code file:line:column: severity: message}. */
  @Override
  public String toString() {
    String kind = severity.name().toLowerCase(Locale.ROOT);
    return Terminal.printable(file) + ":" + line + ":" + column + ": " + kind + ": " + message;
  }
}
