package io.github.kifukit.internal.dialect.analysis;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.syntax.ShogiAnalysisLexer;
import io.github.kifukit.syntax.ShogiAnalysisParser;
import io.github.kifukit.syntax.ShogiAnalysisParser.DetailContext;
import io.github.kifukit.syntax.ShogiAnalysisParserBaseVisitor;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;

/** Turns the start of a comment line into what it says. */
final class HeadVisitor extends ShogiAnalysisParserBaseVisitor<Head> {
  private final DetailVisitor details = new DetailVisitor();

  @Override
  public Head visitReport(ShogiAnalysisParser.ReportContext report) {
    List<DetailContext> all = report.detail();
    boolean numbered = !all.isEmpty() && all.get(0).start.getType() == ShogiAnalysisLexer.NUMBER;
    Analysis figures = Analysis.EMPTY;
    boolean saysMore = false;
    for (DetailContext detail : all.subList(numbered ? 1 : 0, all.size())) {
      figures = figures.or(details.visit(detail));
      saysMore = saysMore || saysMore(detail);
    }
    if (figures.blacksChance().isEmpty() && report.LINE() == null) {
      return Head.Words.PROSE;
    }
    String name = report.kind.getText().contains("Engine") ? engineName(all) : "";
    return new Head.Search(
        kindOf(report, all),
        name.isEmpty() ? figures : figures.withEngine(name),
        numbered ? Integer.valueOf(Numbers.score(all.get(0).getText())) : null,
        saysMore);
  }

  private static Head.Kind kindOf(
      ShogiAnalysisParser.ReportContext report, List<DetailContext> details) {
    if (report.ALTERNATIVE() != null) {
      return Head.Kind.ALTERNATIVE;
    }
    if (report.kind.getText().endsWith("対局")) {
      return Head.Kind.PLAYED;
    }
    for (DetailContext detail : details) {
      String word = detail.start.getText();
      if (word.startsWith("候補") && Numbers.score(word) > 1) {
        return Head.Kind.RUNNER_UP;
      }
    }
    return Head.Kind.USUAL;
  }

  /** The number of a candidate only repeats its place among the lines. */
  private static boolean saysMore(DetailContext detail) {
    return detail instanceof ShogiAnalysisParser.WordContext
        ? !detail.getText().startsWith("候補")
        : detail.getText().contains("/");
  }

  /** 棋神 starts with "Engine name Version v". */
  private static String engineName(List<DetailContext> details) {
    return details.stream()
        .takeWhile(detail -> detail instanceof ShogiAnalysisParser.WordContext)
        .map(ParseTree::getText)
        .takeWhile(word -> !word.equals("Version") && !word.startsWith("候補") && !word.equals("時間"))
        .collect(joining(" "));
  }

  @Override
  public Head visitEngines(ShogiAnalysisParser.EnginesContext engines) {
    return engines.TEXT() == null
        ? Head.Words.PROSE
        : new Head.Engine(
            Numbers.score(engines.ENGINES().getText()), Japanese.strip(engines.TEXT().getText()));
  }

  @Override
  public Head visitScoreField(ShogiAnalysisParser.ScoreFieldContext field) {
    return field(field, Analysis.EMPTY.withScore(Numbers.score(field.NUMBER().getText())));
  }

  @Override
  public Head visitMateField(ShogiAnalysisParser.MateFieldContext field) {
    char side = field.WINNER().getText().charAt(0);
    Color winner = side == '先' || side == '下' ? Color.BLACK : Color.WHITE;
    Optional<Integer> moves =
        Optional.ofNullable(field.NUMBER()).map(number -> Numbers.depth(number.getText()));
    return field(field, Analysis.EMPTY.withMate(new Analysis.Mate(winner, moves)));
  }

  @Override
  public Head visitDepthField(ShogiAnalysisParser.DepthFieldContext field) {
    return field(field, Analysis.EMPTY.withDepth(Numbers.depth(field.NUMBER().getText())));
  }

  @Override
  public Head visitNodesField(ShogiAnalysisParser.NodesFieldContext field) {
    return field(field, Analysis.EMPTY.withNodes(Numbers.count(field.NUMBER().getText())));
  }

  @Override
  public Head visitWinRateField(ShogiAnalysisParser.WinRateFieldContext field) {
    double rate = Numbers.chance(field.NUMBER().getText(), 2).doubleValue();
    return field(field, Analysis.EMPTY.withWinRate(rate));
  }

  @Override
  public Head visitEngineField(ShogiAnalysisParser.EngineFieldContext field) {
    String name = Japanese.strip(field.TEXT().getText());
    return name.isEmpty() ? Head.Words.PROSE : field(field, Analysis.EMPTY.withEngine(name));
  }

  @Override
  public Head visitLineField(ShogiAnalysisParser.LineFieldContext field) {
    return field(field, Analysis.EMPTY);
  }

  private static Head field(ParserRuleContext field, Analysis part) {
    return new Head.Field(field.start.getText().startsWith("#"), part);
  }

  @Override
  public Head visitScoreAndLine(ShogiAnalysisParser.ScoreAndLineContext search) {
    return new Head.Search(
        search.CSA_SCORE() == null ? Head.Kind.USUAL : Head.Kind.CSA,
        Analysis.EMPTY.withScore(Numbers.score(search.score.getText())),
        null,
        false);
  }

  @Override
  public Head visitSituation(ShogiAnalysisParser.SituationContext situation) {
    return Head.Words.SITUATION;
  }

  @Override
  public Head visitProse(ShogiAnalysisParser.ProseContext prose) {
    return Head.Words.PROSE;
  }

  /** Turns one detail of a report into an analysis that holds only that. */
  private static final class DetailVisitor extends ShogiAnalysisParserBaseVisitor<Analysis> {
    @Override
    public Analysis visitDepth(ShogiAnalysisParser.DepthContext depth) {
      return Analysis.EMPTY.withDepth(Numbers.depth(depth.NUMBER().getText()));
    }

    @Override
    public Analysis visitNodes(ShogiAnalysisParser.NodesContext nodes) {
      return Analysis.EMPTY.withNodes(Numbers.count(nodes.NUMBER().getText()));
    }

    @Override
    public Analysis visitScore(ShogiAnalysisParser.ScoreContext score) {
      if (score.MATE() == null) {
        return Analysis.EMPTY.withScore(Numbers.score(score.NUMBER().getText()));
      }
      String mate = score.MATE().getText();
      return Analysis.EMPTY.withMate(
          new Analysis.Mate(
              mate.startsWith("+") ? Color.BLACK : Color.WHITE,
              mate.endsWith("詰") ? Optional.empty() : Optional.of(Numbers.depth(mate))));
    }

    @Override
    public Analysis visitWord(ShogiAnalysisParser.WordContext word) {
      return Analysis.EMPTY;
    }
  }
}
