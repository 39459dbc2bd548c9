package io.github.kifukit.write;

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
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record's main line as CSA. */
@JStache(path = "csa")
public record CsaView(
    @Nullable String encoding,
    boolean needsV3,
    List<CsaHeader> headers,
    CsaStart start,
    List<String> opening,
    List<Step> steps) {
  /** A move, or an ending with only its word. */
  record Step(
      String sign,
      String from,
      String to,
      String piece,
      @Nullable String seconds,
      List<String> comments) {}

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    target.loseIf(start.moveNumber() > 1, Loss.MOVE_NUMBER);
    List<CsaHeader> headers = CsaHeader.of(record.info(), target);
    List<String> opening = comments(record.root(), target);
    boolean needsV3 = !opening.isEmpty() || headers.stream().anyMatch(CsaHeader::needsV3);
    boolean isAscii =
        isAscii(opening)
            && headers.stream().allMatch(header -> isAscii(List.of(header.key(), header.value())));
    List<Step> steps = new ArrayList<>();
    Color mover = start.sideToMove();
    for (Node node = record.root(); node.childCount() > 0; mover = mover.opponent()) {
      target.loseIf(node.childCount() > 1, Loss.VARIATIONS);
      node = node.next().orElseThrow();
      Step step = step(node, mover, target);
      if (step != null) {
        steps.add(step);
        needsV3 =
            needsV3
                || !step.comments.isEmpty()
                || step.piece.equals("MAX_MOVES")
                || (step.seconds != null && step.seconds.indexOf('.') >= 0);
        isAscii = isAscii && isAscii(step.comments);
      }
    }
    // Without a declaration, CSA is Shift_JIS.
    String encoding = isAscii || target.encoding().equals("Shift_JIS") ? null : target.encoding();
    CsaViewRenderer.of()
        .execute(new CsaView(encoding, needsV3, headers, CsaStart.of(start), opening, steps), out);
  }

  private static boolean isAscii(List<String> texts) {
    return texts.isEmpty() || texts.stream().allMatch(text -> text.chars().allMatch(c -> c < 128));
  }

  private static @Nullable Step step(Node node, Color mover, Target target) {
    String seconds = node.time().map(CsaView::seconds).orElse(null);
    ShogiMove move = node.shogiMove().orElse(null);
    if (move != null) {
      Square from = move.from();
      return new Step(
          CsaWords.sign(mover),
          from == null ? "00" : Digits.of(from),
          Digits.of(move.to()),
          CsaWords.name(move.pieceAfter().type()),
          seconds,
          comments(node, target));
    }
    Ending ending = node.ending().orElseThrow();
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
      throw target.cannotHold("the ending " + ending + " with " + mover + " to move");
    }
    target.loseIf(word.isEmpty(), Loss.ENDING);
    return word.map(found -> new Step("%", "", "", found, seconds, comments(node, target)))
        .orElse(null);
  }

  private static String seconds(Duration time) {
    return time.toMillisPart() == 0
        ? Digits.plain(time.toSeconds())
        : BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  /** The first analysis line that starts with a number is a move's evaluation, in black's view. */
  private static List<String> comments(Node node, Target target) {
    if (!node.isAnnotated()) {
      return List.of();
    }
    target.loseIf(!node.bookmarks().isEmpty(), Loss.BOOKMARKS);
    target.loseIf(!node.properties().isEmpty(), Loss.PROPERTIES);
    Integer evaluation = NoteLines.blacksView(node);
    List<Comment.Line> lines = node.comment().map(Comment::lines).orElse(List.of());
    Comment.Line first =
        lines.stream().filter(line -> CsaWords.evaluationIn(line) != null).findFirst().orElse(null);
    List<String> comments = new ArrayList<>();
    if (evaluation != null
        && !(first != null
            && CsaWords.saysMore(first)
            && evaluation.equals(CsaWords.evaluationIn(first)))) {
      comments.add(CommentLines.STARRED.write(" " + evaluation, true));
    }
    for (Comment.Line line : lines) {
      boolean mustStayText =
          evaluation == null && node.move().isPresent() && CsaWords.evaluationIn(line) != null;
      comments.add(CommentLines.STARRED.write(line.text(), line.analysis() && !mustStayText));
    }
    return comments;
  }
}
