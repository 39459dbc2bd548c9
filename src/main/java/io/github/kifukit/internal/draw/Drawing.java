package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import java.util.Collection;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a position of shogi or Go is drawn.
 *
 * @param side the player who sits at the bottom
 * @param numbering in Go, which stones show their numbers
 * @param isCaptioned whether an SVG names the players and the move, and has a figure's notes
 */
public record Drawing(
    GameInfo info,
    Color side,
    Crop crop,
    @Nullable Numbering numbering,
    boolean isCaptioned,
    FigureStyle style) {

  /** Chooses the part of the board that is shown. */
  public interface Crop {
    /** Shows the whole board, or the view that a Go node asks for. */
    Crop NONE = (usual, used) -> usual;

    /** {@code used} gives the points on which something is drawn. */
    Window choose(Window usual, Supplier<Collection<Point>> used);
  }

  /**
   * Numbers the moves from a node down to the position.
   *
   * @param numberBefore the number of the move before the first
   * @param obeysRecord whether a move may give itself another number, with SGF's {@code MN}
   */
  public record Numbering(Node first, int numberBefore, boolean obeysRecord) {}

  /** Returns the usual drawing: black's side, unless the record says 盤面反転. */
  public static Drawing of(GameInfo info) {
    boolean isFlipped = info.headers().stream().anyMatch(KifHeaders::isFlip);
    return new Drawing(
        info, isFlipped ? Color.WHITE : Color.BLACK, Crop.NONE, null, true, FigureStyle.USUAL);
  }

  public Drawing from(Color side) {
    return new Drawing(info, side, crop, numbering, isCaptioned, style);
  }

  public Drawing cropped(Crop crop) {
    return new Drawing(info, side, crop, numbering, isCaptioned, style);
  }

  public Drawing numbered(@Nullable Numbering numbering) {
    return new Drawing(info, side, crop, numbering, isCaptioned, style);
  }

  public Drawing styled(FigureStyle style) {
    return new Drawing(info, side, crop, numbering, isCaptioned, style);
  }

  public Drawing withoutCaption() {
    return new Drawing(info, side, crop, numbering, false, style);
  }

  /** Draws the position at a cursor, and leaves the cursor there. */
  public SafeXml toSvg(Cursor cursor) {
    return info.start() instanceof Start.Shogi
        ? ShogiPicture.draw(cursor, this)
        : toSvg(new GoFigure(cursor, this));
  }

  /** Draws a figure that was made with this drawing. */
  public SafeXml toSvg(GoFigure figure) {
    return GoPicture.draw(figure, this);
  }

  /**
   * Draws what {@link #toSvg(Cursor)} puts on top of Go's stones, and nothing else, from black's
   * side.
   */
  public SafeXml toOverlay(Cursor cursor) {
    return GoPicture.overlay(new GoFigure(cursor, crop), withoutCaption());
  }

  /** Like {@link #toSvg(Cursor)}, as lines of text that are safe to print. */
  public String toText(Cursor cursor) {
    return info.start() instanceof Start.Shogi
        ? ShogiTextPicture.draw(cursor, this)
        : GoTextPicture.draw(new GoFigure(cursor, this));
  }
}
