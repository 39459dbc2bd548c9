package io.github.kifukit.edit;

import static java.util.stream.Collectors.partitioningBy;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.Scope;
import io.github.kifukit.internal.property.PointEdits;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Dialect;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.record.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Copies a game of Go, or another game that is not shogi, into a record that keeps to FF[4]. */
final class SgfCleaning {
  /** A node of the copy, and whether it or one above it has game information. */
  private record Level(Node copy, boolean hasInfo) {}

  private final GameRecord game;
  private final Dialect dialect;
  private final @Nullable BoardSize size;
  private final TreeBuilder tree;
  private final Walk walk;
  private final Deque<Level> path = new ArrayDeque<>();
  private final boolean rootHasInfo;
  private final boolean hasViewsByCorners;

  private SgfCleaning(GameRecord game) {
    this.game = game;
    dialect = game.info().dialect();
    size = game.start() instanceof Start.Go go ? go.size() : null;
    tree = TreeBuilder.of(game.start(), SgfDialect.DIALECT);
    walk = game.walk();
    rootHasInfo =
        game.info().headers().stream()
            .anyMatch(header -> SgfProperties.is(StandardHeaders.idOf(header), Scope.GAME_INFO));
    hasViewsByCorners = dialect.hasViewsByCorners(game.info());
  }

  static GameRecord apply(GameRecord game) {
    return new SgfCleaning(game).copy();
  }

  private GameRecord copy() {
    Leftovers ofRoot = new Leftovers();
    List<Header> headers = new ArrayList<>(StandardHeaders.of(infoOf(rootHeaders()), ofRoot));
    if (headers.stream().noneMatch(header -> header.key().equals("FF"))) {
      headers.add(0, new Header(Field.FILE, "FF", "4"));
    }
    // Sekiyou's NE becomes the root's PL.
    if (game.info().firstPlayer().isPresent()) {
      headers.removeIf(header -> header.field() == Field.FIRST_PLAYER);
    }
    copyNode(walk.next(), rootHasInfo, ofRoot);
    while (walk.step() && walk.depth() > 0) {
      if (walk.isEntering()) {
        copyNode(walk.node(), path.getFirst().hasInfo, new Leftovers());
      } else {
        path.pop();
        tree.goTo(path.getFirst().copy);
      }
    }
    return tree.build(headers);
  }

  /** A line has its game information in one node, so the root gathers that of the main line. */
  private List<Header> rootHeaders() {
    List<Header> headers = new ArrayList<>(game.info().headers());
    if (rootHasInfo) {
      game.mainLine().forEach(node -> headers.addAll(gameInfo(node)));
    }
    return headers;
  }

  private static List<Header> gameInfo(Node node) {
    List<Header> headers = new ArrayList<>(0);
    for (Property property : node.properties()) {
      if (isGameInfo(property)) {
        Field field = SgfHeaders.KEYS.fieldOf(property.id());
        property.values().forEach(value -> headers.add(new Header(field, property.id(), value)));
      }
    }
    return headers;
  }

  /** Outside the root, ID is Sekiyou's number for a move. */
  private static boolean isGameInfo(Property property) {
    return SgfProperties.is(property.id(), Scope.GAME_INFO) && !property.id().equals("ID");
  }

  private GameInfo infoOf(List<Header> headers) {
    return TreeBuilder.of(game.start(), dialect).build(headers).info();
  }

  private void copyNode(Node node, boolean hasInfoAbove, Leftovers leftovers) {
    Move move = node.move().flatMap(written -> standardMove(written, leftovers)).orElse(null);
    List<Property> properties = new ArrayList<>();
    List<Header> info = gameInfo(node);
    if (!hasInfoAbove && !info.isEmpty()) {
      StandardHeaders.of(infoOf(info), leftovers)
          .forEach(header -> properties.add(Property.of(header.key(), header.value())));
    } else if (!(rootHasInfo && walk.isOnMainLine())) {
      info.forEach(header -> leftovers.add(header.key(), header.value()));
    }
    if (node.isAnnotated() || walk.depth() == 0) {
      properties.addAll(
          StandardProperties.of(modernProperties(node, leftovers), size, move != null, leftovers));
    }
    Node copy = addNode(move, properties, leftovers, node);
    node.time().ifPresent(time -> tree.time(copy, time.toMillis()));
    if (move != null) {
      node.evaluation().ifPresent(value -> tree.evaluation(copy, value));
    }
    tree.bookmarks(copy, node.bookmarks());
    path.push(new Level(copy, hasInfoAbove || !info.isEmpty()));
  }

  /** Set-up and a move never share a node, and the root has no move. */
  private Node addNode(
      @Nullable Move move, List<Property> properties, Leftovers leftovers, Node original) {
    boolean isRoot = walk.depth() == 0;
    boolean hasMovePart = move != null || properties.stream().anyMatch(in(Scope.MOVE));
    boolean splits =
        hasMovePart && ((isRoot && move != null) || properties.stream().anyMatch(in(Scope.SETUP)));
    List<Property> rest = properties;
    if (splits) {
      Map<Boolean, List<Property>> parts =
          properties.stream().collect(partitioningBy(in(Scope.SETUP)));
      tree.properties(isRoot ? tree.node() : tree.addEmpty(), parts.getOrDefault(true, List.of()));
      rest = parts.getOrDefault(false, List.of());
    }
    Node copy = move != null ? tree.add(move) : isRoot && !splits ? tree.node() : tree.addEmpty();
    tree.properties(copy, rest);
    leftovers.after(original.comment()).ifPresent(comment -> tree.comment(copy, comment));
    return copy;
  }

  private static Predicate<Property> in(Scope scope) {
    return property -> SgfProperties.is(property.id(), scope);
  }

  /** Some programs name points as players do, such as B[Q16]. */
  private Optional<Move> standardMove(Move move, Leftovers leftovers) {
    if (size == null) {
      return Optional.of(move);
    }
    String written;
    if (move instanceof GoMove go) {
      Point point = go.point().orElse(null);
      if (point == null || size.contains(point)) {
        return Optional.of(move);
      }
      written = point.toString();
    } else {
      written = ((PlainMove) move).value();
    }
    Optional<Point> named = size.pointNamed(written.strip());
    if (named.isEmpty()) {
      leftovers.add(move.color().letter(), written);
    }
    return named.map(point -> GoMove.of(move.color(), point));
  }

  /** Returns the properties beside move and game information, with old ids replaced. */
  private List<Property> modernProperties(Node node, Leftovers leftovers) {
    List<Property> properties = new ArrayList<>();
    for (Property property : node.properties()) {
      if (property.id().equals("B") || property.id().equals("W")) {
        boolean isPlayed =
            node.move().filter(move -> move.color().letter().equals(property.id())).isPresent();
        property.values().stream()
            .skip(isPlayed ? 1 : 0)
            .forEach(value -> leftovers.add(property.id(), value.isBlank() ? "pass" : value));
      } else if (property.id().equals("RN")
          && Property.valuesOf(node.properties(), "N").isEmpty()) {
        properties.add(new Property("N", property.values())); // Cyberoro's name of a diagram
      } else if (!isGameInfo(property)) {
        properties.add(property);
      }
    }
    if (walk.depth() == 0 && Property.valuesOf(properties, "PL").isEmpty()) {
      game.info().firstPlayer().ifPresent(side -> properties.add(Property.of("PL", side.letter())));
    }
    return size == null
        ? properties
        : PointEdits.withoutOldMarkup(properties, walk.goPosition(), hasViewsByCorners);
  }
}
