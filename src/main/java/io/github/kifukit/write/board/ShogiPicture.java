package io.github.kifukit.write.board;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.write.kakinoki.DiagramView;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shogi position in the style of a book: hands at the sides, white's pieces upside down. */
@JStache(path = "board/shogi-svg")
public record ShogiPicture(
    String caption,
    String black,
    String white,
    @Nullable Spot last,
    List<Glyph> pieces,
    List<Glyph> labels,
    List<Hand> hands) {
  private static final int CELL_WIDTH = 44;
  private static final int CELL_HEIGHT = 48;
  private static final int HAND_STEP = 28;

  record Spot(int x, int y) {}

  /** A character centred on a point of the board, whose top left corner is 0, 0. */
  record Glyph(int x, int y, String text, boolean turned, boolean bold) {}

  /** Black's is laid out; white's is the same, turned about the centre of the board. */
  record Hand(boolean turned, int size, List<Glyph> glyphs) {}

  public static String draw(Cursor cursor, GameInfo info) {
    Position position = cursor.shogiPosition();
    Square last = ShogiTextPicture.lastMove(cursor).map(ShogiMove::to).orElse(null);
    List<Glyph> pieces = new ArrayList<>();
    for (Square square : Square.all()) {
      Piece piece = position.pieceAt(square).orElse(null);
      if (piece != null) {
        pieces.add(
            new Glyph(
                x(square.file()),
                y(square.rank()),
                String.valueOf(piece.type().symbol()),
                piece.color() == Color.WHITE,
                square == last));
      }
    }
    List<Glyph> labels = new ArrayList<>();
    for (int line = 1; line <= 9; line++) {
      labels.add(new Glyph(x(line), -13, String.valueOf(Japanese.wideDigit(line)), false, false));
      labels.add(new Glyph(9 * CELL_WIDTH + 13, y(line), Japanese.numeral(line), false, false));
    }
    ShogiPicture picture =
        new ShogiPicture(
            Xml.escape(ShogiTextPicture.caption(cursor)),
            name(info.black(), "☗"),
            name(info.white(), "☖"),
            last == null
                ? null
                : new Spot(x(last.file()) - CELL_WIDTH / 2, y(last.rank()) - CELL_HEIGHT / 2),
            pieces,
            labels,
            List.of(hand(position, Color.BLACK), hand(position, Color.WHITE)));
    return ShogiPictureRenderer.of().execute(picture);
  }

  private static String name(Optional<String> name, String mark) {
    return name.map(text -> mark + Xml.escape(Terminal.clip(text, 44))).orElse("");
  }

  private static int x(int file) {
    return (9 - file) * CELL_WIDTH + CELL_WIDTH / 2;
  }

  private static int y(int rank) {
    return rank * CELL_HEIGHT - CELL_HEIGHT / 2;
  }

  private static Hand hand(Position position, Color color) {
    DiagramView.Hand held = DiagramView.hand(position, color, false);
    String column =
        (color == Color.BLACK ? "☗" : "☖")
            + "持駒 "
            + (held.isEmpty()
                ? "なし"
                : held.pieces().stream()
                    .map(kind -> kind.piece() + kind.count())
                    .collect(joining()));
    int step = Math.min(HAND_STEP, 9 * CELL_HEIGHT / column.length());
    List<Glyph> glyphs = new ArrayList<>();
    for (int i = 0; i < column.length(); i++) {
      int y = 9 * CELL_HEIGHT - (column.length() - i) * step + step / 2;
      glyphs.add(new Glyph(9 * CELL_WIDTH + 46, y, column.substring(i, i + 1), false, false));
    }
    return new Hand(color == Color.WHITE, step - 3, glyphs);
  }
}
