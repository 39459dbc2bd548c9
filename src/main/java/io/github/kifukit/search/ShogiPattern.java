package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.pattern.Placement;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that a shogi position can show: some pieces on their squares, or all of a position. */
abstract sealed class ShogiPattern extends BoardPattern {
  /** Returns the side from which a position shows the pattern, or null if it does not. */
  abstract @Nullable Color seenFrom(PositionView position, Set<Color> owners);

  /** Whether it has pieces that may be either player's. */
  boolean isOneSided() {
    return false;
  }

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
    Set<Color> owners = isOneSided() ? game.owners : Set.of(Color.values());
    return walk -> {
      Node node = walk.node();
      Color side = seenFrom(walk.shogiPosition(), owners);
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
        move.from().map(ShogiPattern::turned).orElse(null),
        turned(move.to()),
        move.promotes());
  }

  private static Square turned(Square square) {
    return Square.of(10 - square.file(), 10 - square.rank());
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
    @Nullable Color seenFrom(PositionView position, Set<Color> owners) {
      return position.key() == key && position.position().isSameAs(wanted) ? Color.BLACK : null;
    }
  }

  /** Pieces on their squares. Those without a side all belong to one player. */
  static final class Pieces extends ShogiPattern {
    private final List<Placement> pieces;

    Pieces(List<Placement> pieces) {
      this.pieces = pieces;
    }

    @Override
    boolean isOneSided() {
      return pieces.stream().anyMatch(piece -> piece.side() == null);
    }

    @Override
    @Nullable Color seenFrom(PositionView position, Set<Color> owners) {
      return owners.contains(Color.BLACK) && stand(position, Color.BLACK)
          ? Color.BLACK
          : owners.contains(Color.WHITE) && stand(position, Color.WHITE) ? Color.WHITE : null;
    }

    private boolean stand(PositionView position, Color player) {
      for (Placement piece : pieces) {
        Color marked = piece.side();
        Square square =
            marked == null && player == Color.WHITE ? turned(piece.square()) : piece.square();
        Piece wanted = Piece.of(marked == null ? player : marked, piece.type());
        if (!wanted.equals(position.pieceAt(square).orElse(null))) {
          return false;
        }
      }
      return true;
    }
  }
}
