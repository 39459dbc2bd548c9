package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.write.kakinoki.DiagramView;
import io.github.kifukit.shogi.MatingProblem;
import io.github.kifukit.shogi.Position;

/**
 * A hand as a picture writes it beside the board, such as ☗持駒 角歩二.
 *
 * @param step how far apart the letters are, which is less if there are too many for the board
 */
public record HandColumn(String letters, int step) {
  static final int USUAL_STEP = 28;

  /** Returns the hand beside a picture of so many ranks. */
  public static HandColumn of(Position position, Color color, int ranks) {
    String letters = ShogiPicture.mark(color) + "持駒 " + piecesOf(position, color);
    return new HandColumn(
        letters, Math.min(USUAL_STEP, ranks * ShogiPicture.CELL_HEIGHT / letters.length()));
  }

  /** Returns the size of the letters. */
  public int size() {
    return step * 9 / 10;
  }

  /** With both kings it may be a game, where even the longest hand is listed. */
  private static String piecesOf(Position position, Color color) {
    if (position.kingOf(color.opponent()).isEmpty()
        && MatingProblem.holdsTheRest(position, color)) {
      return "残り全部";
    }
    StringBuilder pieces = new StringBuilder();
    for (DiagramView.Held kind : DiagramView.hand(position, color, false).pieces()) {
      pieces.append(kind.piece()).append(kind.count());
    }
    return pieces.isEmpty() ? "なし" : pieces.toString();
  }
}
