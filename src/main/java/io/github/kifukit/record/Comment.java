package io.github.kifukit.record;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The comment on a node: text whose lines may be flagged as a program's analysis. */
@SuppressWarnings("serial") // Another object is written in its place.
public final class Comment implements Serializable {
  /**
   * One line of a comment.
   *
   * @param text the line, without a line break
   * @param analysis whether a program wrote it; KIF gives such a line two stars
   */
  public record Line(String text, boolean analysis) implements Serializable {}

  private final String text;
  private final @Nullable BitSet analysis;

  private Comment(String text, @Nullable BitSet analysis) {
    this.text = text;
    this.analysis = analysis;
  }

  /** Returns a comment without analysis. Every kind of line break becomes {@code \n}. */
  public static Comment of(String text) {
    return new Comment(withUnixBreaks(text), null);
  }

  /** Returns a comment of one or more lines. A line that holds line breaks becomes several. */
  public static Comment of(List<Line> lines) {
    String[] texts = new String[lines.size()];
    BitSet analysis = null;
    int number = 0;
    for (int i = 0; i < texts.length; i++) {
      texts[i] = withUnixBreaks(lines.get(i).text());
      int first = number++;
      for (int at = texts[i].indexOf('\n'); at >= 0; at = texts[i].indexOf('\n', at + 1)) {
        number++;
      }
      if (lines.get(i).analysis()) {
        analysis = analysis == null ? new BitSet() : analysis;
        analysis.set(first, number);
      }
    }
    return new Comment(texts.length == 1 ? texts[0] : String.join("\n", texts), analysis);
  }

  private static String withUnixBreaks(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Returns all lines, joined with {@code \n}. */
  public String text() {
    return text;
  }

  /** Whether any line is a program's analysis. */
  public boolean hasAnalysis() {
    return analysis != null;
  }

  /** Returns the lines; there is at least one. */
  public List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (int start = 0; start <= text.length(); ) {
      int end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      lines.add(
          new Line(text.substring(start, end), analysis != null && analysis.get(lines.size())));
      start = end + 1;
    }
    return lines;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Comment that
        && text.equals(that.text)
        && Objects.equals(analysis, that.analysis);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }

  private Object writeReplace() {
    return new Serial(lines());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("only its serial form can be read");
  }

  private record Serial(List<Line> lines) implements Serializable {
    private Object readResolve() {
      return of(lines);
    }
  }
}
