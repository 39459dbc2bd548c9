package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.syntax.GoAnalysisLexer;
import io.github.kifukit.syntax.GoAnalysisParser;
import io.github.kifukit.syntax.GoAnalysisParserBaseVisitor;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Turns the text of Lizzie's property, and of ours, into analysis. Other text gives none. */
final class GoVisitor extends GoAnalysisParserBaseVisitor<Analysis> {
  private static final Grammar<GoAnalysisParser> GRAMMAR =
      new Grammar<>(
          GoAnalysisLexer._ATN,
          GoAnalysisLexer::new,
          GoAnalysisParser::new,
          GoAnalysisParser::lizzie);

  private final GoPlace place;

  private GoVisitor(GoPlace place) {
    this.place = place;
  }

  /** Returns the candidates, or else what the summary says. */
  static List<Analysis> lizzie(String value, GoPlace place) {
    GoVisitor visitor = new GoVisitor(place);
    try {
      GoAnalysisParser.LizzieContext tree = parser(value).lizzie();
      List<Analysis> candidates =
          tree.candidate().stream().map(visitor::visit).filter(GoVisitor::saysSomething).toList();
      return candidates.isEmpty()
          ? Optional.of(visitor.visit(tree.summary())).filter(GoVisitor::saysSomething).stream()
              .toList()
          : candidates;
    } catch (ParseCancellationException otherText) {
      return List.of();
    }
  }

  static Optional<Analysis> own(String value, GoPlace place) {
    try {
      return Optional.of(new GoVisitor(place).visit(parser(value).candidate()))
          .filter(GoVisitor::saysSomething);
    } catch (ParseCancellationException otherText) {
      return Optional.empty();
    }
  }

  private static GoAnalysisParser parser(String value) {
    return GRAMMAR.open(new Characters(value)).parser();
  }

  private static boolean saysSomething(Analysis search) {
    return !search.equals(Analysis.EMPTY);
  }

  /** Without visits, Lizzie only repeats the win rate of the move before. */
  @Override
  public Analysis visitSummary(GoAnalysisParser.SummaryContext summary) {
    long visits = Numbers.count(summary.visits.getText());
    BigDecimal chance = Numbers.chance(summary.winRate.getText(), 2);
    return visits == 0
        ? Analysis.EMPTY
        : winRate(chance, place.sideToMove().opponent()).withNodes(visits);
  }

  @Override
  public Analysis visitCandidate(GoAnalysisParser.CandidateContext candidate) {
    Analysis search =
        candidate.entry().stream().map(this::visit).reduce(Analysis.EMPTY, Analysis::or);
    TerminalNode engine = candidate.ENGINE();
    return engine == null ? search : search.withEngine(engine.getText().split(" ", 2)[1]);
  }

  /** The engines' own keys are in the view of the side to move. */
  @Override
  public Analysis visitEntry(GoAnalysisParser.EntryContext entry) {
    if (entry.key.getText().equals("pv")) {
      return Analysis.EMPTY.withLine(
          place.follow(entry.VERTEX().stream().map(TerminalNode::getText).toList()));
    }
    if (entry.NUMBER().isEmpty()) {
      return Analysis.EMPTY;
    }
    String number = entry.NUMBER(0).getText();
    return switch (entry.key.getText()) {
      case "winrate" -> winRate(Numbers.chance(number, 4), place.sideToMove());
      case "blackWins" -> winRate(Numbers.chance(number, 0), Color.BLACK);
      case "scoreMean", "scoreLead" -> lead(Numbers.in(number), place.sideToMove());
      case "blackLead" -> lead(Numbers.in(number), Color.BLACK);
      case "score" -> Analysis.EMPTY.withScore(Numbers.score(number));
      case "depth" -> Analysis.EMPTY.withDepth(Numbers.depth(number));
      case "visits" -> Analysis.EMPTY.withNodes(Numbers.count(number));
      default -> Analysis.EMPTY;
    };
  }

  private static Analysis winRate(BigDecimal chance, Color side) {
    return Analysis.EMPTY.withWinRate(
        (side == Color.BLACK ? chance : BigDecimal.ONE.subtract(chance)).doubleValue());
  }

  private static Analysis lead(BigDecimal points, Color side) {
    return Analysis.EMPTY.withLead((side == Color.BLACK ? points : points.negate()).doubleValue());
  }
}
