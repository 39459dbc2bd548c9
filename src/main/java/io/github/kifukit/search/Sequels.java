package io.github.kifukit.search;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.internal.read.pattern.Diagram;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Outcomes;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one game played inside a diagram, at each place where the diagram stood. */
final class Sequels {
  /**
   * What a node of the main line did.
   *
   * @param changed the stones that it captured, or all points that it changed if it has set-up
   */
  private record Event(Optional<GoMove> move, List<Point> changed, boolean isSetup) {}

  /** Places with the same stones against the same edges are one shape, seen in two ways. */
  private record Shape(Set<Point> stones, List<Boolean> edges) {}

  private record Sighting(int nextEvent, List<GoScanner.Place> places) {}

  /** The events inside a place, on the diagram's board; the first of them came after a delay. */
  private record Sequel(List<Event> events, int delay, boolean swapsColors) {}

  private final Diagram diagram;
  private final List<Orientation> twins;
  private final GameRecord game;
  private final int depth;
  private final List<Event> events = new ArrayList<>();

  Sequels(Diagram diagram, List<Orientation> twins, GameRecord game, int depth) {
    this.diagram = diagram;
    this.twins = twins;
    this.game = game;
    this.depth = depth;
  }

  List<GameRecord> find(GoScanner scanner, int lastPly) {
    Map<Shape, Sighting> sightings = new LinkedHashMap<>();
    GoScanner.Follower board = scanner.new Follower();
    for (Walk walk = game.walk(); walk.step() && walk.isEntering(); ) {
      events.add(event(walk));
      for (GoScanner.Place place :
          walk.ply() > lastPly ? List.<GoScanner.Place>of() : board.enter(walk)) {
        Sighting first =
            sightings.computeIfAbsent(
                shape(place, walk.goPosition().size()),
                unused -> new Sighting(events.size(), new ArrayList<>()));
        if (first.nextEvent == events.size()) {
          first.places.add(place);
        }
      }
    }
    return sightings.values().stream().map(this::customary).map(this::record).toList();
  }

  private static Event event(Walk walk) {
    boolean isSetup = Stones.hasSetup(walk.node().properties());
    List<Point> changed = new ArrayList<>();
    walk.goPosition()
        .forEachChange(
            (column, row, length, stone) -> {
              for (int i = 0; i < length && (isSetup || stone == null); i++) {
                changed.add(new Point(column + i, row));
              }
            });
    return new Event(walk.node().goMove(), changed, isSetup);
  }

  private static Shape shape(GoScanner.Place place, BoardSize board) {
    BoardSize size = place.form().size;
    Set<Point> stones = new HashSet<>();
    for (int row = 0; row < size.rows(); row++) {
      for (int column = 0; column < size.columns(); column++) {
        int wanted = place.form().wantedAt(column, row);
        if (wanted != Orientation.EMPTY && wanted != Orientation.ANYTHING) {
          stones.add(new Point(place.left() + column, place.top() + row));
        }
      }
    }
    return new Shape(
        stones,
        List.of(
            place.left() == 0,
            place.top() == 0,
            place.left() + size.columns() == board.columns(),
            place.top() + size.rows() == board.rows()));
  }

  /** Every game picks among the ways to see a shape by the same rule, so that like lines meet. */
  private Sequel customary(Sighting seen) {
    return seen.places.stream()
        .flatMap(place -> twins.stream().map(twin -> follow(seen.nextEvent, place, twin)))
        .min(
            Comparator.comparingInt(Sequel::delay)
                .thenComparing(
                    Sequels::moves, (one, other) -> Arrays.compare(one, other, GoPattern.CUSTOM)))
        .orElseThrow();
  }

  private static GoMove[] moves(Sequel sequel) {
    return sequel.events.stream().flatMap(event -> event.move.stream()).toArray(GoMove[]::new);
  }

  private Sequel follow(int first, GoScanner.Place place, Orientation twin) {
    boolean swapsColors = place.form().swapsColors != twin.swapsColors;
    Function<Point, Optional<Point>> drawn =
        point ->
            place.inside(point).map(place.form()::asDrawn).map(twin::asDrawn).map(diagram::onBoard);
    List<Event> inside = new ArrayList<>();
    int delay = Integer.MAX_VALUE;
    for (int next = first, moves = 0; next < events.size() && moves < depth; next++) {
      Event event = events.get(next);
      List<Point> changed = new ArrayList<>();
      event.changed.forEach(point -> drawn.apply(point).ifPresent(changed::add));
      if (event.isSetup && !changed.isEmpty()) {
        break;
      }
      Optional<GoMove> move =
          event.move.flatMap(
              played ->
                  played
                      .point()
                      .flatMap(drawn)
                      .map(
                          point ->
                              GoMove.of(
                                  swapsColors ? played.color().opponent() : played.color(),
                                  point)));
      if (move.isPresent() || !changed.isEmpty()) {
        inside.add(new Event(move, changed, false));
        delay = Math.min(delay, next - first);
        moves += move.isPresent() ? 1 : 0;
      }
    }
    return new Sequel(inside, delay, swapsColors);
  }

  private GameRecord record(Sequel sequel) {
    TreeBuilder tree = TreeBuilder.of(new Start.Go(diagram.board()), SgfDialect.DIALECT);
    tree.properties(
        tree.node(),
        Stream.of(
                property("AB", diagram.pointsWith('X')),
                property("AW", diagram.pointsWith('O')),
                Stream.of(Property.of("VW", diagram.area().toString())))
            .flatMap(Function.identity())
            .toList());
    GoBoard board = diagram.setUp();
    boolean hasMoved = false;
    for (Event event : sequel.events) {
      GoMove move = event.move.orElse(null);
      if (move != null && hasMoved) {
        tenuki(move, board, tree);
      }
      removeCapturedFromOutside(event, board, tree);
      if (move != null) {
        play(move, board, tree);
        hasMoved = true;
      }
    }
    Outcomes outcome = sequel.swapsColors ? Outcomes.of(game).swapped() : Outcomes.of(game);
    String result =
        outcome.blackWins() > 0
            ? "B+"
            : outcome.whiteWins() > 0 ? "W+" : outcome.draws() > 0 ? "0" : "?";
    return tree.build(List.of(new Header(Field.RESULT, "RE", result)));
  }

  /** A pass stands for the opponent's move elsewhere, and two for a ko threat and its answer. */
  private static void tenuki(GoMove move, GoBoard board, TreeBuilder tree) {
    if (board.sideToMove() == move.color() && board.ko().equals(move.point())) {
      play(GoMove.pass(move.color()), board, tree);
    }
    if (board.sideToMove() != move.color()) {
      play(GoMove.pass(move.color().opponent()), board, tree);
    }
  }

  /**
   * The diagram's board lacks the stones around it, and so would not capture all that the game did.
   */
  private static void removeCapturedFromOutside(Event event, GoBoard board, TreeBuilder tree) {
    board.checkpoint();
    event.move.ifPresent(board::play);
    List<Point> left =
        event.changed.stream().filter(point -> board.stoneAt(point).isPresent()).toList();
    board.undo();
    if (!left.isEmpty()) {
      left.forEach(point -> board.clear(new Rectangle(point, point)));
      tree.properties(tree.addEmpty(), property("AE", left).toList());
    }
  }

  private static void play(GoMove move, GoBoard board, TreeBuilder tree) {
    board.play(move);
    tree.add(move);
  }

  private static Stream<Property> property(String id, List<Point> points) {
    return points.isEmpty()
        ? Stream.empty()
        : Stream.of(new Property(id, points.stream().map(Point::toString).sorted().toList()));
  }
}
