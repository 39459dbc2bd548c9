package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.syntax.ShogiAnalysisLexer;
import io.github.kifukit.syntax.ShogiAnalysisParser;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** One line of a shogi comment, parsed. */
record ShogiLine(Head head, List<Forecast> steps) {
  private static final Grammar<ShogiAnalysisParser> GRAMMAR =
      new Grammar<>(
          ShogiAnalysisLexer._ATN,
          ShogiAnalysisLexer::new,
          ShogiAnalysisParser::new,
          ShogiAnalysisParser::lines);

  private static final ShogiLine PROSE = new ShogiLine(Head.Words.PROSE, List.of());

  /** Parses a line. One that is no program's is prose. */
  static ShogiLine parse(String text) {
    Parse<ShogiAnalysisParser> parse = GRAMMAR.open(new Characters(text));
    Head head;
    try {
      head = new HeadVisitor().visit(parse.parser().head());
    } catch (ParseCancellationException notAnalysis) {
      return PROSE;
    }
    if (head instanceof Head.Words) {
      return parse.atEnd() ? new ShogiLine(head, List.of()) : PROSE;
    }
    List<Forecast> steps = new ArrayList<>();
    while (!parse.atEnd()) {
      steps.add(nextStep(parse));
    }
    // "** 3 ideas" starts with a number too.
    boolean isProse =
        head instanceof Head.Search search
            && search.kind() == Head.Kind.CSA
            && !steps.isEmpty()
            && steps.stream().allMatch(Forecast.Other.class::isInstance);
    return isProse ? PROSE : new ShogiLine(head, steps);
  }

  private static Forecast nextStep(Parse<ShogiAnalysisParser> parse) {
    Token first = parse.next();
    int start = first.getStartIndex();
    try {
      return new ForecastVisitor().visit(parse.parser().step());
    } catch (ParseCancellationException badMove) {
      if (parse.next().getStartIndex() == start) {
        parse.skip();
      }
      return Forecast.Other.OTHER;
    }
  }
}
