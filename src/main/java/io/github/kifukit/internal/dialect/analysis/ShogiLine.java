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
import org.jspecify.annotations.Nullable;

/**
 * One line of a shogi comment. Its head and first step are parsed at once, and the rest on demand.
 *
 * @param firstStep empty if the line has no steps
 */
record ShogiLine(Head head, List<Forecast> firstStep, String text) {
  private static final Grammar<ShogiAnalysisParser> GRAMMAR =
      new Grammar<>(
          ShogiAnalysisLexer._ATN,
          ShogiAnalysisLexer::new,
          ShogiAnalysisParser::new,
          ShogiAnalysisParser::lines);

  private static final HeadVisitor HEADS = new HeadVisitor();
  private static final ForecastVisitor STEPS = new ForecastVisitor();
  private static final ShogiLine PROSE = new ShogiLine(Head.Words.PROSE, List.of(), "");

  /** Parses a line. One that is no program's is prose. */
  static ShogiLine parse(String text) {
    Parse<ShogiAnalysisParser> parse = GRAMMAR.open(new Characters(text));
    Head head;
    try {
      head = HEADS.visit(parse.parser().head());
    } catch (ParseCancellationException notAnalysis) {
      return PROSE;
    }
    if (parse.atEnd()) {
      return new ShogiLine(head, List.of(), text);
    }
    if (head instanceof Head.Words) {
      return PROSE;
    }
    Forecast first = nextStep(parse);
    // "** 3 ideas" starts with a number too.
    boolean isProse =
        head instanceof Head.Search search
            && search.kind() == Head.Kind.CSA
            && first == Forecast.Other.OTHER
            && hasOnlyWordsLeft(parse);
    return isProse ? PROSE : new ShogiLine(head, List.of(first), text);
  }

  private static boolean hasOnlyWordsLeft(Parse<ShogiAnalysisParser> parse) {
    while (!parse.atEnd()) {
      if (nextStep(parse) != Forecast.Other.OTHER) {
        return false;
      }
    }
    return true;
  }

  boolean hasSteps() {
    return !firstStep.isEmpty();
  }

  List<Forecast> steps() {
    return steps(Integer.MAX_VALUE);
  }

  /** Parses the first steps. */
  List<Forecast> steps(int most) {
    List<Forecast> steps = new ArrayList<>();
    if (hasSteps()) {
      Parse<ShogiAnalysisParser> parse = GRAMMAR.open(new Characters(text));
      parse.parser().head();
      while (!parse.atEnd() && steps.size() < most) {
        steps.add(nextStep(parse));
      }
    }
    return steps;
  }

  /** Returns the count of nodes among the steps. Without its sign, they need not be parsed. */
  @Nullable Long nodeCount() {
    Long nodes = null;
    if (text.indexOf('#', 1) >= 0) {
      for (Forecast step : steps()) {
        if (step instanceof Forecast.NodeCount count) {
          nodes = count.nodes();
        }
      }
    }
    return nodes;
  }

  private static Forecast nextStep(Parse<ShogiAnalysisParser> parse) {
    Token first = parse.next();
    int start = first.getStartIndex();
    try {
      return STEPS.visit(parse.parser().step());
    } catch (ParseCancellationException badMove) {
      if (parse.next().getStartIndex() == start) {
        parse.skip();
      }
      return Forecast.Other.OTHER;
    }
  }
}
