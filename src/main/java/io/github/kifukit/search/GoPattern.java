package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.read.pattern.Diagram;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A diagram of part of a Go board, or of all of it. */
final class GoPattern extends BoardPattern {
  /** Of moves that are alike, black's comes first, and then that in the upper right. */
  static final Comparator<GoMove> CUSTOM =
      Comparator.comparing(GoMove::color)
          .thenComparingInt(alike -> alike.point().map(at -> at.row() - at.column()).orElse(0))
          .thenComparingInt(alike -> -alike.point().map(Point::column).orElse(0));

  private final Diagram diagram;
  private final boolean inEitherColor;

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
    this.inEitherColor = inEitherColor;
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
    GoScanner scanner = scanner(game, go);
    GoScanner.Sighting seen = scanner.fits() ? scanner.scan(game.goChanges()) : null;
    if (seen == null) {
      return Optional.empty();
    }
    int depth = seen.depth() - (GoChanges.startsBeforeRoot(game.record) ? 1 : 0);
    Supplier<Node> node = () -> game.record.mainLine().get(Math.max(0, depth));
    return Optional.of(
        new Match(
            seen.ply(),
            node,
            () -> reply(depth < 0 ? Optional.of(node.get()) : node.get().next(), seen.place())));
  }

  private GoScanner scanner(MainLine game, Start.Go go) {
    return scanners.computeIfAbsent(new Scope(go.size(), game.owners), this::scanner);
  }

  @Override
  Watcher watch(MainLine game) {
    if (!(game.record.start() instanceof Start.Go go)) {
      return walk -> Optional.empty();
    }
    GoScanner.Follower board = scanner(game, go).new Follower();
    return new Watcher() {
      @Override
      public Optional<Match> enter(Walk walk) {
        Node node = walk.node();
        List<GoScanner.Place> places = board.enter(walk);
        if (walk.depth() == 0 && GoChanges.startsBeforeRoot(game.record)) {
          return findIn(game).filter(match -> match.node() == node);
        }
        return places.isEmpty()
            ? Optional.empty()
            : Optional.of(
                new Match(walk.ply(), () -> node, () -> reply(node.next(), places.get(0))));
      }

      @Override
      public void leave() {
        board.leave();
      }
    };
  }

  @Override
  public boolean isDiagram() {
    return inEitherColor;
  }

  /** See {@link Query#sequels}. */
  List<GameRecord> sequels(MainLine game, int lastPly, int depth) {
    return game.record.start() instanceof Start.Go go
        ? new Sequels(diagram, twins, game.record, depth).find(scanner(game, go), lastPly)
        : List.of();
  }

  private Optional<Match.Reply> reply(Optional<Node> first, GoScanner.Place place) {
    boolean isLater = false;
    for (Optional<Node> node = first; node.isPresent(); node = node.get().next()) {
      GoMove move = node.get().goMove().orElse(null);
      if (move != null) {
        Optional<Point> inside = move.point().flatMap(place::inside);
        if (inside.isPresent() || (move.point().isEmpty() && isWholeBoard())) {
          GoMove drawn = folded(place.form().asDrawn(move.color(), inside));
          return Optional.of(new Match.Reply(drawn, move.color(), isLater));
        }
        isLater = true;
      }
    }
    return Optional.empty();
  }

  private boolean isWholeBoard() {
    return diagram.top() && diagram.bottom() && diagram.left() && diagram.right();
  }

  /** Of the moves that the diagram's symmetry makes alike, picks the customary one. */
  private GoMove folded(GoMove move) {
    return twins.stream()
        .map(twin -> twin.asDrawn(move.color(), move.point()))
        .min(CUSTOM)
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
