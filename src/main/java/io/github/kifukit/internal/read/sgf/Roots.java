package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.SpanLog;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what an SGF root says of the whole game: its start and its headers. */
final class Roots {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4}) ?(?:[:x×*] ?(\\d{1,4}))?路?");

  private Roots() {}

  static Start start(SgfNode root, Problems problems) {
    WrittenProperty kind = root.find("GM");
    int game =
        kind == null || kind.first().equals("1")
            ? SgfHeaders.GO
            : Values.number(kind.first()).orElse(SgfHeaders.GO);
    if (game == SgfHeaders.SHOGI) {
      return new Start.Shogi(position(root, problems));
    }
    return game > SgfHeaders.GO ? new Start.Other(game) : new Start.Go(size(root, problems));
  }

  private static Position position(SgfNode root, Problems problems) {
    WrittenProperty sfen = root.find(SgfExtensions.START);
    if (sfen != null) {
      try {
        return Position.fromSfen(sfen.first());
      } catch (IllegalArgumentException mistake) {
        problems.error(
            Kind.UNREADABLE,
            sfen.offset,
            "cannot read the start position: " + mistake.getMessage());
      }
    }
    return Position.initial();
  }

  private static BoardSize size(SgfNode root, Problems problems) {
    WrittenProperty entry = root.find("SZ");
    if (entry == null || entry.first().equals("19")) {
      return BoardSize.STANDARD;
    }
    Matcher size = SIZE.matcher(Japanese.narrow(entry.first()));
    boolean readable = size.matches();
    int columns = readable ? Integer.parseInt(size.group(1)) : 0;
    int rows = readable && size.group(2) != null ? Integer.parseInt(size.group(2)) : columns;
    BoardSize board =
        Math.min(columns, rows) < 1
            ? BoardSize.STANDARD
            : new BoardSize(Math.min(columns, Point.MAX_LINES), Math.min(rows, Point.MAX_LINES));
    if (board.columns() != columns || board.rows() != rows) {
      problems.warn(
          Kind.REPAIRED,
          entry.offset,
          Terminal.quote(entry.first())
              + " is no board size from 1 to 52; "
              + board
              + " is assumed");
    }
    return board;
  }

  /** Returns the game information of a root. */
  static List<Header> headers(SgfNode root, Start start, Problems problems) {
    List<Header> headers = new ArrayList<>(root.properties().size());
    WrittenProperty order = null;
    for (WrittenProperty entry : root.merged(false)) {
      if (entry.id.equals(SgfExtensions.HEADERS)) {
        order = entry;
      } else if (!SgfHeaders.isAboutTheNode(entry.id, entry.first())) {
        Field field = SgfHeaders.KEYS.fieldOf(entry.id);
        for (String value : entry.values) {
          headers.add(new Header(field, entry.id, value));
        }
        if (field == Field.RESULT
            && !entry.isSingle()
            && entry.values.stream().distinct().count() > 1) {
          problems.warn(
              Kind.INCONSISTENT,
              entry.offset,
              "the game has results that contradict each other; the first counts");
        }
      }
    }
    if (problems.spans().isOn()) {
      noteSpans(headers, root, problems.spans());
    }
    return order == null ? headers : inOrder(headers, order, start, problems.spans());
  }

  /**
   * An id may stand several times, and each time with several values, each of which is a header.
   */
  private static void noteSpans(List<Header> headers, SgfNode root, SpanLog spans) {
    Map<String, Deque<Header>> byId = byKey(headers);
    for (WrittenProperty entry : root.properties()) {
      Deque<Header> waiting = byId.get(entry.id);
      if (waiting != null) {
        entry.values.forEach(value -> spans.between(entry.offset, entry.end, waiting.remove()));
      }
    }
  }

  private static Map<String, Deque<Header>> byKey(List<Header> headers) {
    Map<String, Deque<Header>> byKey = new LinkedHashMap<>();
    headers.forEach(
        header -> byKey.computeIfAbsent(header.key(), key -> new ArrayDeque<>()).add(header));
    return byKey;
  }

  private static List<Header> inOrder(
      List<Header> standard, WrittenProperty order, Start start, SpanLog spans) {
    Map<String, Deque<Header>> unclaimed = byKey(standard);
    List<Header> ordered = new ArrayList<>();
    boolean hasOwnDate = false;
    for (String item : order.values) {
      String[] parts = item.split(":", 2);
      Header listed = SgfExtensions.listedHeader(parts[0], parts[parts.length - 1]);
      String key = listed.key();
      if (parts.length == 2) {
        Header own =
            key.equals(KifHeaders.HANDICAP) && start instanceof Start.Shogi shogi
                ? KifHeaders.header(key, parts[1], shogi.position())
                : listed;
        ordered.add(spans.between(order.offset, order.end, own));
        hasOwnDate |= listed.field() == Field.START_DATE;
      } else {
        String id = listed.field() == Field.OTHER ? key : SgfHeaders.KEYS.keyFor(listed);
        Header claimed = unclaimed.getOrDefault(id, new ArrayDeque<>(0)).poll();
        if (claimed != null) {
          ordered.add(spans.from(claimed, new Header(claimed.field(), key, claimed.value())));
        }
      }
    }
    if (hasOwnDate && start instanceof Start.Shogi) {
      unclaimed.remove("DT"); // The writer derived it from that header.
    }
    ordered.addAll(0, unclaimed.values().stream().flatMap(Deque::stream).toList());
    return ordered;
  }
}
