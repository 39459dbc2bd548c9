package io.github.kifukit.internal.write.kakinoki;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import io.jstach.jstache.JStache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position as the board diagram of KIF and KI2. */
@JStache(path = "write/kakinoki/diagram")
public record DiagramView(
    Hand whiteHand,
    List<Rank> ranks,
    Hand blackHand,
    @Nullable String movesBefore,
    @Nullable String sideToMove) {
  /** What a side holds. */
  public record Hand(String owner, List<Held> pieces) {
    /** Whether the hand holds nothing. */
    public boolean isEmpty() {
      return pieces.isEmpty();
    }
  }

  /** A kind in a hand; the count is empty for one piece. */
  public record Held(String piece, String count) {}

  /** A rank, from file 9 to file 1. */
  public record Rank(List<String> cells, String label) {}

  /** Beside a handicap's name, other readers take white to be to move unless told. */
  public static DiagramView of(Position position, boolean handicap) {
    List<Rank> ranks = new ArrayList<>();
    for (int rank = 1; rank <= 9; rank++) {
      ranks.add(
          new Rank(
              Square.inRank(rank).stream().map(square -> cell(position, square)).toList(),
              Japanese.numeral(rank)));
    }
    return new DiagramView(
        hand(position, Color.WHITE, handicap),
        ranks,
        hand(position, Color.BLACK, handicap),
        position.moveNumber() > 1 ? Digits.plain(position.moveNumber() - 1) : null,
        position.sideToMove() == Color.WHITE || handicap
            ? KifHeaders.player(position.sideToMove(), handicap)
            : null);
  }

  public static String cell(Position position, Square square) {
    Piece piece = position.pieceAt(square).orElse(null);
    return piece == null
        ? " ・"
        : (piece.color() == Color.WHITE ? "v" : " ") + piece.type().symbol();
  }

  public static Hand hand(Position position, Color color, boolean handicap) {
    List<Held> pieces = new ArrayList<>();
    for (PieceType type : PieceType.IN_HAND) {
      int count = position.inHand(color, type);
      if (count > 0) {
        pieces.add(new Held(type.japanese(), count > 1 ? Japanese.numeral(count) : ""));
      }
    }
    return new Hand(KifHeaders.player(color, handicap), pieces);
  }

  public String render() {
    return DiagramViewRenderer.of().execute(this);
  }
}
