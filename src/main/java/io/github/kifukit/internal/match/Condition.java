package io.github.kifukit.internal.match;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a pattern asks for, on behalf of either player. */
public interface Condition {
  boolean holds(Scene scene, Color player);

  /** Returns the {@link Scene}'s changes after which this may come to hold; 0 if it never will. */
  long awaits(Color player);

  /** Whether it has pieces that may be either player's. */
  default boolean isOneSided() {
    return false;
  }

  /** Returns the first of some conditions that does not hold, or null if all do. */
  static @Nullable Condition firstUnmet(List<Condition> all, Scene scene, Color player) {
    for (int i = 0; i < all.size(); i++) {
      Condition condition = all.get(i);
      if (!condition.holds(scene, player)) {
        return condition;
      }
    }
    return null;
  }

  /** A piece on a square or, without a type, an empty square. */
  record Placement(Whose whose, Square square, @Nullable PieceType type) implements Condition {
    @Override
    public boolean isOneSided() {
      return !whose.isFixed();
    }

    @Override
    public boolean holds(Scene scene, Color player) {
      Piece piece = scene.shogi().pieceAt(whose.square(square, player)).orElse(null);
      return piece == null
          ? type == null
          : piece.type() == type && piece.color() == whose.side(player);
    }

    @Override
    public long awaits(Color player) {
      return Scene.changeOf(whose.square(square, player));
    }
  }

  /** At least so many pieces in hand. */
  record InHand(Whose whose, PieceType type, int least) implements Condition {
    @Override
    public boolean isOneSided() {
      return !whose.isFixed();
    }

    @Override
    public boolean holds(Scene scene, Color player) {
      return scene.shogi().inHand(whose.side(player), type) >= least;
    }

    @Override
    public long awaits(Color player) {
      return Scene.HANDS;
    }
  }

  /** No more than so many moves have been played. */
  record ByMove(int last) implements Condition {
    @Override
    public boolean holds(Scene scene, Color player) {
      return scene.ply() <= last;
    }

    @Override
    public long awaits(Color player) {
      return 0;
    }
  }

  /** Nothing has been captured, or nothing but pawns and bishops. */
  record Calm(boolean allowsPawnsAndBishops) implements Condition {
    @Override
    public boolean holds(Scene scene, Color player) {
      return !(allowsPawnsAndBishops ? scene.hasSeenExchange() : scene.hasSeenCapture());
    }

    @Override
    public long awaits(Color player) {
      return 0;
    }
  }

  /** A formation of that name or family has stood, now or earlier. */
  record HasHad(Whose whose, String name) implements Condition {
    @Override
    public boolean holds(Scene scene, Color player) {
      return scene.hasHad(whose.side(player), name);
    }

    @Override
    public long awaits(Color player) {
      return Scene.NAMES;
    }
  }

  /** The opposite of a condition. */
  record Not(Condition unwanted) implements Condition {
    @Override
    public boolean isOneSided() {
      return unwanted.isOneSided();
    }

    @Override
    public boolean holds(Scene scene, Color player) {
      return !unwanted.holds(scene, player);
    }

    @Override
    public long awaits(Color player) {
      long changes = unwanted.awaits(player);
      return changes == 0 ? Scene.ANY_CHANGE : changes;
    }
  }

  /** At least one of some conditions. */
  record AnyOf(List<Condition> choices, long awaitedByBlack, long awaitedByWhite)
      implements Condition {
    public AnyOf(List<Condition> choices) {
      this(choices, awaitedBy(Color.BLACK, choices), awaitedBy(Color.WHITE, choices));
    }

    @Override
    public boolean isOneSided() {
      return choices.stream().anyMatch(Condition::isOneSided);
    }

    @Override
    public boolean holds(Scene scene, Color player) {
      for (int i = 0; i < choices.size(); i++) {
        if (choices.get(i).holds(scene, player)) {
          return true;
        }
      }
      return false;
    }

    @Override
    public long awaits(Color player) {
      return player == Color.BLACK ? awaitedByBlack : awaitedByWhite;
    }

    private static long awaitedBy(Color player, List<Condition> choices) {
      long changes = 0;
      for (Condition choice : choices) {
        changes |= choice.awaits(player);
      }
      return changes;
    }
  }
}
