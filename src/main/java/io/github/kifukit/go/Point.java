package io.github.kifukit.go;

import io.github.kifukit.internal.text.Terminal;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An intersection, counted from 0 at the top left.
 *
 * @param column from 0 to 51
 * @param row from 0 to 51
 */
public record Point(int column, int row) implements Serializable {
  /** The most lines that a board has in either direction. */
  public static final int MAX_LINES = 52;

  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** Checks that the point fits the largest board. */
  public Point {
    if (column < 0 || column >= MAX_LINES || row < 0 || row >= MAX_LINES) {
      throw new IllegalArgumentException("no board has column " + column + " and row " + row);
    }
  }

  /**
   * Reads two letters, column first: {@code aa} is the top left, and A to Z follow z.
   *
   * @throws IllegalArgumentException for any other text
   */
  public static Point of(String letters) {
    return parse(letters)
        .orElseThrow(() -> new IllegalArgumentException(Terminal.quote(letters) + " is no point"));
  }

  /** Like {@link #of}, but empty for text that is no point. */
  public static Optional<Point> parse(String letters) {
    if (letters.length() != 2 || line(letters.charAt(0)) < 0 || line(letters.charAt(1)) < 0) {
      return Optional.empty();
    }
    return Optional.of(new Point(line(letters.charAt(0)), line(letters.charAt(1))));
  }

  /** Returns the column or row that a letter stands for, or -1. */
  public static int line(char letter) {
    return letter >= 'a' && letter <= 'z'
        ? letter - 'a'
        : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 26 : -1;
  }

  // A record's own are slow to link, and every picture or page of Go needs them.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point that && column == that.column && row == that.row;
  }

  @Override
  public int hashCode() {
    return 31 * column + row;
  }

  /** Returns the two letters. */
  @Override
  public String toString() {
    return new String(new char[] {LETTERS.charAt(column), LETTERS.charAt(row)});
  }
}
