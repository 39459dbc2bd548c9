package io.github.kifukit.internal.draw;

import io.github.kifukit.go.Point;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a picture of a shogi board shows. */
public final class ShogiFigure {
  final Position position;
  final Window window;

  /** Where the last move ended. */
  final @Nullable Square last;

  /** A line such as "3手目 ▲２二角成 まで", with the ending after it if there is one. */
  final String caption;

  /** Looks at the position at a cursor, and leaves the cursor there. */
  ShogiFigure(Cursor cursor, Drawing drawing) {
    position = cursor.shogiPosition();
    window =
        drawing
            .crop()
            .choose(Window.whole(Window.SHOGI, drawing.side()), () -> usedPoints(position));
    Node node = cursor.node();
    ShogiMove move = lastMove(node).orElse(null);
    last = move == null ? null : move.to();
    caption =
        (move == null ? "開始局面" : upTo(move, cursor))
            + node.ending()
                .flatMap(end -> MoveWords.ending(end, position.sideToMove()))
                .map(word -> "　" + word)
                .orElse("");
  }

  /** Returns the move that a node's picture marks. At an ending, that is the move before it. */
  public static Optional<ShogiMove> lastMove(Node node) {
    return node.ending().isPresent() ? node.parent().flatMap(Node::shogiMove) : node.shogiMove();
  }

  private static String upTo(ShogiMove move, Cursor cursor) {
    Node node = cursor.node();
    int number = cursor.moveNumber();
    String words = MoveWords.ki2(cursor.toPly(cursor.ply() - 1).shogiPosition(), move, null);
    cursor.goTo(node);
    return number + "手目 " + words + " まで";
  }

  /** Returns the squares that have a piece. */
  public static List<Point> usedPoints(Position position) {
    return Square.all().stream()
        .filter(square -> position.pieceAt(square).isPresent())
        .map(Window::pointOf)
        .toList();
  }
}
