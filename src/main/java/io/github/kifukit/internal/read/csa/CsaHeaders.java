package io.github.kifukit.internal.read.csa;

import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.dialect.HeaderKeys;
import io.github.kifukit.internal.dialect.ServerWords;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.RepeatedHeaders;
import io.github.kifukit.internal.read.SpanLog;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The headers of a CSA game: the standard's, and those that shogi-server hides in comments. */
final class CsaHeaders {
  private static final String INCREMENT = "Increment";

  private final SpanLog spans;
  private final RepeatedHeaders repeated;
  private final List<Header> headers = new ArrayList<>();
  private final Set<String> keys = new HashSet<>();

  /** The headers that came from a server's line, by the standard's key. */
  private final Map<String, Header> servers = new HashMap<>();

  private boolean isFromServer;
  private @Nullable String increment;
  private int incrementOffset;

  CsaHeaders(Problems problems) {
    spans = problems.spans();
    repeated = new RepeatedHeaders(problems);
  }

  void add(int offset, String key, String value) {
    Field field = CsaWords.fieldOf(key);
    repeated.add(offset, field, key, value);
    if (!keys.add(key) && servers.containsKey(key)) {
      headers.remove(servers.remove(key));
    }
    add(offset, new Header(field, key, field == Field.NOTE ? CsaWords.unescapeNote(value) : value));
  }

  void add(int offset, Header header) {
    headers.add(spans.at(offset, header));
  }

  /** Takes a line such as {@code 'Max_Moves:256}, which gives way to the standard's own. */
  void addServers(int offset, String key, String value) {
    isFromServer = true;
    String standard = key.equals("Max_Moves") ? "MAX_MOVES" : key.replace("$", "");
    if (key.equals(INCREMENT)) {
      increment = value;
      incrementOffset = offset;
    } else if (!keys.contains(standard)) {
      add(offset, standard, value);
      servers.put(standard, headers.get(headers.size() - 1));
    }
  }

  void noteServersSummary() {
    isFromServer = true;
  }

  /** Returns the headers with the names first, as they are written. */
  List<Header> finish() {
    repeated.finish();
    if (isFromServer) {
      addServersTimeControl();
    }
    headers.sort(Comparator.comparing(header -> !HeaderKeys.isName(header)));
    return headers;
  }

  /** The server gives the main time only in the game's name, and the increment on its own. */
  private void addServersTimeControl() {
    Optional<Header> stated = first(Field.TIME_CONTROL);
    TimeControl control =
        stated.isPresent()
            ? TimeControl.parse(stated.get().value()).orElse(null)
            : first(Field.EVENT)
                .flatMap(event -> ServerWords.timeControlIn(event.value()))
                .orElse(null);
    Integer added = increment == null ? null : CommentLines.integer(increment);
    if (control == null || (increment != null && (added == null || added < 0))) {
      if (increment != null) {
        add(incrementOffset, INCREMENT, increment);
      }
    } else if (stated.isEmpty() || (added != null && added > 0 && control.increment() == 0)) {
      Header origin = stated.or(() -> first(Field.EVENT)).orElseThrow();
      stated.ifPresent(headers::remove);
      long extra = added == null || added == 0 ? control.increment() : added;
      String seconds =
          CsaWords.inSeconds(new TimeControl(control.main(), control.byoyomi(), extra));
      headers.add(spans.from(origin, new Header(Field.TIME_CONTROL, CsaWords.TIME, seconds)));
    }
  }

  private Optional<Header> first(Field field) {
    return headers.stream().filter(header -> header.field() == field).findFirst();
  }
}
