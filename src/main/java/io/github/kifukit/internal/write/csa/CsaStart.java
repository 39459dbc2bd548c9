package io.github.kifukit.internal.write.csa;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A start position in CSA: the even one less some pieces, or rank by rank. */
record CsaStart(
    boolean fromEven, List<String> removed, List<Row> rows, List<Hand> hands, String sideToMove) {
  record Row(String rank, List<String> cells) {}

  record Hand(String sign, List<String> pieces) {}

  static CsaStart of(Position start) {
    String side = CsaWords.sign(start.sideToMove());
    Handicap handicap = Handicap.of(start).orElse(null);
    if (handicap != null) {
      return new CsaStart(
          true, handicap == Handicap.EVEN ? List.of() : removed(start), List.of(), List.of(), side);
    }
    List<Row> rows = new ArrayList<>();
    for (int rank = 1; rank <= 9; rank++) {
      rows.add(
          new Row(
              Digits.plain(rank),
              Square.inRank(rank).stream()
                  .map(square -> cell(start.pieceAt(square).orElse(null)))
                  .toList()));
    }
    List<Hand> hands = new ArrayList<>();
    for (Color color : Color.values()) {
      List<String> pieces = new ArrayList<>();
      PieceType.IN_HAND.forEach(
          type -> pieces.addAll(Collections.nCopies(start.inHand(color, type), type.csa())));
      if (!pieces.isEmpty()) {
        hands.add(new Hand(CsaWords.sign(color), pieces));
      }
    }
    return new CsaStart(false, List.of(), rows, hands, side);
  }

  private static List<String> removed(Position start) {
    List<String> removed = new ArrayList<>();
    for (Square square : Square.all()) {
      Piece piece = Position.initial().pieceAt(square).orElse(null);
      if (piece != null && start.pieceAt(square).isEmpty()) {
        removed.add(Digits.of(square) + piece.type().csa());
      }
    }
    return removed;
  }

  private static String cell(@Nullable Piece piece) {
    return piece == null ? " * " : CsaWords.sign(piece.color()) + piece.type().csa();
  }
}
