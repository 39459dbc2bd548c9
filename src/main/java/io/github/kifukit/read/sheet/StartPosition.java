package io.github.kifukit.read.sheet;

import io.github.kifukit.game.Color;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.Source;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionBuilder;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.KifHeaders;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Works out where a game starts from 手合割, a diagram, and the lines around it. */
final class StartPosition {
  private static final Pattern CAPTION =
      Pattern.compile("[＝=][ 　]*([0-9０-９]+)(?:[ 　]*[▲△▽☗☖]([1-9１-９])([一二三四五六七八九]))?");

  private record Held(Token token, Color owner, PieceType type, int count) {}

  private final Source text;
  private final Problems problems;
  private final List<Held> hands = new ArrayList<>();
  private @Nullable PositionBuilder diagram;
  private @Nullable Color holdsTheRest;
  private @Nullable Color sideToMove;
  private @Nullable String handicap;
  private int handicapOffset;
  private int movesBefore;
  private @Nullable Square lastDestination;
  private boolean unreadable;

  StartPosition(Source text, Problems problems) {
    this.text = text;
    this.problems = problems;
  }

  void handicap(int offset, String name) {
    if (handicap == null) {
      handicap = name;
      handicapOffset = offset;
    }
  }

  void hand(Token owner, List<Token> pieces, boolean theRest) {
    Color color = KifHeaders.sideOf(text.firstOf(owner));
    for (Token piece : pieces) {
      String count = text.text(piece, 1);
      hands.add(
          new Held(
              piece,
              color,
              PieceType.ofSymbol(text.firstOf(piece)),
              count.isEmpty() ? 1 : Japanese.count(count)));
    }
    holdsTheRest = theRest ? color : holdsTheRest;
  }

  void diagram(Token first, List<Sheet.Row> rows) {
    if (diagram != null || rows.size() != 9) {
      fail(
          first,
          diagram != null
              ? "a second diagram: the file can have only one start position"
              : "the diagram has " + rows.size() + " ranks, not 9");
      return;
    }
    diagram = Position.builder();
    for (int rank = 1; rank <= 9; rank++) {
      List<Token> cells = rows.get(rank - 1).cells();
      if (cells.size() != 9) {
        fail(
            rows.get(rank - 1).first(),
            "rank "
                + Japanese.numeral(rank)
                + " of the diagram has "
                + cells.size()
                + " squares, not 9");
        continue;
      }
      for (int i = 0; i < 9; i++) {
        diagram.put(Square.of(9 - i, rank), piece(cells.get(i)));
      }
    }
  }

  private @Nullable Piece piece(Token cell) {
    char first = text.firstOf(cell);
    if (first == '・' || first == '･') {
      return null;
    }
    return Piece.of(
        first == 'v' || first == 'V' || first == 'ｖ' ? Color.WHITE : Color.BLACK,
        Sheet.pieceType(text, cell));
  }

  void sideToMove(Token line) {
    sideToMove = KifHeaders.sideOf(text.firstOf(line));
  }

  /** Takes a diagram's side to move from the mark of the first move, if no line gives it. */
  void firstMover(Token mark, Color color) {
    if (diagram != null && sideToMove == null && color == Color.WHITE) {
      problems.warn(mark, "the diagram does not say 後手番, but white moves first");
      sideToMove = color;
    }
  }

  void caption(Token line) {
    Matcher caption = CAPTION.matcher(text.text(line, 0));
    if (caption.find()) {
      movesBefore = Math.min(Japanese.count(caption.group(1)), 999_999);
      lastDestination =
          caption.group(2) == null
              ? null
              : Square.of(Japanese.count(caption.group(2)), Japanese.count(caption.group(3)));
    }
  }

  /** Lets the moves after a diagram be numbered on from the game that it was taken from. */
  void firstNumber(int number) {
    if (diagram != null && movesBefore == 0 && number < 1_000_000) {
      movesBefore = Math.max(0, number - 1);
    }
  }

  int movesBefore() {
    return movesBefore;
  }

  @Nullable Square lastDestination() {
    return lastDestination;
  }

  boolean isUnreadable() {
    return unreadable;
  }

  void markUnreadable() {
    unreadable = true;
  }

  private void fail(Token place, String message) {
    problems.error(place, message);
    unreadable = true;
  }

  Position build() {
    if (diagram == null
        && hands.isEmpty()
        && holdsTheRest == null
        && sideToMove == null
        && movesBefore == 0) {
      return named();
    }
    PositionBuilder position = diagram != null ? diagram : named().toBuilder();
    for (Held held : hands) {
      try {
        position.addToHand(held.owner, held.type, held.count);
      } catch (IllegalArgumentException impossible) {
        fail(held.token, String.valueOf(impossible.getMessage()));
      }
    }
    if (holdsTheRest != null) {
      position.addRestToHand(holdsTheRest);
    }
    if (sideToMove != null) {
      position.sideToMove(sideToMove);
    }
    return position.moveNumber(movesBefore + 1).build();
  }

  private Position named() {
    if (handicap == null || handicap.isEmpty() || unreadable) {
      return Position.initial();
    }
    Optional<Handicap> known = Handicap.named(handicap);
    if (known.isEmpty() && handicap.contains("落")) {
      problems.error(
          handicapOffset,
          "the handicap " + Terminal.quote(handicap) + " is unknown, and there is no diagram");
      unreadable = true;
    } else if (known.isEmpty()) {
      problems.warn(
          handicapOffset,
          Terminal.quote(handicap) + " names no start position; an even game is assumed");
    }
    return known.orElse(Handicap.EVEN).position();
  }
}
