package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.draw.MoveWords;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.property.Remarks;
import io.github.kifukit.property.Remarks.Judgement;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a node holds, in words for a reader: Japanese for shogi, and English for Go. */
final class NodeWords {
  private NodeWords() {}

  /** Returns ▲７六歩, 投了 or Q16; empty for a node that is neither a move nor an ending. */
  static Optional<String> text(TemplateNode step) {
    Move move = step.node.move().orElse(null);
    if (move == null) {
      return step.node.ending().map(ending -> ending(ending, step));
    }
    if (move instanceof GoMove stone) {
      return Optional.of(gtp(stone, step));
    }
    return move instanceof ShogiMove ? ki2(step) : Optional.of(move.notation());
  }

  private static String ending(Ending ending, TemplateNode step) {
    Optional<String> word =
        step.game.view.isShogi()
            ? MoveWords.ending(ending, step.cursor().shogiPosition().sideToMove())
            : ending.word();
    return word.orElse(ending.kind().toString());
  }

  static Optional<String> ki2(TemplateNode step) {
    ShogiMove move = step.node.shogiMove().orElse(null);
    return move == null
        ? Optional.empty()
        : Optional.of(
            MoveWords.ki2(
                move, step.boardStep().wording(), ShogiNodes.previousDestination(step.node)));
  }

  static Optional<String> gtp(TemplateNode step) {
    return step.node.goMove().map(move -> gtp(move, step));
  }

  private static String gtp(GoMove move, TemplateNode step) {
    return MoveWords.gtp(move, ((Start.Go) step.game.view.record().start()).size());
  }

  /** Returns minutes and seconds, such as 1:05. */
  static @Nullable String time(Node node) {
    Duration time = node.time().orElse(null);
    return time == null
        ? null
        : Digits.plain(time.toMinutes()).concat(":").concat(Digits.two(time.toSecondsPart()));
  }

  /** Returns the sign that books put after a move. */
  static @Nullable String judgement(Node node) {
    if (node.properties().isEmpty()) {
      return null;
    }
    Remarks remarks = node.remarks();
    String sign =
        "!".repeat(remarks.strength(Judgement.GOOD_MOVE))
            + "?".repeat(remarks.strength(Judgement.BAD_MOVE))
            + (remarks.strength(Judgement.INTERESTING_MOVE) > 0 ? "!?" : "")
            + (remarks.strength(Judgement.DOUBTFUL_MOVE) > 0 ? "?!" : "");
    return sign.isEmpty() ? null : sign;
  }

  private static Optional<Analysis> best(TemplateNode step) {
    List<Analysis> searches = step.game.hasBoard() ? step.info.analysis() : List.of();
    return searches.isEmpty() ? Optional.empty() : Optional.of(searches.get(0));
  }

  /** Returns +97 or ▲詰 15 in shogi, and B 54% or B 54% B+1.5 in Go. */
  static Optional<String> evaluation(TemplateNode step) {
    return best(step).map(NodeWords::evaluation).filter(text -> !text.isEmpty());
  }

  private static String evaluation(Analysis analysis) {
    if (analysis.mate().isPresent()) {
      Analysis.Mate mate = analysis.mate().get();
      return Notation.mark(mate.winner()) + "詰" + mate.moves().map(moves -> " " + moves).orElse("");
    }
    if (analysis.score().isPresent()) {
      int score = analysis.score().get();
      return (score > 0 ? "+" : "") + score;
    }
    StringJoiner parts = new StringJoiner(" ");
    analysis.winRate().ifPresent(rate -> parts.add("B " + Math.round(100 * rate) + "%"));
    analysis
        .lead()
        .ifPresent(
            lead ->
                parts.add(
                    String.format(
                        Locale.ROOT,
                        "%s+%.1f",
                        (lead < 0 ? Color.WHITE : Color.BLACK).letter(),
                        Math.abs(lead))));
    return parts.toString();
  }

  /** Returns the moves that the engine expects next. */
  static List<String> expected(TemplateNode step) {
    List<Move> line = best(step).map(Analysis::line).orElse(List.of());
    List<String> words = new ArrayList<>();
    if (step.game.view.isGo()) {
      line.forEach(move -> words.add(gtp((GoMove) move, step)));
    } else if (!line.isEmpty()) {
      Board board = new Board(step.cursor().shogiPosition());
      Square previous = step.node.shogiMove().map(ShogiMove::to).orElse(null);
      for (Move next : line) {
        ShogiMove move = (ShogiMove) next;
        words.add(MoveWords.ki2(board, move, previous));
        board.play(move);
        previous = move.to();
      }
    }
    return words;
  }
}
