package io.github.kifukit.internal.write.usi;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.write.FileCommentQueue;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record's main line as the position command of USI.
 *
 * @param sfen the start, unless it is the usual one
 * @param ending an engine's last word, such as resign
 */
@JStache(path = "write/usi/usi")
public record UsiView(
    @Nullable List<String> fileComments,
    @Nullable String sfen,
    boolean hasMoves,
    List<ShogiMove> moves,
    @Nullable String ending) {
  /** Enough for most games. */
  private static final int USUAL_MOVES = 160;

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    UsiViewRenderer.of().execute(of(record, target), out);
  }

  private static UsiView of(GameRecord record, Target target) {
    Position start = target.shogiStart(record);
    boolean isLog = false;
    for (Header header : record.info().headers()) {
      target.loseIf(header.field() != Field.FILE, Loss.HEADERS);
      isLog |= header.field() == Field.FILE && header.key().equals(EndingWords.USI_LOG);
    }
    List<ShogiMove> moves = new ArrayList<>(USUAL_MOVES);
    Walk walk = record.walk();
    Node node;
    do {
      node = walk.next();
      reportLosses(node, target);
      if (node.move().orElse(null) instanceof ShogiMove move) {
        moves.add(move);
      }
    } while (node.childCount() > 0);
    // Engines take no word after the moves, so only a log that had one gets it back.
    Ending ending = node.ending().orElse(null);
    String word =
        isLog && ending != null
            ? EndingWords.USI.wordFor(ending, ShogiNodes.sideToMoveAt(node, start)).orElse(null)
            : null;
    target.loseIf(ending != null && word == null, Loss.ENDING);
    return new UsiView(
        new FileCommentQueue(record, FileComments.USI, target).takeAfter(0, true),
        start.equals(Position.initial()) ? null : start.toSfen(),
        !moves.isEmpty() || (isLog && ending != null),
        moves,
        word);
  }

  private static void reportLosses(Node node, Target target) {
    target.loseIf(node.childCount() > 1, Loss.VARIATIONS);
    target.loseIf(node.time().isPresent(), Loss.CLOCKS);
    if (node.isAnnotated()) {
      target.loseIf(node.comment().isPresent(), Loss.COMMENTS);
      target.loseIf(node.evaluation().isPresent(), Loss.EVALUATIONS);
      target.loseIf(!node.bookmarks().isEmpty(), Loss.BOOKMARKS);
      target.loseIf(!node.properties().isEmpty(), Loss.PROPERTIES);
    }
  }
}
