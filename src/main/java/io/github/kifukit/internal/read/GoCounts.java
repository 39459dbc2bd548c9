package io.github.kifukit.internal.read;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.AreaScore;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Group;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Node;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Holds a result on points against the board at the end of a game. A record seldom says which
 * stones are dead or how it was counted, so a result is doubted only if no count could give it.
 */
final class GoCounts {
  /** A group whose only territory is smaller than this may be dead. */
  private static final int SAFE_EYE_SPACE = 8;

  private GoCounts() {}

  /** Whether a game was played to the count: it ends with two passes, or with territory marks. */
  static boolean isCounted(Node last) {
    return hasMarks(last) || (isPass(last) && last.parent().filter(GoCounts::isPass).isPresent());
  }

  private static boolean hasMarks(Node node) {
    return !marks(node, Color.BLACK).isEmpty() && !marks(node, Color.WHITE).isEmpty();
  }

  private static List<Point> marks(Node node, Color color) {
    return Values.points(Property.valuesOf(node.properties(), "T" + color.letter()));
  }

  private static boolean isPass(Node node) {
    return node.move().orElse(null) instanceof GoMove move && move.point().isEmpty();
  }

  /** Returns a warning if the side that is said to have won on points is behind on the board. */
  static Optional<String> contradiction(GameInfo info, Node last, GoPositionView board) {
    Color winner =
        info.result()
            .filter(result -> result.kind() == Ending.Kind.SCORE)
            .flatMap(Ending::winner)
            .orElse(null);
    Double komi = info.komi().orElse(null);
    if (winner == null || komi == null) {
      return Optional.empty();
    }
    Set<Point> dead =
        hasMarks(last) ? markedDead(last, board) : maybeDead(winner.opponent(), board);
    return bestLead(winner, komi, board, dead) + info.handicapStones().orElse(0) >= 0
        ? Optional.empty()
        : Optional.of(
            "the result says that "
                + winner
                + " won on points, but on the board "
                + winner.opponent()
                + " is ahead");
  }

  private static Set<Point> markedDead(Node last, GoPositionView board) {
    Set<Point> dead = new HashSet<>();
    for (Color color : Color.values()) {
      marks(last, color.opponent()).stream()
          .filter(point -> board.stoneAt(point).equals(Optional.of(color)))
          .forEach(dead::add);
    }
    return dead;
  }

  /** Returns a side's stones that have neither two eyes nor plenty of room for them. */
  private static Set<Point> maybeDead(Color color, GoPositionView board) {
    List<Set<Point>> territories = board.territories(color);
    Set<Point> dead = new HashSet<>();
    for (Group group : board.groups()) {
      List<Set<Point>> eyes =
          territories.stream()
              .filter(territory -> !Collections.disjoint(territory, group.liberties()))
              .toList();
      boolean lives = eyes.size() > 1 || (eyes.size() == 1 && eyes.get(0).size() >= SAFE_EYE_SPACE);
      if (group.color() == color && !lives) {
        dead.addAll(group.stones());
      }
    }
    return dead;
  }

  /** The better of the counts by area and by territory, with every neutral point the winner's. */
  private static double bestLead(Color winner, double komi, GoPositionView board, Set<Point> dead) {
    AreaScore area = board.areaScore(dead);
    // Counted by territory, each stone that a side has put on the board costs it a point.
    int placed = board.capturedBy(Color.WHITE) - board.capturedBy(Color.BLACK);
    for (Group group : board.groups()) {
      placed += group.color().sign() * group.stones().size();
    }
    int sign = winner.sign();
    return Math.max(sign * area.lead(komi), sign * (area.lead(komi) - placed)) + area.neutral();
  }
}
