package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import io.github.kifukit.shogi.Wording.Action;
import io.github.kifukit.shogi.Wording.Motion;
import io.github.kifukit.shogi.Wording.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells apart the pieces of one kind that reach the same square, in both directions. */
final class Rivals {
  private Rivals() {}

  static @Nullable Wording describe(PositionView position, ShogiMove move) {
    Square from = move.from;
    Square to = move.to();
    PieceType type = move.piece().type();
    List<Square> origins = position.originsOf(move.piece(), to);
    if (from == null) {
      return new Wording(to, type, null, null, origins.isEmpty() ? null : Action.DROP);
    }
    Action action = move.promotes() ? Action.PROMOTE : move.mayPromote() ? Action.DECLINE : null;
    Wording bare = new Wording(to, type, null, null, action);
    return isOnly(from, origins) && !readsAsDrop(position, bare, move)
        ? bare
        : singleOut(position, move, from, origins, bare);
  }

  /** Adds to a move's bare words until they fit none of the other origins. */
  private static @Nullable Wording singleOut(
      PositionView position, ShogiMove move, Square from, List<Square> origins, Wording bare) {
    Square to = move.to();
    PieceType type = bare.type();
    Action action = bare.action;
    Motion motion = motion(move.color(), from, to);
    Side side = side(move, from, origins);
    for (Wording wording :
        new Wording[] {
          new Wording(to, type, null, motion, action),
          new Wording(to, type, side, null, action),
          new Wording(to, type, side, motion, action)
        }) {
      if (isOnly(from, fitting(origins, wording, move.color()))) {
        return wording;
      }
    }
    // Only a set with extra pieces gets here: the words may still do where the rivals are pinned.
    return legalAmong(position, origins, bare).equals(List.of(move)) ? bare : null;
  }

  private static boolean isOnly(Square square, List<Square> squares) {
    return squares.size() == 1 && squares.get(0) == square;
  }

  static ShogiMove resolve(PositionView position, Wording wording) {
    Color mover = position.sideToMove();
    Piece piece = Piece.of(mover, wording.type());
    if (wording.action == Action.DROP) {
      return ShogiMove.drop(piece, wording.to());
    }
    List<Square> origins = fitting(position.originsOf(piece, wording.to()), wording, mover);
    if (origins.isEmpty()) {
      if (mayBeDrop(position, wording)) {
        return ShogiMove.drop(piece, wording.to());
      }
      throw new IllegalArgumentException(
          Notation.mark(mover) + wording + " fits no " + piece + " on the board or in hand");
    }
    ShogiMove first = move(piece, origins.get(0), wording);
    List<ShogiMove> legal =
        origins.size() == 1 ? List.of(first) : legalAmong(position, origins, wording);
    if (legal.size() <= 1
        && readsAsDrop(position, wording, legal.isEmpty() ? first : legal.get(0))) {
      return ShogiMove.drop(piece, wording.to());
    }
    if (legal.size() != 1) {
      throw new IllegalArgumentException(ambiguity(position, wording, origins));
    }
    return legal.get(0);
  }

  private static ShogiMove move(Piece piece, Square from, Wording wording) {
    return new ShogiMove(piece, from, wording.to(), wording.action == Action.PROMOTE);
  }

  private static boolean mayBeDrop(PositionView position, Wording wording) {
    return wording.side == null
        && wording.motion == null
        && wording.action == null
        && position.inHand(position.sideToMove(), wording.type()) > 0;
  }

  /** A legal drop is preferred to an illegal move on the board. */
  private static boolean readsAsDrop(PositionView position, Wording wording, ShogiMove onBoard) {
    return mayBeDrop(position, wording)
        && position.occupant(wording.to()) == null
        && Rules.foul(position, onBoard) != null
        && Rules.foul(position, ShogiMove.drop(onBoard.piece(), wording.to())) == null;
  }

  private static List<ShogiMove> legalAmong(
      PositionView position, List<Square> origins, Wording wording) {
    Piece piece = Piece.of(position.sideToMove(), wording.type());
    return origins.stream()
        .map(from -> move(piece, from, wording))
        .filter(move -> Rules.foul(position, move) == null)
        .filter(move -> wording.action != Action.DECLINE || move.mayPromote())
        .toList();
  }

  private static List<Square> fitting(List<Square> origins, Wording wording, Color mover) {
    Side side = wording.side;
    if (side == null && wording.motion == null) {
      return origins;
    }
    List<Square> fitting = new ArrayList<>();
    int outermost = Integer.MIN_VALUE;
    for (Square from : origins) {
      Motion motion = motion(mover, from, wording.to());
      int leftwards = from.fileFor(mover) - wording.to().fileFor(mover);
      int outwards = side == Side.LEFT ? leftwards : side == Side.RIGHT ? -leftwards : 0;
      if ((wording.motion != null && wording.motion != motion)
          || (side == Side.STRAIGHT && (leftwards != 0 || motion != Motion.FORWARD))
          || (outwards < 0 && !comparesWithRival(wording.type()))
          || outwards < outermost) {
        continue;
      }
      if (outwards > outermost) {
        fitting.clear();
        outermost = outwards;
      }
      fitting.add(from);
    }
    return fitting;
  }

  /** The left and right of dragons and horses compare the two pieces, not piece and destination. */
  private static boolean comparesWithRival(PieceType type) {
    return type == PieceType.DRAGON || type == PieceType.HORSE;
  }

  private static Motion motion(Color mover, Square from, Square to) {
    int advance = from.rankFor(mover) - to.rankFor(mover);
    return advance > 0 ? Motion.FORWARD : advance == 0 ? Motion.SIDEWAYS : Motion.BACKWARD;
  }

  private static Side side(ShogiMove move, Square from, List<Square> origins) {
    Color mover = move.color();
    int file = from.fileFor(mover);
    if (comparesWithRival(move.piece().type())) {
      return origins.stream().anyMatch(rival -> rival.fileFor(mover) > file)
          ? Side.RIGHT
          : Side.LEFT;
    }
    int leftwards = file - move.to().fileFor(mover);
    return leftwards > 0 ? Side.LEFT : leftwards < 0 ? Side.RIGHT : Side.STRAIGHT;
  }

  private static String ambiguity(PositionView position, Wording wording, List<Square> origins) {
    Piece piece = Piece.of(position.sideToMove(), wording.type());
    List<String> squares = new ArrayList<>();
    Set<String> remedies = new LinkedHashSet<>();
    for (Square from : origins.stream().sorted(Comparator.comparing(Square::usi)).toList()) {
      squares.add(from.toString());
      Wording clear = describe(position, move(piece, from, wording));
      if (clear != null) {
        remedies.add(
            new Wording(clear.to(), clear.type(), clear.side, clear.motion, null).modifiers());
      }
    }
    remedies.remove("");
    return Notation.mark(piece.color())
        + wording
        + " fits the "
        + wording.type()
        + "s on "
        + String.join(" and ", squares)
        + (remedies.isEmpty() ? "" : ": add " + String.join(" or ", remedies));
  }
}
