package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.match.Condition;
import io.github.kifukit.internal.match.Scene;
import io.github.kifukit.internal.match.Whose;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that a shogi position can show: some pieces on their squares, or all of a position. */
abstract sealed class ShogiPattern extends BoardPattern {
  /** Returns the side from which a position shows the pattern, or null if it does not. */
  abstract @Nullable Color seenFrom(Scene scene, Set<Color> owners);

  @Override
  final Optional<Match> findIn(MainLine game) {
    if (!(game.record.start() instanceof Start.Shogi)) {
      return Optional.empty();
    }
    Watcher watcher = watch(game);
    Walk walk = game.record.walk();
    while (true) {
      Node node = walk.next();
      Optional<Match> match = watcher.enter(walk);
      if (match.isPresent() || node.childCount() == 0) {
        return match;
      }
    }
  }

  @Override
  final Watcher watch(MainLine game) {
    if (!(game.record.start() instanceof Start.Shogi)) {
      return walk -> Optional.empty();
    }

    Scene scene = new Scene();
    return walk -> {
      Node node = walk.node();
      scene.follow(walk);
      Color side = seenFrom(scene, game.owners);
      return side == null
          ? Optional.empty()
          : Optional.of(new Match(walk.ply(), () -> node, () -> reply(node, side)));
    };
  }

  private static Optional<Match.Reply> reply(Node node, Color side) {
    return node.next()
        .flatMap(Node::shogiMove)
        .map(
            move ->
                new Match.Reply(side == Color.BLACK ? move : turned(move), move.color(), false));
  }

  private static ShogiMove turned(ShogiMove move) {
    return new ShogiMove(
        Piece.of(move.color().opponent(), move.piece().type()),
        move.from().map(Whose::turned).orElse(null),
        Whose.turned(move.to()),
        move.promotes());
  }

  /** The board, the hands and the side to move. */
  static final class Whole extends ShogiPattern {
    private final Position wanted;
    private final long key;

    Whole(Position wanted) {
      this.wanted = wanted;
      this.key = wanted.key();
    }

    @Override
    @Nullable Color seenFrom(Scene scene, Set<Color> owners) {
      PositionView position = scene.shogi();
      return position.key() == key && position.position().isSameAs(wanted) ? Color.BLACK : null;
    }
  }

  /** Pieces on their squares. Those without a side all belong to one player. */
  static final class Pieces extends ShogiPattern {
    private final List<Condition> conditions;
    private final boolean isOneSided;

    Pieces(List<Condition> conditions) {
      this.conditions = conditions;
      isOneSided = conditions.stream().anyMatch(Condition::isOneSided);
    }

    @Override
    @Nullable Color seenFrom(Scene scene, Set<Color> owners) {
      return stand(scene, Color.BLACK, owners)
          ? Color.BLACK
          : stand(scene, Color.WHITE, owners) ? Color.WHITE : null;
    }

    private boolean stand(Scene scene, Color player, Set<Color> owners) {
      return (!isOneSided || owners.contains(player))
          && Condition.firstUnmet(conditions, scene, player) == null;
    }
  }
}
