package io.github.kifukit.internal.write.csa;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.ServerWords;
import io.github.kifukit.internal.write.AnnotationLines;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.FileCommentQueue;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.internal.write.Views;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record's main line as CSA. */
@JStache(path = "write/csa/csa")
public final class CsaView {

  /** A node, which holds either a move or an ending. */
  record NodeView(
      @Nullable MoveView move,
      @Nullable String ending,
      @Nullable String seconds,
      @Nullable List<String> comments,
      @Nullable SummaryView summary,
      @Nullable List<String> fileComments) {}

  /** shogi-server's last line, which can name a winner where no % word can. */
  record SummaryView(String reason, String black, String white, boolean blackWon) {}

  /** The parts of +7776FU. A drop's origin is 00, and the piece is the one after promotion. */
  record MoveView(ShogiMove played) {
    String sign() {
      return CsaWords.sign(played.color());
    }

    String origin() {
      return played.isDrop() ? "00" : Digits.of(played.from().orElseThrow());
    }

    String destination() {
      return Digits.of(played.to());
    }

    String piece() {
      return played.pieceAfter().type().csa();
    }
  }

  private final Target target;
  private final Position start;
  private final GameInfo info;
  private final FileCommentQueue fileCommentQueue;

  private final Walk walk;

  final CsaHead head;
  final @Nullable List<String> headComments;
  final @Nullable List<String> startComments;

  private CsaView(GameRecord record, Target target) {
    this.target = target;
    start = target.shogiStart(record);
    info = record.info();
    target.loseIf(start.moveNumber() > 1, Loss.MOVE_NUMBER);
    head = CsaHead.of(record, start, target);
    fileCommentQueue = new FileCommentQueue(record, FileComments.CSA, target);
    headComments = fileCommentQueue.takeAfter(0, record.root().childCount() == 0);
    walk = record.walk();
    startComments = comments(walk.next());
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    CsaViewRenderer.of().execute(new CsaView(record, target), out);
  }

  Iterable<NodeView> nodes() {
    return Views.of(() -> walk.node().childCount() > 0, this::nextNode);
  }

  private NodeView nextNode() {
    Node node = walk.next();
    target.loseIf(node.nextSibling().isPresent(), Loss.VARIATIONS);
    String seconds = node.time().map(time -> seconds(time.toMillis())).orElse(null);
    List<String> comments = comments(node);
    List<String> fileComments = fileCommentQueue.takeAfter(walk.depth(), node.childCount() == 0);
    ShogiMove move = node.shogiMove().orElse(null);
    if (move != null) {
      return new NodeView(new MoveView(move), null, seconds, comments, null, fileComments);
    }
    Ending ending = node.ending().orElseThrow();
    Color mover = ShogiNodes.sideToMoveAt(node, start);
    Optional<String> word = endingWord(ending, mover);
    if (word.isPresent()) {
      return new NodeView(null, word.get(), seconds, comments, null, fileComments);
    }
    if (ending.winner().isPresent()) {
      return new NodeView(null, "CHUDAN", seconds, comments, summary(ending, mover), fileComments);
    }
    target.loseIf(true, Loss.ENDING);
    return new NodeView(null, null, null, null, null, fileComments);
  }

  private static Optional<String> endingWord(Ending ending, Color mover) {
    return EndingWords.CSA
        .wordFor(ending, mover)
        .or(
            () ->
                ending
                    .word()
                    .filter(
                        own ->
                            CsaWords.isEndingWord(own)
                                && EndingWords.CSA.read(own, mover).equals(ending)));
  }

  private SummaryView summary(Ending ending, Color mover) {
    return new SummaryView(
        ServerWords.reasonFor(ending).orElseThrow(() -> target.cannotHold(ending, mover)),
        info.black().orElse(""),
        info.white().orElse(""),
        ending.winner().orElseThrow() == Color.BLACK);
  }

  private static String seconds(long millis) {
    return millis % 1000 == 0
        ? Digits.plain(millis / 1000)
        : BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }

  /** The first analysis line that starts with a number is a move's evaluation, in black's view. */
  private @Nullable List<String> comments(Node annotated) {
    if (!annotated.isAnnotated()) {
      return null;
    }
    target.loseIf(!annotated.bookmarks().isEmpty(), Loss.BOOKMARKS);
    target.loseIf(!annotated.properties().isEmpty(), Loss.PROPERTIES);
    Integer evaluation = AnnotationLines.blacksView(annotated);
    List<String> lines = new ArrayList<>();
    Comment.Line first = null;
    for (Comment.Line line : annotated.comment().map(Comment::lines).orElse(List.of())) {
      boolean readsAsEvaluation =
          annotated.move().isPresent() && CsaWords.evaluationIn(line) != null;
      first = first == null && readsAsEvaluation ? line : first;
      lines.add(
          CommentLines.STARRED.write(
              line.text(), line.analysis() && (evaluation != null || !readsAsEvaluation)));
    }
    if (evaluation != null
        && !(first != null
            && CsaWords.saysMore(first)
            && evaluation.equals(CsaWords.evaluationIn(first)))) {
      lines.add(0, CommentLines.STARRED.write(" " + evaluation, true));
    }
    return lines;
  }
}
