package io.github.kifukit.internal.read.pattern;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.syntax.GoPatternLexer;
import io.github.kifukit.syntax.GoPatternParser;
import io.github.kifukit.syntax.GoPatternParserBaseVisitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Reads a Go diagram. */
public final class GoPatternReader {
  private static final Grammar<GoPatternParser> GRAMMAR =
      new Grammar<>(
          GoPatternLexer._ATN, GoPatternLexer::new, GoPatternParser::new, GoPatternParser::diagram);

  private static final String ADVICE =
      "a diagram has X, O, . or , for empty, ? for anything, digits for moves, and + - | for the board's edge";

  private sealed interface DiagramLine {}

  private record Title(Token first) implements DiagramLine {}

  private record Edge(Token first) implements DiagramLine {}

  private record Row(Token first, String points, boolean left, boolean right)
      implements DiagramLine {}

  private static final class Lines extends GoPatternParserBaseVisitor<DiagramLine> {
    @Override
    public DiagramLine visitTitle(GoPatternParser.TitleContext title) {
      return new Title(title.getStart());
    }

    @Override
    public DiagramLine visitEdge(GoPatternParser.EdgeContext edge) {
      return new Edge(edge.getStart());
    }

    @Override
    public DiagramLine visitRow(GoPatternParser.RowContext row) {
      String points = row.point().stream().map(point -> sign(point.getStart())).collect(joining());
      return new Row(row.getStart(), points, row.left != null, row.right != null);
    }

    private static String sign(Token point) {
      return switch (point.getType()) {
        case GoPatternLexer.BLACK -> "X";
        case GoPatternLexer.WHITE -> "O";
        case GoPatternLexer.EMPTY -> ".";
        default -> point.getText();
      };
    }
  }

  private final Source text;
  private final List<Row> rows = new ArrayList<>();
  private final Set<Character> moves = new HashSet<>();
  private Color firstPlayer = Color.BLACK;
  private boolean top;
  private boolean bottom;

  private GoPatternReader(Source text) {
    this.text = text;
  }

  /** Returns the diagram, or throws a {@link ReadException} for its first mistake. */
  public static Diagram read(Source text) {
    Parse<GoPatternParser> parse = GRAMMAR.open(text);
    Token first = parse.next();
    GoPatternReader reader = new GoPatternReader(text);
    try {
      Lines visitor = new Lines();
      parse.parser().diagram().line().forEach(line -> reader.add(visitor.visit(line)));
    } catch (ParseCancellationException mistake) {
      String found =
          parse.atEndOr(GoPatternLexer.ROW_END)
              ? "the row has no points"
              : "cannot read " + Terminal.quote(parse.next().getText()) + " here";
      throw text.mistake(parse.next(), found + "; " + ADVICE);
    }
    return reader.finish(first);
  }

  private void add(DiagramLine line) {
    if (line instanceof Row row) {
      checkRow(row);
      rows.add(row);
    } else if (line instanceof Edge edge) {
      require(rows.isEmpty() ? !top : !bottom, edge.first, "this edge is drawn twice");
      top |= rows.isEmpty();
      bottom = !rows.isEmpty();
    } else if (line instanceof Title title) {
      require(rows.isEmpty() && !top, title.first, "a title stands above the diagram; " + ADVICE);
      firstPlayer = title.first.getText().startsWith("$$W") ? Color.WHITE : firstPlayer;
    }
  }

  private void checkRow(Row row) {
    Row first = rows.isEmpty() ? row : rows.get(0);
    int length = row.points.length();
    require(!bottom, row.first, "this row lies below the bottom edge");
    require(
        length == first.points.length(),
        row.first,
        "this row has " + length + " points, and the first has " + first.points.length());
    require(
        row.left == first.left && row.right == first.right,
        row.first,
        "the edge | must stand beside every row or beside none");
    require(
        length <= Point.MAX_LINES && rows.size() < Point.MAX_LINES,
        row.first,
        "no board has more than " + Point.MAX_LINES + " lines");
    for (char sign : row.points.toCharArray()) {
      require(
          !Character.isDigit(sign) || moves.add(sign),
          row.first,
          "the move " + sign + " is drawn twice");
    }
  }

  private Diagram finish(Token first) {
    List<String> points = rows.stream().map(Row::points).toList();
    require(
        !String.join("", points).replace("?", "").isEmpty(),
        first,
        "the pattern asks for no stone and no empty point; " + ADVICE);
    return new Diagram(points, top, bottom, rows.get(0).left, rows.get(0).right)
        .played(firstPlayer);
  }

  private void require(boolean holds, Token place, String message) {
    if (!holds) {
      throw text.mistake(place, message);
    }
  }
}
