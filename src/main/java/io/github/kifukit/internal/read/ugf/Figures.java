package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.internal.read.LineByLine.ParsedLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.TreeBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds the section [Figure] of a commented game: texts on its moves, and diagrams. A diagram lists
 * the stones of a position and then moves, and becomes a variation from where the game reached that
 * position.
 */
final class Figures {
  private final Board board;
  private final Notes notes;
  private final Problems problems;

  /** The first node of the main line with each position, by its key. Filled on first need. */
  private final Map<Long, Node> positions = new HashMap<>();

  private UgfLine.@Nullable FigureStart figure;
  private int figureOffset;
  private final Map<Point, Color> stones = new LinkedHashMap<>();

  /** The last node of the open diagram, once it has one. */
  private @Nullable Node end;

  Figures(Board board, Notes notes, Problems problems) {
    this.board = board;
    this.notes = notes;
    this.problems = problems;
  }

  void read(List<ParsedLine<UgfLine>> lines) {
    Node commented = null;
    for (ParsedLine<UgfLine> line : lines) {
      UgfLine item = line.value();
      if (item instanceof UgfLine.TextStart start) {
        commented = nodeFor(start).orElse(null);
      } else if (item == UgfLine.Mark.TEXT_END) {
        commented = null;
      } else if (item instanceof UgfLine.FigureStart || item == UgfLine.Mark.FIGURE_END) {
        closeFigure();
        commented = null;
        figure = item instanceof UgfLine.FigureStart start ? start : null;
        figureOffset = line.start();
      } else if (commented != null) {
        notes.addLine(commented, line);
      } else if (figure != null && item instanceof UgfLine.Stone stone) {
        add(line.start(), stone);
      } else if (item == UgfLine.Mark.MALFORMED) {
        problems.error(Kind.UNREADABLE, line.start(), "cannot read this line; " + UgfLine.ADVICE);
      } else if (item != UgfLine.Mark.BLANK) {
        problems.skip(line.start(), "skipped a line that belongs to no move and no figure");
      }
    }
    closeFigure();
  }

  private Optional<Node> nodeFor(UgfLine.TextStart start) {
    if (figure != null) {
      return Optional.of(end != null ? end : open(null, 0));
    }
    return Optional.ofNullable(start.move()).flatMap(board.game()::nodeOf);
  }

  private void add(int offset, UgfLine.Stone stone) {
    GoMove move = board.moveOf(stone, Color.BLACK);
    if (end != null && stone.number() > 0) {
      end = board.game().transcript().play(offset, move);
    } else if (stone.number() > 0) {
      open(move, offset);
    } else if (end == null && move.point().isPresent()) {
      stones.put(move.point().get(), move.color());
    } else {
      problems.skip(offset, "skipped a stone that is off the board or follows the figure's moves");
    }
  }

  /** Starts the variation, with its first move if it has one, and returns its last node. */
  private Node open(@Nullable GoMove move, int offset) {
    Node reached = positions().get(boardWith(stones).key());
    TreeBuilder tree = board.branchAt(reached != null ? reached : board.game().root());
    if (reached == null) {
      tree.properties(problems.spans().at(figureOffset, tree.addEmpty()), setUp());
    }
    Node first =
        move != null
            ? board.game().transcript().play(offset, move)
            : reached == null ? tree.node() : problems.spans().at(figureOffset, tree.addEmpty());
    if (figure != null && !figure.title().isEmpty()) {
      board.game().comment(first, figure.title());
    }
    end = first;
    return first;
  }

  private void closeFigure() {
    if (figure != null && end == null && !stones.isEmpty()) {
      open(null, 0);
    }
    stones.clear();
    end = null;
  }

  /** Returns the properties that turn the position before move 1 into the diagram's. */
  private List<Property> setUp() {
    Map<String, List<String>> points = new LinkedHashMap<>();
    BiConsumer<String, Point> add =
        (id, point) -> points.computeIfAbsent(id, key -> new ArrayList<>()).add(point.toString());
    board.firstStones().keySet().stream()
        .filter(point -> !stones.containsKey(point))
        .forEach(point -> add.accept("AE", point));
    stones.forEach((point, color) -> add.accept("A" + color.letter(), point));
    return points.entrySet().stream()
        .map(each -> new Property(each.getKey(), each.getValue()))
        .toList();
  }

  private Map<Long, Node> positions() {
    if (positions.isEmpty()) {
      GoBoard replay = boardWith(board.firstStones());
      for (int move = 0; move <= board.game().length(); move++) {
        Node node = board.game().nodeOf(move).orElseThrow();
        node.move().ifPresent(played -> replay.play((GoMove) played));
        positions.putIfAbsent(replay.key(), node);
      }
    }
    return positions;
  }

  private GoBoard boardWith(Map<Point, Color> standing) {
    GoBoard position = new GoBoard(board.game().size(), GoRules.JAPANESE);
    standing.forEach((point, color) -> position.put(new Rectangle(point, point), color));
    return position;
  }
}
