package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.property.Values;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Spells the analysis of a shogi node so that the programs of a format read it.
 *
 * <p>CSA gets its own line of a score, moves and nodes. Elsewhere the best search gets ShogiHome's
 * fields, and each further one a line of ShogiGUI's, which shows where it starts. What such a line
 * has no room for follows it in fields.
 */
public final class ShogiSpeller {
  /**
   * What a node holds for its analysis.
   *
   * @param lines of the comment, all flagged as a program's, without their stars
   * @param evaluation in the view of the side that moved
   */
  public record Spelled(List<String> lines, @Nullable Integer evaluation) {}

  private enum Style {
    KI2,
    KIF,
    CSA
  }

  /** Room for the characters of some twenty moves. */
  private static final int USUAL_LINE = 128;

  private static final String LINE_IS = "読み筋=";

  private final ShogiPlace place;
  private final List<String> lines = new ArrayList<>();
  private @Nullable Integer evaluation;

  private ShogiSpeller(ShogiPlace place) {
    this.place = place;
  }

  /**
   * Spells searches, the best first.
   *
   * @throws IllegalArgumentException if a line cannot be played, or a search has a lead
   */
  public static Spelled spell(List<Analysis> searches, ShogiPlace place, Spelling spelling) {
    ShogiSpeller speller = new ShogiSpeller(place);
    for (int i = 0; i < searches.size(); i++) {
      Analysis search = searches.get(i);
      requireNoLead(search);
      // CSA's line belongs to the move above it, and cshogi crashes where there is none.
      if (spelling == Spelling.CSA && place.move() != null && getsCsaLine(searches, i)) {
        speller.addCsaLine(search, i == 0);
      } else if (i == 0) {
        speller.addFields(search, spelling != Spelling.CSA);
      } else {
        speller.lines.add(speller.report("解析 候補" + (i + 1), search));
      }
      speller.addRateAndEngine(search);
    }
    return new Spelled(speller.lines, speller.evaluation);
  }

  /**
   * Spells searches as later analysis, which no format takes for the mover's own search. A flagged
   * line starts with a star here. ShogiHome shows the last score that it finds, so the runners-up
   * get a line that it passes over.
   *
   * @throws IllegalArgumentException if a line cannot be played, or a search has a lead
   */
  public static List<String> spellAsLater(List<Analysis> searches, ShogiPlace place) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < searches.size(); i++) {
      Analysis search = searches.get(i);
      requireNoLead(search);
      if (i > 0
          && search.winRate().isEmpty()
          && search.engine().equals(searches.get(i - 1).engine())) {
        lines.add(new ShogiSpeller(place).report("*候補手", search));
      } else {
        ShogiSpeller fields = new ShogiSpeller(place);
        fields.addFields(search, false);
        fields.addRateAndEngine(search);
        fields.lines.forEach(field -> lines.add("#" + field));
      }
    }
    return lines;
  }

  private static void requireNoLead(Analysis search) {
    if (search.lead().isPresent()) {
      throw new IllegalArgumentException("the analysis of a shogi game has no lead in points");
    }
  }

  private void addRateAndEngine(Analysis search) {
    search.winRate().ifPresent(rate -> lines.add("勝率=" + Numbers.percent(rate) + "%"));
    search.engine().ifPresent(name -> lines.add("エンジン=" + oneLine(name)));
  }

  /**
   * A reader of CSA takes the first such line for the evaluation, which only the best search may
   * give, and which is known by its score.
   */
  private static boolean getsCsaLine(List<Analysis> searches, int index) {
    Analysis best = searches.get(0);
    Analysis search = searches.get(index);
    return fitsCsa(best)
        && (index == 0 || (fitsCsa(search) && !search.score().equals(best.score())));
  }

  private static boolean fitsCsa(Analysis search) {
    return search.score().isPresent() && search.mate().isEmpty();
  }

  private static String oneLine(String name) {
    return Values.simpleText(name.replace('\r', ' '));
  }

  private void addCsaLine(Analysis search, boolean isBest) {
    int score = search.score().orElseThrow();
    String more =
        moves("", search, Style.CSA) + search.nodes().map(nodes -> " #" + nodes).orElse("");
    // A score alone is written as the evaluation.
    if (!(isBest && takeAsEvaluation(score)) || !more.isEmpty()) {
      lines.add(" " + score + more);
    }
    search.depth().ifPresent(depth -> lines.add("深さ=" + depth));
  }

  private boolean takeAsEvaluation(int score) {
    evaluation = place.move() == null ? null : Integer.valueOf(place.inOtherView(score));
    return evaluation != null;
  }

  private void addFields(Analysis search, boolean scoreIsEvaluation) {
    search
        .mate()
        .ifPresent(
            mate ->
                lines.add(
                    (mate.winner() == Color.BLACK ? "詰み=先手勝ち" : "詰み=後手勝ち")
                        + mate.moves().map(moves -> ":" + moves + "手").orElse("")));
    Optional<Integer> score = search.score();
    if (score.isPresent() && !(scoreIsEvaluation && takeAsEvaluation(score.get()))) {
      lines.add("評価値=" + score.get());
    }
    String line = moves(LINE_IS, search, Style.KI2);
    if (!line.equals(LINE_IS)) {
      lines.add(line);
    }
    search.depth().ifPresent(depth -> lines.add("深さ=" + depth));
    search.nodes().ifPresent(nodes -> lines.add("ノード数=" + nodes));
  }

  private String report(String kind, Analysis search) {
    StringJoiner report = new StringJoiner(" ").add(kind);
    search.depth().ifPresent(depth -> report.add("深さ " + depth));
    search.nodes().ifPresent(nodes -> report.add("ノード数 " + nodes));
    search.score().ifPresent(score -> report.add("評価値 " + score));
    search
        .mate()
        .ifPresent(
            mate ->
                report.add(
                    (mate.winner() == Color.BLACK ? "評価値 +詰" : "評価値 -詰")
                        + mate.moves().map(moves -> " " + moves).orElse("")));
    return moves(report.add("読み筋").toString(), search, Style.KIF);
  }

  /** Returns some words, followed by the moves of a search. */
  private String moves(String words, Analysis search, Style style) {
    StringBuilder text = new StringBuilder(words);
    text.ensureCapacity(USUAL_LINE);
    ExpectedLine.Watcher writer =
        (move, position, last) -> write(text, move, position, last, style);
    List<? extends Move> line = search.line();
    if (line instanceof ExpectedLine read && read.startsAt(place)) {
      read.play(writer);
    } else if (!line.isEmpty()) {
      play(line, writer);
    }
    return text.toString();
  }

  private void play(List<? extends Move> line, ExpectedLine.Watcher watcher) {
    Board board = place.board();
    Square last = place.lastSquare();
    for (Move each : line) {
      if (!(each instanceof ShogiMove move)
          || board.obstacleTo(move).isPresent()
          || board.violationOf(move).isPresent()) {
        throw new IllegalArgumentException(each + " cannot be played in the line of the analysis");
      }
      watcher.see(move, board, last);
      board.play(move);
      last = move.to();
    }
  }

  private static void write(
      StringBuilder text,
      ShogiMove move,
      PositionView position,
      @Nullable Square last,
      Style style) {
    if (style != Style.KI2) {
      text.append(' ');
    }
    Wording wording = style == Style.KI2 ? Wording.of(position, move).orElse(null) : null;
    if (wording != null) {
      Notation.appendKi2(text, move.color(), wording, last);
    } else if (style == Style.CSA) {
      text.append(Notation.toCsa(move));
    } else {
      text.append(Notation.mark(move.color())).append(Notation.toKif(move, last));
    }
  }
}
