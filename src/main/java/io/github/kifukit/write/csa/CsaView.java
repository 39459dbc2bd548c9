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
import io.github.kifukit.write.Passes;
import io.github.kifukit.write.Target;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record's main line as CSA: the node that one pass stands at, while the template runs. */
@JStache(path = "csa/csa")
public final class CsaView {
  private final Target target;
  private Node node;
  private Color mover;

  // A move, or an ending with a percent sign and its word.
  String sign = "";
  String from = "";
  String to = "";
  String piece = "";
  @Nullable String seconds;
  @Nullable List<String> comments;

  private CsaView(GameRecord record, Color firstMover, Target target) {
    this.target = target;
    node = record.root();
    mover = firstMover.opponent();
    comments = comments(node);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    target.loseIf(start.moveNumber() > 1, Loss.MOVE_NUMBER);
    CsaHeadRenderer.of().execute(CsaHead.of(record, start, target), out);
    CsaViewRenderer.of().execute(new CsaView(record, start.sideToMove(), target), out);
  }

  Iterable<CsaView> steps() {
    return Passes.over(this, this::step);
  }

  private boolean step() {
    if (node.childCount() == 0) {
      return false;
    }
    target.loseIf(node.childCount() > 1, Loss.VARIATIONS);
    node = node.child(0);
    mover = mover.opponent();
    seconds = node.millis() == Node.NO_TIME ? null : seconds(node.millis());
    comments = comments(node);
    if (!(node.moveOrNull() instanceof ShogiMove move)) {
      return end(node.ending().orElseThrow());
    }
    Square origin = move.from();
    sign = CsaWords.sign(mover);
    from = origin == null ? "00" : Digits.of(origin);
    to = Digits.of(move.to());
    piece = CsaWords.name(move.pieceAfter().type());
    return true;
  }

  /** An ending without a word is left out, unless that would change who won. */
  private boolean end(Ending ending) {
    Optional<String> word =
        EndingWords.CSA
            .wordFor(ending, mover)
            .or(
                () ->
                    Optional.of(ending.word())
                        .filter(
                            own ->
                                CsaWords.isEndingWord(own)
                                    && EndingWords.CSA.read(own, mover).equals(ending)));
    if (word.isEmpty() && ending.winner() != null) {
      throw target.cannotHold(ending, mover);
    }
    target.loseIf(word.isEmpty(), Loss.ENDING);
    sign = "%";
    from = "";
    to = "";
    piece = word.orElse("");
    return word.isPresent();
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
          annotated.moveOrNull() != null && CsaWords.evaluationIn(line) != null;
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
