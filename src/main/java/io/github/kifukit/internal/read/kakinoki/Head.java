package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.RepeatedHeaders;
import io.github.kifukit.internal.read.SpanLog;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Position;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a game says about itself: its headers, and the lines that set up its start position. */
final class Head {
  private final Problems problems;
  private final StartPosition start;
  private final RepeatedHeaders repeated;
  private final List<KakinokiLine.Header> headers = new ArrayList<>();
  private final Map<Color, String> names = new EnumMap<>(Color.class);
  private KakinokiLine.@Nullable Flip flip;
  private boolean isShogi;

  Head(Problems problems) {
    this.problems = problems;
    start = new StartPosition(problems);
    repeated = new RepeatedHeaders(problems);
  }

  StartPosition start() {
    return start;
  }

  void add(KakinokiLine.Header header) {
    String key = header.key();
    if (key.endsWith("持駒")) {
      problems.warn(
          Kind.SUSPICIOUS,
          header.offset(),
          "this is read as a header; a hand starts with 先手の持駒： or 後手の持駒：");
    }
    Field field = KifHeaders.KEYS.fieldOf(key);
    repeated.add(header.offset(), field, key, header.value());
    if ((field == Field.BLACK || field == Field.WHITE) && !header.value().isEmpty()) {
      names.putIfAbsent(field == Field.BLACK ? Color.BLACK : Color.WHITE, header.value());
    }
    // An ASCII colon after an unknown key could be any kind of text file.
    isShogi =
        isShogi || header.wideColon() || key.equals(KifHeaders.HANDICAP) || field != Field.OTHER;
    headers.add(header);
  }

  Map<Color, String> names() {
    return names;
  }

  void addMovesHeading() {
    isShogi = true;
  }

  void add(KakinokiLine.Flip line) {
    flip = line;
    isShogi = true;
  }

  /** Whether any line was one that only a shogi record has. */
  boolean isShogi() {
    return isShogi || start.hasDiagram();
  }

  List<KakinokiLine.Header> lines() {
    return headers;
  }

  /** Returns the headers of a game that starts from {@code position}. */
  List<Header> headers(Position position) {
    repeated.finish();
    SpanLog spans = problems.spans();
    List<Header> typed = new ArrayList<>(headers.size() + 1);
    for (KakinokiLine.Header header : headers) {
      typed.add(
          spans.at(header.offset(), KifHeaders.header(header.key(), header.value(), position)));
    }
    if (flip != null) {
      typed.add(spans.at(flip.offset(), new Header(Field.FILE, KifHeaders.FLIPPED, "")));
    }
    return KifHeaders.withPlayersApart(typed, spans::from);
  }
}
