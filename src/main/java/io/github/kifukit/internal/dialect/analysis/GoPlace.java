package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The node of a Go game that some analysis is about. */
public record GoPlace(BoardSize size, Color sideToMove) {
  private static final String PASS = "pass";

  /** Returns the moves that points such as Q16 stand for, as far as they are on the board. */
  public List<GoMove> follow(List<String> vertices) {
    List<GoMove> line = new ArrayList<>();
    for (String vertex : vertices) {
      Color mover = moverAt(line.size());
      Optional<GoMove> move =
          vertex.equalsIgnoreCase(PASS)
              ? Optional.of(GoMove.pass(mover))
              : size.pointNamed(vertex).map(point -> GoMove.of(mover, point));
      if (move.isEmpty()) {
        break;
      }
      line.add(move.get());
    }
    return line;
  }

  /** The reverse of {@link #follow}. */
  List<String> vertices(List<Move> line) {
    List<String> vertices = new ArrayList<>();
    for (Move each : line) {
      if (!(each instanceof GoMove move)
          || move.color() != moverAt(vertices.size())
          || !move.point().map(size::contains).orElse(true)) {
        throw new IllegalArgumentException(each + " cannot be played in the line of the analysis");
      }
      vertices.add(move.point().map(size::nameOf).orElse(PASS));
    }
    return vertices;
  }

  private Color moverAt(int index) {
    return index % 2 == 0 ? sideToMove : sideToMove.opponent();
  }
}
