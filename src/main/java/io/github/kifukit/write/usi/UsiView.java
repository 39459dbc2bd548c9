package io.github.kifukit.write.usi;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.vocabulary.EndingWords;
import io.github.kifukit.write.Passes;
import io.github.kifukit.write.Target;
import io.jstach.jstache.JStache;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A record's main line as the position command of USI, move by move while the template runs. */
@JStache(path = "usi/usi")
public final class UsiView {
  private final Target target;
  private final boolean isLog;
  private Node node;
  private Color mover;

  final @Nullable String sfen;
  final boolean hasMoves;

  // A move, or an engine's last word with nothing after it.
  String from = "";
  String to = "";
  boolean promotes;

  private UsiView(GameRecord record, Target target) {
    Position start = target.shogiStart(record);
    boolean log = false;
    for (Header header : record.info().headers()) {
      target.loseIf(header.field() != Field.FILE, Loss.HEADERS);
      log |= header.field() == Field.FILE && header.key().equals(EndingWords.USI_LOG);
    }
    this.target = target;
    isLog = log;
    node = record.root();
    mover = start.sideToMove().opponent();
    sfen = start.equals(Position.initial()) ? null : start.toSfen();
    hasMoves = node.childCount() > 0 && (isLog || node.child(0).moveOrNull() != null);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    UsiViewRenderer.of().execute(new UsiView(record, target), out);
  }

  Iterable<UsiView> moves() {
    return Passes.over(this, this::step);
  }

  private boolean step() {
    reportLosses();
    if (node.childCount() == 0) {
      return false;
    }
    node = node.child(0);
    mover = mover.opponent();
    if (node.moveOrNull() instanceof ShogiMove move) {
      from = move.usiOrigin();
      to = move.to().usi();
      promotes = move.promotes();
      return true;
    }
    // Engines take no word after the moves, so only a log that had one gets it back.
    from = isLog ? EndingWords.USI.wordFor(node.ending().orElseThrow(), mover).orElse("") : "";
    to = "";
    promotes = false;
    target.loseIf(from.isEmpty(), Loss.ENDING);
    return !from.isEmpty() || step();
  }

  private void reportLosses() {
    target.loseIf(node.childCount() > 1, Loss.VARIATIONS);
    target.loseIf(node.millis() != Node.NO_TIME, Loss.CLOCKS);
    if (node.isAnnotated()) {
      target.loseIf(node.comment().isPresent(), Loss.COMMENTS);
      target.loseIf(node.evaluation().isPresent(), Loss.EVALUATIONS);
      target.loseIf(!node.bookmarks().isEmpty(), Loss.BOOKMARKS);
      target.loseIf(!node.properties().isEmpty(), Loss.PROPERTIES);
    }
  }
}
