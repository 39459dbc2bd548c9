package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.property.Shape;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a picture shows, as rows of cells from its top left, for those who draw in another language.
 * The flags say which edges of the board are in view.
 */
public record Layout(
    List<List<Cell>> rows, boolean hasTop, boolean hasBottom, boolean hasLeft, boolean hasRight) {

  /** A point or a square. Only shogi has a piece, and only Go what follows it. */
  public record Cell(
      Point place,
      String columnName,
      String rowName,
      @Nullable Color color,
      @Nullable PieceType piece,
      @Nullable Integer number,
      @Nullable Shape shape,
      @Nullable String letters,
      boolean isStarPoint) {}

  /** Looks at the position at a cursor, and leaves the cursor there. */
  public static Layout of(Cursor cursor, Drawing drawing) {
    return drawing.info().start() instanceof Start.Shogi
        ? of(new ShogiFigure(cursor, drawing))
        : of(new GoFigure(cursor, drawing));
  }

  private static Layout of(ShogiFigure figure) {
    return of(
        figure.window,
        point -> {
          Square square = Window.squareAt(point.column(), point.row());
          Optional<Piece> piece = figure.position.pieceAt(square);
          return new Cell(
              point,
              String.valueOf(square.file()),
              Japanese.numeral(square.rank()),
              piece.map(Piece::color).orElse(null),
              piece.map(Piece::type).orElse(null),
              null,
              null,
              null,
              false);
        });
  }

  private static Layout of(GoFigure figure) {
    Map<Point, Shape> shapes = new HashMap<>();
    figure.markup.marks().forEach(mark -> shapes.put(mark.point(), mark.shape()));
    Map<Point, String> labels = new HashMap<>();
    figure.markup.labels().forEach(label -> labels.put(label.point(), label.text()));
    return of(
        figure.window,
        point -> {
          GoFigure.Stone stone = figure.stones.get(point);
          return new Cell(
              point,
              BoardSize.columnName(point.column()),
              figure.rowName(point.row()),
              stone == null ? null : stone.color(),
              null,
              stone == null ? null : stone.number(),
              shapes.get(point),
              labels.get(point),
              figure.style.hasStarPoints() && GoFigure.isStarPoint(point, figure.window.size()));
        });
  }

  private static Layout of(Window window, Function<Point, Cell> cellAt) {
    return new Layout(
        window.rows().stream()
            .map(
                row ->
                    window.columns().stream()
                        .map(column -> cellAt.apply(new Point(column, row)))
                        .toList())
            .toList(),
        !window.isCutAbove(),
        !window.isCutBelow(),
        !window.isCutLeft(),
        !window.isCutRight());
  }
}
