package io.github.kifukit.internal.write.kakinoki;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.HeaderKeys;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.internal.write.FileCommentQueue;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What KIF and KI2 write before the moves.
 *
 * @param flipped whether the board is to be shown from white's side
 * @param handicap whether the sides are called 下手 and 上手
 */
record HeadView(
    String format,
    @Nullable String encoding,
    @Nullable List<String> fileComments,
    List<HeaderLine> headers,
    @Nullable DiagramView diagram,
    boolean flipped,
    boolean handicap) {
  record HeaderLine(String key, String value) {}

  static HeadView of(
      GameRecord record,
      Position start,
      FileCommentQueue fileComments,
      boolean isKi2,
      Target target) {
    Optional<Handicap> named = Handicap.of(start);
    boolean handicap = KifHeaders.isHandicapGame(record.info(), named);
    List<HeaderLine> lines = new ArrayList<>();
    String label = null;
    int firstPlayer = -1;
    List<Header> headers = record.info().headers();
    if (KifHeaders.withPlayersApart(headers, (both, one) -> one).size() > headers.size()) {
      throw target.cannotHold("a name of black's that would be read as both players");
    }
    for (Header header : headers) {
      String key = KifHeaders.keyFor(header, handicap);
      if (key.equals(KifHeaders.HANDICAP)) {
        label = label == null ? Japanese.strip(header.value()) : label;
      } else if (header.field() == Field.FILE) {
        continue;
      } else if (!KifHeaders.isWritable(key, isKi2)) {
        throw target.cannotHold("a header with the key " + Terminal.quote(key));
      }
      if (firstPlayer < 0 && HeaderKeys.isName(header)) {
        firstPlayer = lines.size();
      }
      addLines(
          key,
          KifHeaders.valueFor(header, record.info()),
          header.field() == Field.NOTE,
          lines,
          target);
    }
    boolean needsDiagram =
        named.isEmpty()
            || start.moveNumber() > 1
            || (label != null && !KifHeaders.names(label, start));
    if (label == null && !needsDiagram) {
      lines.add(
          firstPlayer < 0 ? lines.size() : firstPlayer,
          new HeaderLine(KifHeaders.HANDICAP, named.orElseThrow().japanese()));
    }
    return new HeadView(
        target.format(),
        target.declaredEncoding(),
        fileComments.takeAfter(0, record.root().childCount() == 0),
        lines,
        needsDiagram ? DiagramView.of(start, handicap) : null,
        headers.stream().anyMatch(KifHeaders::isFlip),
        handicap);
  }

  /** A note of several lines becomes several notes; no other header can have a line break. */
  private static void addLines(
      String key, String value, boolean isNote, List<HeaderLine> lines, Target target) {
    if (!isNote) {
      lines.add(new HeaderLine(key, target.headerValue(value)));
      return;
    }
    List<Comment.Line> parts = Comment.of(value).lines();
    target.loseIf(parts.size() > 1, Loss.HEADER_LAYOUT);
    parts.forEach(part -> lines.add(new HeaderLine(key, target.headerValue(part.text()))));
  }
}
