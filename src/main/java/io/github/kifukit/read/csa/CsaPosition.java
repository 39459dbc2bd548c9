package io.github.kifukit.read.csa;

import io.github.kifukit.game.Color;
import io.github.kifukit.read.Source;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionBuilder;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.vocabulary.CsaWords;
import java.util.BitSet;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Collects the statements that set up the start of a CSA game. Each throws what is wrong with it.
 */
final class CsaPosition {
  private final Source text;
  private final BitSet ranks = new BitSet();
  private @Nullable PositionBuilder position;
  private @Nullable Color holdsTheRest;
  private @Nullable Color sideToMove;

  CsaPosition(Source text) {
    this.text = text;
  }

  boolean isGiven() {
    return position != null;
  }

  private PositionBuilder position() {
    if (position == null) {
      position = Position.builder();
    }
    return position;
  }

  void evenStart(List<Token> removed) {
    position = Position.initial().toBuilder();
    for (Token token : removed) {
      Square square = CsaReader.square(text, token.getStartIndex());
      Piece piece = position.pieceAt(square);
      if (piece == null || piece.type() != CsaReader.piece(text, token)) {
        throw new IllegalArgumentException(
            "there is no " + CsaReader.piece(text, token) + " on " + square + " to remove");
      }
      position.put(square, null);
    }
  }

  void row(Token label, List<Token> cells) {
    int rank = text.charAt(label.getStopIndex()) - '0';
    if (cells.size() != 9) {
      throw new IllegalArgumentException(
          "rank " + rank + " has " + cells.size() + " squares, not 9");
    }
    ranks.set(rank);
    for (int i = 0; i < 9; i++) {
      char sign = text.firstOf(cells.get(i));
      position()
          .put(
              Square.of(9 - i, rank),
              sign == '*'
                  ? null
                  : Piece.of(CsaWords.sideOf(sign), CsaReader.piece(text, cells.get(i))));
    }
  }

  void place(Token label, List<Token> pieces) {
    Color owner = CsaWords.sideOf(text.charAt(label.getStopIndex()));
    for (Token token : pieces) {
      String written = text.text(token, 0);
      if (written.equals("00AL")) {
        holdsTheRest = owner;
      } else if (written.startsWith("00")) {
        position().addToHand(owner, CsaReader.piece(text, token), 1);
      } else {
        position()
            .put(
                CsaReader.square(text, token.getStartIndex()),
                Piece.of(owner, CsaReader.piece(text, token)));
      }
    }
  }

  void sideToMove(Color color) {
    sideToMove = color;
  }

  /** Without a line for it, the side to move is the one that makes the first move. */
  Position build(Color firstMover) {
    if (!ranks.isEmpty() && ranks.cardinality() < 9) {
      throw new IllegalArgumentException("the position lacks rank P" + ranks.nextClearBit(1));
    }
    PositionBuilder start = position != null ? position : Position.initial().toBuilder();
    if (holdsTheRest != null) {
      start.addRestToHand(holdsTheRest);
    }
    return start.sideToMove(sideToMove != null ? sideToMove : firstMover).build();
  }
}
