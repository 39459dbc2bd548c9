package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a head that seems to start anew. That is valid as one game, but it is also what a file
 * looks like that was cut short among its headers and then joined to the next.
 */
public final class RepeatedHeaders {
  private final Problems problems;

  /** The first value of each header, by its field if it names a player, and else by its key. */
  private final Map<Object, String> firstValues = new HashMap<>(32);

  private @Nullable Object firstRepeated;
  private boolean repeatsSeveral;
  private boolean repeatsAName;
  private boolean hasWarned;

  public RepeatedHeaders(Problems problems) {
    this.problems = problems;
  }

  /**
   * Takes a header. It warns at a second name for a player, and where two different headers have
   * come again, of which one names a player or the handicap.
   */
  public void add(int offset, Field field, String key, String value) {
    boolean isPlayer = field == Field.BLACK || field == Field.WHITE;
    Object subject = isPlayer ? field : key;
    String first = firstValues.putIfAbsent(subject, value);
    if (first == null || hasWarned) {
      return;
    }
    firstRepeated = firstRepeated == null ? subject : firstRepeated;
    repeatsSeveral |= !subject.equals(firstRepeated);
    repeatsAName |= isPlayer || key.equals(KifHeaders.HANDICAP);
    boolean isOtherName = isPlayer && !first.isEmpty() && !value.isEmpty() && !first.equals(value);
    hasWarned = isOtherName || (repeatsAName && repeatsSeveral);
    if (hasWarned) {
      problems.warn(
          Kind.INCONSISTENT,
          offset,
          Terminal.quote(key)
              + " is given a second time, and the first counts; a file that was cut short among"
              + " its headers may have been joined to the next");
    }
  }
}
