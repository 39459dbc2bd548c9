package io.github.kifukit.internal.dialect;

import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Comment;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What follows the star of a comment line. A second star flags analysis, so text that itself starts
 * with one, after any blanks, is written with one blank more and read with one less.
 */
public final class CommentLines {
  /** For KIF, KI2 and CSA. */
  public static final CommentLines STARRED = new CommentLines("*");

  /** For JKF, which has its bookmarks among the comments too. */
  public static final CommentLines WITH_BOOKMARKS = new CommentLines("*&");

  private static final String EVALUATION = "評価値=";

  private final String reserved;

  private CommentLines(String reserved) {
    this.reserved = reserved;
  }

  public Comment.Line read(String text) {
    if (text.startsWith("*")) {
      return new Comment.Line(text.substring(1), true);
    }
    return new Comment.Line(
        text.startsWith(" ") && needsBlank(text) ? text.substring(1) : text, false);
  }

  public String write(String text, boolean analysis) {
    return analysis ? "*" + text : needsBlank(text) ? " " + text : text;
  }

  private boolean needsBlank(String text) {
    int first = 0;
    while (first < text.length() && text.charAt(first) == ' ') {
      first++;
    }
    return first < text.length() && reserved.indexOf(text.charAt(first)) >= 0;
  }

  /** Returns the analysis line for an evaluation, without its stars. */
  public static String evaluationLine(int value) {
    return EVALUATION + value;
  }

  /** Returns the value of an analysis line that is an evaluation and nothing else. */
  public static @Nullable Integer evaluationIn(Comment.Line line) {
    return line.analysis() && line.text().startsWith(EVALUATION)
        ? integer(Japanese.strip(line.text().substring(EVALUATION.length())))
        : null;
  }

  /** Removes the first evaluation from a comment, and returns its value. */
  public static @Nullable Integer takeEvaluation(List<Comment.Line> lines) {
    return takeFirst(lines, CommentLines::evaluationIn, line -> false);
  }

  /** Returns the first value that a line gives, and removes that line unless it has to stay. */
  static @Nullable Integer takeFirst(
      List<Comment.Line> lines,
      Function<Comment.Line, @Nullable Integer> valueIn,
      Predicate<Comment.Line> stays) {
    for (int i = 0; i < lines.size(); i++) {
      Integer value = valueIn.apply(lines.get(i));
      if (value != null) {
        if (!stays.test(lines.get(i))) {
          lines.remove(i);
        }
        return value;
      }
    }
    return null;
  }

  /** Reads a number that fits 32 bits with either sign. */
  public static @Nullable Integer integer(String text) {
    int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    if (text.length() == first || text.length() > 11) {
      return null;
    }
    for (int i = first; i < text.length(); i++) {
      if (!Character.isDigit(text.charAt(i))) {
        return null;
      }
    }
    long value = Long.parseLong(text);
    return Math.abs(value) <= Integer.MAX_VALUE ? Integer.valueOf((int) value) : null;
  }
}
