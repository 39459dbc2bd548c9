package io.github.kifukit.book;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Where a game starts. It is equal for games that fit into one tree.
 *
 * @param game the kind of game
 * @param position the key of the first position, in Go over all symmetries; else its set-up
 */
record Origin(String game, String position) {
  static Origin of(GameRecord game) {
    if (game.start() instanceof Start.Shogi shogi) {
      return new Origin("shogi", Long.toHexString(shogi.position().key()));
    } else if (game.start() instanceof Start.Go go) {
      return new Origin("Go", Long.toHexString(goBoard(game, go.size()).symmetricKey()));
    }
    return new Origin(
        game.start().toString(),
        game.info().underKey("SZ").orElse("") + Stones.spelled(setup(game)));
  }

  /**
   * Returns the nodes that set up the start. Some files have it below the root, and Fox has a node
   * for each stone. A node that changes those stones, or has a comment, is a diagram of its own.
   */
  static List<Node> nodes(GameRecord game) {
    List<Node> nodes = new ArrayList<>();
    Set<Point> taken = new HashSet<>();
    for (Node node = game.root(); node.move().isEmpty(); node = node.child(0)) {
      if (Stones.hasSetup(node.properties())) {
        Set<Point> points = points(node.properties());
        if (!nodes.isEmpty()
            && (node.comment().isPresent() || !Collections.disjoint(taken, points))) {
          break;
        }
        nodes.add(node);
        taken.addAll(points);
      }
      if (node.childCount() != 1) {
        break;
      }
    }
    return nodes.isEmpty() ? List.of(game.root()) : nodes;
  }

  /** Returns the properties that set up the start, among which an id may stand several times. */
  static List<Property> setup(GameRecord game) {
    return nodes(game).stream()
        .flatMap(node -> node.properties().stream())
        .filter(Stones::isSetup)
        .toList();
  }

  /** Returns the properties that make one game's start into another's. */
  static List<Property> change(GameRecord from, GameRecord to) {
    List<Property> change = new ArrayList<>(setup(to));
    Set<Point> gone = points(setup(from));
    gone.removeAll(points(change));
    if (!gone.isEmpty()) {
      change.add(new Property("AE", gone.stream().map(Point::toString).toList()));
    }
    return change;
  }

  private static Set<Point> points(List<Property> properties) {
    Set<Point> points = new LinkedHashSet<>();
    properties.stream()
        .filter(Stones::isSetup)
        .forEach(property -> points.addAll(Values.points(property.values())));
    return points;
  }

  /** Returns the board before any move, even one in the root. */
  static GoBoard goBoard(GameRecord game, BoardSize size) {
    GoBoard board = new GoBoard(size, GoRules.JAPANESE);
    Stones.apply(setup(game), board);
    return board;
  }
}
