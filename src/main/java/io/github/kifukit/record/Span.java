package io.github.kifukit.record;

/**
 * A stretch of an input. Lines and columns count from 1 in the whole input, as those of a
 * diagnostic do: a column is a Unicode code point.
 *
 * @param line the line of the first character
 * @param column the column of the first character
 * @param endLine the line of the last character
 * @param endColumn the column after the last character
 */
public record Span(int line, int column, int endLine, int endColumn) {
  /** Returns {@code line:column-endLine:endColumn}. */
  @Override
  public String toString() {
    return line + ":" + column + "-" + endLine + ":" + endColumn;
  }
}
