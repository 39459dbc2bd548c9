package io.github.kifukit;

import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.dialect.analysis.TypedMove;
import io.github.kifukit.internal.read.kif.KifReader;
import io.github.kifukit.internal.write.kakinoki.DiagramView;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One move from text, and a position to and from its diagram. */
public final class ShogiText {
  private ShogiText() {}

  /**
   * Reads a move in any notation: ７六歩(77), ▲７六歩, 7g7f or +7776FU. {@link Notation} writes them.
   *
   * @throws IllegalArgumentException if the text is no move, or one that cannot be carried out
   */
  public static ShogiMove readMove(PositionView position, String text) {
    return readMove(position, text, null);
  }

  /**
   * Like {@link #readMove(PositionView, String)}, where 同 stands for the square {@code previous}.
   */
  public static ShogiMove readMove(PositionView position, String text, @Nullable Square previous) {
    boolean isAscii = text.chars().allMatch(character -> character < 128);
    ShogiMove move =
        isAscii
            ? TypedMove.read(text, position, previous)
            : KifReader.readMove(text, position, previous);
    Optional<String> obstacle = position.obstacleTo(move);
    if (obstacle.isPresent()) {
      throw new IllegalArgumentException(obstacle.get());
    }
    return move;
  }

  /** Returns the board diagram that KIF and KI2 use, with the hands and the side to move. */
  public static String toDiagram(Position position) {
    return DiagramView.of(position, false).render();
  }

  /**
   * Reads a board diagram.
   *
   * @throws ReadException if the text is none
   */
  public static Position readDiagram(String diagram) {
    return Kifu.read(diagram, Format.KIF).cursor().shogiPosition();
  }
}
