package io.github.kifukit.internal.draw;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A shogi position in the style of a book: hands at the sides, the far player's pieces upside down.
 * The top left corner of the board is 0, 0.
 */
@JStache(path = "draw/shogi-svg")
final class ShogiPicture {
  static final int CELL_WIDTH = 44;
  static final int CELL_HEIGHT = 48;
  private static final int SIDE_MARGIN = 72;

  /** How far the lines run on where the window cuts the board. */
  private static final int OVERHANG = 6;

  record Spot(int x, int y) {}

  /** A character centred on a point. */
  record Glyph(int x, int y, String text, boolean turned, boolean bold, @Nullable String part) {}

  /** The near player's is laid out; the other is the same, turned about the centre of the board. */
  record Hand(boolean turned, int size, List<Glyph> glyphs) {}

  /** The text around the board, and the heights at which its lower lines stand. */
  record Caption(String farPlayer, String nearPlayer, String move, int playerY, int moveY) {}

  private final Window window;

  /** Whether this is a {@link BlankBoard}. */
  final boolean isBlank;

  final int boardWidth;
  final int boardHeight;
  final @Nullable Caption caption;
  final @Nullable Spot last;
  final List<Glyph> pieces = new ArrayList<>();
  final List<Hand> hands = new ArrayList<>();

  private ShogiPicture(Window window) {
    this.window = window;
    isBlank = true;
    boardWidth = window.width() * CELL_WIDTH;
    boardHeight = window.height() * CELL_HEIGHT;
    caption = null;
    last = new Spot(-CELL_WIDTH / 2, -CELL_HEIGHT / 2);
    for (Color color : Color.values()) {
      boolean turned = color != window.side();
      pieces.add(new Glyph(0, 0, "", turned, false, color.toString()));
      pieces.add(new Glyph(0, 0, "", turned, true, "last " + color));
      hands.add(new Hand(turned, 0, List.of(inHand("", 0, "hand " + color))));
    }
  }

  private ShogiPicture(ShogiFigure figure, Drawing drawing) {
    window = figure.window;
    isBlank = false;
    boardWidth = window.width() * CELL_WIDTH;
    boardHeight = window.height() * CELL_HEIGHT;
    caption =
        drawing.isCaptioned()
            ? new Caption(
                name(drawing, window.side().opponent()),
                name(drawing, window.side()),
                Xml.escape(figure.caption),
                boardHeight + 25,
                boardHeight + 52)
            : null;
    Square to = figure.last;
    last =
        to != null && window.shows(Window.pointOf(to))
            ? new Spot(
                window.across(Window.pointOf(to).column()) * CELL_WIDTH,
                window.down(Window.pointOf(to).row()) * CELL_HEIGHT)
            : null;
    addPieces(figure);
    for (Color color : Color.values()) {
      addHand(figure.position, color);
    }
  }

  static SafeXml blank(Window window) {
    return new ShogiPicture(window).toSvg();
  }

  static SafeXml draw(Cursor cursor, Drawing drawing) {
    return new ShogiPicture(new ShogiFigure(cursor, drawing), drawing).toSvg();
  }

  private SafeXml toSvg() {
    return new SafeXml(
        out -> new ShogiPictureRenderer(SafeXml.FORMATTER, Function.identity()).execute(this, out));
  }

  private String name(Drawing drawing, Color color) {
    return (color == Color.BLACK ? drawing.info().black() : drawing.info().white())
        .map(name -> mark(color) + Xml.escape(Terminal.clip(name, boardWidth / 9)))
        .orElse("");
  }

  static String mark(Color color) {
    return color == Color.BLACK ? "☗" : "☖";
  }

  int left() {
    return -SIDE_MARGIN;
  }

  int top() {
    return caption == null ? -30 : -58;
  }

  int width() {
    return boardWidth + 2 * SIDE_MARGIN;
  }

  int height() {
    return boardHeight - top() + (caption == null ? 10 : 66);
  }

  int centreX() {
    return boardWidth / 2;
  }

  int centreY() {
    return boardHeight / 2;
  }

  private int x(int column) {
    return window.across(column) * CELL_WIDTH + CELL_WIDTH / 2;
  }

  private int y(int row) {
    return window.down(row) * CELL_HEIGHT + CELL_HEIGHT / 2;
  }

  List<Window.GridLine> grid() {
    int top = window.isCutAbove() ? -OVERHANG : 0;
    int bottom = boardHeight + (window.isCutBelow() ? OVERHANG : 0);
    int left = window.isCutLeft() ? -OVERHANG : 0;
    int right = boardWidth + (window.isCutRight() ? OVERHANG : 0);
    List<Window.GridLine> lines = new ArrayList<>();
    for (int x = 0; x <= boardWidth; x += CELL_WIDTH) {
      lines.add(new Window.GridLine(x, top, x, bottom, x == left || x == right));
    }
    for (int y = 0; y <= boardHeight; y += CELL_HEIGHT) {
      lines.add(new Window.GridLine(left, y, right, y, y == top || y == bottom));
    }
    return lines;
  }

  /** The four dots are at the outer corners of the nine squares in the middle. */
  List<Spot> starPoints() {
    int outwards = window.side() == Color.BLACK ? 1 : -1;
    List<Spot> stars = new ArrayList<>();
    for (int down : List.of(-outwards, outwards)) {
      for (int across : List.of(-outwards, outwards)) {
        Spot star = new Spot(x(4) + across * 3 * CELL_WIDTH / 2, y(4) + down * 3 * CELL_HEIGHT / 2);
        if (star.x >= 0 && star.x <= boardWidth && star.y >= 0 && star.y <= boardHeight) {
          stars.add(star);
        }
      }
    }
    return stars;
  }

  List<Glyph> labels() {
    List<Glyph> labels = new ArrayList<>();
    for (int column : window.columns()) {
      labels.add(plain(x(column), -16, String.valueOf(Japanese.wideDigit(9 - column))));
    }
    for (int row : window.rows()) {
      labels.add(plain(boardWidth + 16, y(row), Japanese.numeral(row + 1)));
    }
    return labels;
  }

  private static Glyph plain(int x, int y, String text) {
    return new Glyph(x, y, text, false, false, null);
  }

  private void addPieces(ShogiFigure figure) {
    List<Integer> columns = window.columns();
    for (int row : window.rows()) {
      for (int column : columns) {
        Square square = Window.squareAt(column, row);
        Piece piece = figure.position.pieceAt(square).orElse(null);
        if (piece != null) {
          pieces.add(
              new Glyph(
                  x(column),
                  y(row),
                  String.valueOf(piece.type().symbol()),
                  piece.color() != window.side(),
                  square == figure.last,
                  null));
        }
      }
    }
  }

  private void addHand(Position position, Color color) {
    HandColumn column = HandColumn.of(position, color, window.height());
    String letters = column.letters();
    List<Glyph> glyphs = new ArrayList<>();
    for (int i = 0; i < letters.length(); i++) {
      glyphs.add(
          inHand(letters.substring(i, i + 1), (letters.length() - 1 - i) * column.step(), null));
    }
    hands.add(new Hand(color != window.side(), column.size(), glyphs));
  }

  /** A hand ends at the foot of the board. */
  private Glyph inHand(String letter, int aboveEnd, @Nullable String part) {
    int end = boardHeight - HandColumn.USUAL_STEP / 2;
    return new Glyph(boardWidth + 48, end - aboveEnd, letter, false, false, part);
  }
}
