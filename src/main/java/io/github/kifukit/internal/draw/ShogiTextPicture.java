package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.internal.write.kakinoki.DiagramView;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.shogi.Position;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;

/** A shogi position as text, like the diagram of KIF, and what led to it. */
@JStache(path = "draw/shogi-text")
record ShogiTextPicture(
    DiagramView.Hand farHand,
    List<String> files,
    List<DiagramView.Rank> ranks,
    DiagramView.Hand nearHand,
    boolean whiteToMove,
    String caption) {

  static String draw(Cursor cursor, Drawing drawing) {
    ShogiFigure figure = new ShogiFigure(cursor, drawing);
    Position position = figure.position;
    List<Integer> columns = figure.window.columns();
    List<DiagramView.Rank> ranks = new ArrayList<>();
    for (int row : figure.window.rows()) {
      ranks.add(
          new DiagramView.Rank(
              columns.stream()
                  .map(column -> DiagramView.cell(position, Window.squareAt(column, row)))
                  .toList(),
              Japanese.numeral(row + 1)));
    }
    return ShogiTextPictureRenderer.of()
        .execute(
            new ShogiTextPicture(
                DiagramView.hand(position, drawing.side().opponent(), false),
                columns.stream()
                    .map(column -> String.valueOf(Japanese.wideDigit(9 - column)))
                    .toList(),
                ranks,
                DiagramView.hand(position, drawing.side(), false),
                position.sideToMove() == Color.WHITE,
                Terminal.printable(figure.caption)));
  }
}
