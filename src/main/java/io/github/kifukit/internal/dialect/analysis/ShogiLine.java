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
 * One line of a shogi comment. Its head is parsed at once, and each step when it is first needed.
 */
final class ShogiLine {
  private static final Grammar<ShogiAnalysisParser> GRAMMAR =
      new Grammar<>(
          ShogiAnalysisLexer._ATN,
          ShogiAnalysisLexer::new,
          ShogiAnalysisParser::new,
          ShogiAnalysisParser::lines);
  private static final int USUAL_LENGTH = 32;
  private static final HeadVisitor HEADS = new HeadVisitor();
  private static final ForecastVisitor STEPS = new ForecastVisitor();
  private static final ShogiLine PROSE = of(Head.Words.PROSE);

  private final Head head;
  private final boolean hasSteps;
  private final boolean hasNumberSign;
  private List<Forecast> steps = List.of();

  /** Stands behind the steps that have been parsed; null once all are. */
  private @Nullable Parse<ShogiAnalysisParser> rest;

  private ShogiLine(Head head, @Nullable Parse<ShogiAnalysisParser> rest, boolean hasNumberSign) {
    this.head = head;
    this.rest = rest;
    this.hasSteps = rest != null;
    this.hasNumberSign = hasNumberSign;
  }

  /** Returns a line without steps. */
  static ShogiLine of(Head head) {
    return new ShogiLine(head, null, false);
  }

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
      return of(head);
    }
    ShogiLine line = new ShogiLine(head, parse, text.indexOf('#', 1) >= 0);
    return head instanceof Head.Words || line.isNumberAndWords() ? PROSE : line;
  }

  /** "** 3 ideas" starts like a line of CSA. */
  private boolean isNumberAndWords() {
    return head instanceof Head.Search search
        && search.kind() == Head.Kind.CSA
        && steps(1).get(0) == Forecast.Other.OTHER
        && steps().stream().allMatch(Forecast.Other.OTHER::equals);
  }

  Head head() {
    return head;
  }

  boolean hasSteps() {
    return hasSteps;
  }

  List<Forecast> steps() {
    return steps(Integer.MAX_VALUE);
  }

  /** Returns at least the first {@code count} steps, or else all. The list never changes. */
  synchronized List<Forecast> steps(int count) {
    Parse<ShogiAnalysisParser> parse = rest;
    if (parse != null && steps.size() < count) {
      List<Forecast> more = new ArrayList<>(Math.min(count, USUAL_LENGTH));
      more.addAll(steps);
      while (!parse.atEnd() && more.size() < count) {
        more.add(nextStep(parse));
      }
      steps = more;
      rest = parse.atEnd() ? null : parse;
    }
    return steps;
  }

  /** Returns the count of nodes among the steps. Without its sign, they need not be parsed. */
  @Nullable Long nodeCount() {
    Long nodes = null;
    if (hasNumberSign) {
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
