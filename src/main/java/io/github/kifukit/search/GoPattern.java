package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.read.pattern.Diagram;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;

/** A diagram of part of a Go board, or of all of it. */
final class GoPattern extends BoardPattern {
  private final Diagram diagram;

  /** The forms that look different. */
  private final List<Orientation> forms = new ArrayList<>();

  /** The forms that look like the diagram itself. Moves that they exchange are one move. */
  private final List<Orientation> twins = new ArrayList<>();

  private record Scope(BoardSize size, Set<Color> owners) {}

  /** Whether its stones are of one colour, which may be either player's. */
  private final boolean isOneSided;

  private final Map<Scope, GoScanner> scanners = new ConcurrentHashMap<>();

  GoPattern(Diagram diagram, boolean inEitherColor) {
    this.diagram = diagram;
    for (boolean swapsColors : inEitherColor ? List.of(false, true) : List.of(false)) {
      for (Symmetry symmetry : Symmetry.values()) {
        Orientation form = new Orientation(diagram, symmetry, swapsColors);
        if (forms.stream().noneMatch(form::looksLike)) {
          forms.add(form);
        }
        if (form.looksLike(forms.get(0))) {
          twins.add(form);
        }
      }
    }
    isOneSided = inEitherColor && forms.get(0).has(Color.BLACK) != forms.get(0).has(Color.WHITE);
  }

  private GoScanner scanner(Scope scope) {
    return new GoScanner(
        forms.stream()
            .filter(form -> !isOneSided || scope.owners.stream().anyMatch(form::has))
            .toList(),
        scope.size);
  }

  @Override
  Optional<Match> findIn(MainLine game) {
    if (!(game.record.start() instanceof Start.Go go)) {
      return Optional.empty();
    }
    GoScanner scanner = scanners.computeIfAbsent(new Scope(go.size(), game.owners), this::scanner);
    GoScanner.Sighting seen = scanner.fits() ? scanner.scan(game.goChanges()) : null;
    return seen == null
        ? Optional.empty()
        : Optional.of(new Match(seen.ply(), () -> reply(game.record, seen)));
  }

  private Optional<Match.Reply> reply(GameRecord game, GoScanner.Sighting seen) {
    List<Move> moves = game.moves();
    GoScanner.Place place = seen.place();
    for (int ply = seen.ply(); ply < moves.size(); ply++) {
      if (moves.get(ply) instanceof GoMove move) {
        Optional<Point> inside = move.point().flatMap(point -> inside(place, point));
        if (inside.isPresent() || (move.point().isEmpty() && isWholeBoard())) {
          GoMove drawn = folded(place.form().asDrawn(move.color(), inside));
          return Optional.of(new Match.Reply(drawn, move.color(), ply > seen.ply()));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Point> inside(GoScanner.Place place, Point point) {
    int column = point.column() - place.left();
    int row = point.row() - place.top();
    return column < 0 || row < 0
        ? Optional.empty()
        : Optional.of(new Point(column, row)).filter(place.form().size::contains);
  }

  private boolean isWholeBoard() {
    return diagram.top() && diagram.bottom() && diagram.left() && diagram.right();
  }

  /** Of the moves that the diagram's symmetry makes alike, picks black's, upper right by custom. */
  private GoMove folded(GoMove move) {
    return twins.stream()
        .map(twin -> twin.asDrawn(move.color(), move.point()))
        .min(
            Comparator.comparing(GoMove::color)
                .thenComparingInt(
                    alike -> alike.point().map(at -> at.row() - at.column()).orElse(0))
                .thenComparingInt(alike -> -alike.point().map(Point::column).orElse(0)))
        .orElseThrow();
  }

  @Override
  public Optional<String> draw(Map<Point, Character> labels) {
    String edge =
        (diagram.left() ? "+-" : "")
            + "-".repeat(2 * diagram.width() - 1)
            + (diagram.right() ? "-+" : "")
            + "\n";
    StringBuilder text = new StringBuilder(diagram.top() ? edge : "");
    for (int row = 0; row < diagram.height(); row++) {
      StringJoiner line =
          new StringJoiner(" ", diagram.left() ? "| " : "", diagram.right() ? " |\n" : "\n");
      for (int column = 0; column < diagram.width(); column++) {
        char sign = diagram.rows().get(row).charAt(column);
        line.add(String.valueOf(labels.getOrDefault(new Point(column, row), sign)));
      }
      text.append(line);
    }
    return Optional.of(text.append(diagram.bottom() ? edge : "").toString());
  }
}
