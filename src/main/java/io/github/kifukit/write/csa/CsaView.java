package io.github.kifukit.write.csa;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.vocabulary.CommentLines;
import io.github.kifukit.vocabulary.CsaWords;
import io.github.kifukit.vocabulary.EndingWords;
import io.github.kifukit.write.AnnotationLines;
import io.github.kifukit.write.Digits;
import io.github.kifukit.write.ShogiNodes;
import io.github.kifukit.write.Target;
import io.github.kifukit.write.Views;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record's main line as CSA. */
@JStache(path = "csa/csa")
public final class CsaView {
  /** A node, which holds either a move or an ending. */
  record NodeView(
      @Nullable MoveView move,
      @Nullable String ending,
      @Nullable String seconds,
      @Nullable List<String> comments) {}

  /** The parts of +7776FU. A drop's origin is 00, and the piece is the one after promotion. */
  record MoveView(String sign, String origin, String destination, String piece) {
    static MoveView of(ShogiMove move) {
      Square from = move.from().orElse(null);
      return new MoveView(
          CsaWords.sign(move.color()),
          from == null ? "00" : Digits.of(from),
          Digits.of(move.to()),
          CsaWords.name(move.pieceAfter().type()));
    }
  }

  private final Target target;
  private final Position start;
  private final Iterator<Node> mainLine;

  final CsaHead head;
  final @Nullable List<String> startComments;

  private CsaView(GameRecord record, Target target) {
    this.target = target;
    start = target.shogiStart(record);
    target.loseIf(start.moveNumber() > 1, Loss.MOVE_NUMBER);
    List<Node> nodes = record.mainLine();
    head = CsaHead.of(record.info(), start, nodes, target);
    mainLine = nodes.iterator();
    startComments = comments(mainLine.next());
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    CsaViewRenderer.of().execute(new CsaView(record, target), out);
  }

  Iterable<NodeView> nodes() {
    return Views.of(mainLine, this::nextNode);
  }

  private NodeView nextNode() {
    Node node = mainLine.next();
    target.loseIf(node.nextSibling().isPresent(), Loss.VARIATIONS);
    String seconds = node.time().isPresent() ? seconds(node.time().get().toMillis()) : null;
    List<String> comments = comments(node);
    if (node.move().orElse(null) instanceof ShogiMove move) {
      return new NodeView(MoveView.of(move), null, seconds, comments);
    }
    return endingWord(node.ending().orElseThrow(), ShogiNodes.sideToMoveAt(node, start))
        .map(word -> new NodeView(null, word, seconds, comments))
        .orElse(new NodeView(null, null, null, null));
  }

  /** An ending without a word is left out, unless that would change who won. */
  private Optional<String> endingWord(Ending ending, Color mover) {
    Optional<String> word =
        EndingWords.CSA
            .wordFor(ending, mover)
            .or(
                () ->
                    ending
                        .word()
                        .filter(
                            own ->
                                CsaWords.isEndingWord(own)
                                    && EndingWords.CSA.read(own, mover).equals(ending)));
    if (word.isEmpty() && ending.winner().isPresent()) {
      throw target.cannotHold(ending, mover);
    }
    target.loseIf(word.isEmpty(), Loss.ENDING);
    return word;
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
