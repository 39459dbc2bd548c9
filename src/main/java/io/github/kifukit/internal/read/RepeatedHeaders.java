package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a head that seems to start anew. That is valid as one game, but it is also what a file
 * looks like that was cut short among its headers and then joined to the next.
 */
public final class RepeatedHeaders {
  private final Problems problems;

  /** What each header is about: its field if it names a player, and else its key. */
  private final List<Object> subjects = new ArrayList<>(16);

  /** The first name of each player, and of the handicap. */
  private final Map<Object, String> firstNames = new HashMap<>(4);

  // The first of those that comes again.
  private @Nullable String repeatedKey;
  private int repeatedAt;

  private boolean hasOtherPlayer;

  public RepeatedHeaders(Problems problems) {
    this.problems = problems;
  }

  public void add(int offset, Field field, String key, String value) {
    boolean isPlayer = field == Field.BLACK || field == Field.WHITE;
    Object subject = isPlayer ? field : key;
    subjects.add(subject);
    String first =
        isPlayer || key.equals(KifHeaders.HANDICAP) ? firstNames.putIfAbsent(subject, value) : null;
    if (first != null && repeatedKey == null) {
      repeatedKey = key;
      repeatedAt = offset;
    }
    hasOtherPlayer |=
        isPlayer && first != null && !first.isEmpty() && !value.isEmpty() && !first.equals(value);
  }

  /** Warns if a player has a second name, or a player or the handicap and another header repeat. */
  public void finish() {
    if (repeatedKey != null && (hasOtherPlayer || repeatsSeveral())) {
      problems.warn(
          Kind.INCONSISTENT,
          repeatedAt,
          Terminal.quote(repeatedKey)
              + " is given a second time, and the first counts; a file that was cut short among"
              + " its headers may have been joined to the next");
    }
  }

  private boolean repeatsSeveral() {
    Set<Object> seen = new HashSet<>();
    return subjects.stream().filter(subject -> !seen.add(subject)).distinct().count() > 1;
  }
}
