package io.github.kifukit.diagnostic;

import io.github.kifukit.internal.text.Terminal;
import java.io.Serializable;
import java.util.Locale;

/**
 * A problem at one place in a file. The message and the excerpt are safe to print.
 *
 * @param severity whether the game could still be read
 * @param kind what sort of problem it is; test this, since the words of a message may change
 * @param file the name of the input
 * @param line the line, from 1
 * @param column the character in that line, from 1
 * @param message what is wrong, in the words of the game
 * @param excerpt the source line, or about 120 columns of a long one
 * @param caret how many terminal columns of the excerpt come before the place
 */
public record Diagnostic(
    Severity severity,
    Kind kind,
    String file,
    int line,
    int column,
    String message,
    String excerpt,
    int caret)
    implements Serializable {

  /** How bad a problem is. */
  public enum Severity {
    /** Something was repaired, skipped or guessed, or breaks a rule of the game. */
    WARNING,
    /** The game could not be read. */
    ERROR
  }

  /** What sort of problem it is, whatever its severity. A later release may add kinds. */
  public enum Kind {
    /** The text is no game record of the format, such as a web page or an empty file. */
    NOT_A_RECORD,
    /** The text is not written as its format asks, and has no one sensible reading. */
    UNREADABLE,
    /** A move, variation or position can be read, but cannot stand where it does. */
    IMPOSSIBLE,
    /** A second game follows where only one was asked for. */
    SEVERAL_GAMES,
    /** The encoding was guessed or is unknown, or bytes that do not fit it were replaced. */
    ENCODING,
    /** The game stops before its end, or seems to. */
    CUT_SHORT,
    /** Text was passed over, and is not in the record. */
    SKIPPED,
    /** Something is missing or out of place, and was read in the one way that makes sense. */
    REPAIRED,
    /** The text is read as written, but its writer probably meant something else. */
    SUSPICIOUS,
    /** Two parts of the record disagree, such as the result and the moves. */
    INCONSISTENT,
    /** A move breaks a rule of the game, and is kept. */
    ILLEGAL_MOVE,
    /** The game is larger than {@link Limits#gameSize}. */
    SIZE_LIMIT,
    /** Variations are nested deeper than {@link Limits#nesting}. */
    NESTING_LIMIT,
    /** More problems follow than {@link Limits#diagnostics} lets through. */
    DIAGNOSTICS_LIMIT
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
    String level = severity.name().toLowerCase(Locale.ROOT);
    return Terminal.printable(file) + ":" + line + ":" + column + ": " + level + ": " + message;
  }
}
