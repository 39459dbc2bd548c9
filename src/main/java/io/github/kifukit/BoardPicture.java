package io.github.kifukit;

import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.write.board.GoPicture;
import io.github.kifukit.write.board.GoTextPicture;
import io.github.kifukit.write.board.ShogiPicture;
import io.github.kifukit.write.board.ShogiTextPicture;

/** The board at one node of a shogi or Go game, as text or as SVG. */
public final class BoardPicture {
  private final GameRecord record;
  private final Node node;
  private final int firstNumbered;

  private BoardPicture(GameRecord record, Node node, int firstNumbered) {
    this.record = record;
    this.node = node;
    this.firstNumbered = firstNumbered;
  }

  /**
   * Returns the picture of a node of a record.
   *
   * @throws IllegalArgumentException if the game is neither shogi nor Go
   */
  public static BoardPicture of(GameRecord record, Node node) {
    if (record.start() instanceof Start.Other) {
      throw new IllegalArgumentException("only the boards of shogi and Go can be drawn");
    }
    return new BoardPicture(record, node, 0);
  }

  /** Numbers the stones of a Go game from a move on, with notes such as "20 at 12". */
  public BoardPicture numberedFrom(int move) {
    return new BoardPicture(record, node, move);
  }

  /** Returns the board as lines of text that are safe to print. */
  public String toText() {
    Cursor cursor = record.cursor().goTo(node);
    return record.start() instanceof Start.Shogi
        ? ShogiTextPicture.draw(cursor)
        : GoTextPicture.draw(cursor, firstNumbered);
  }

  /** Returns the board as an SVG document. */
  public String toSvg() {
    Cursor cursor = record.cursor().goTo(node);
    return record.start() instanceof Start.Shogi
        ? ShogiPicture.draw(cursor, record.info())
        : GoPicture.draw(cursor, record.info(), firstNumbered);
  }
}
