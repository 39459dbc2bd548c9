package io.github.kifukit.write;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.EndingWords;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's main line as the position command of USI. */
@JStache(path = "usi")
public record UsiView(@Nullable String sfen, List<Step> moves, @Nullable String lastWord) {
  record Step(String from, String to, boolean promotes) {}

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    target.loseIf(
        record.info().headers().stream().anyMatch(header -> header.field() != Field.FILE),
        Loss.HEADERS);
    List<Step> moves = new ArrayList<>(128);
    String lastWord = null;
    for (Node node = record.root(); node != null; node = node.next().orElse(null)) {
      reportLosses(node, target);
      ShogiMove move = node.shogiMove().orElse(null);
      if (move != null) {
        moves.add(new Step(move.usiOrigin(), move.to().usi(), move.promotes()));
      } else if (node.ending().isPresent()) {
        // Engines take no word after the moves, so only a log that had one gets it back.
        Color mover = moves.size() % 2 == 0 ? start.sideToMove() : start.sideToMove().opponent();
        lastWord =
            record.info().get(EndingWords.USI_LOG).isEmpty()
                ? null
                : EndingWords.USI.wordFor(node.ending().get(), mover).orElse(null);
        target.loseIf(lastWord == null, Loss.ENDING);
      }
    }
    UsiViewRenderer.of()
        .execute(
            new UsiView(start.equals(Position.initial()) ? null : start.toSfen(), moves, lastWord),
            out);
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

  boolean hasMoves() {
    return !moves.isEmpty() || lastWord != null;
  }
}
