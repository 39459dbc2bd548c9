package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionBuilder;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out where a game starts from 手合割, a diagram, and the lines around it. */
final class StartPosition {
  private static final int MOST_MOVES_BEFORE = 999_999;

  private final Problems problems;
  private final List<KakinokiLine.Hand> hands = new ArrayList<>();
  private boolean hasDiagram;
  private @Nullable PositionBuilder diagram;
  private @Nullable Color sideToMove;
  private KakinokiLine.@Nullable Header handicap;
  private int movesBefore;
  private @Nullable Square lastDestination;
  private boolean unreadable;

  StartPosition(Problems problems) {
    this.problems = problems;
  }

  /** Takes what a line says about the start, if anything. */
  void add(KakinokiLine line) {
    if (line instanceof KakinokiLine.Header header) {
      addHeader(header);
    } else if (line instanceof KakinokiLine.Hand hand) {
      hands.add(hand);
    } else if (line instanceof KakinokiLine.Diagram board) {
      addDiagram(board);
    } else if (line instanceof KakinokiLine.SideToMove side) {
      sideToMove = side.color();
    } else if (line instanceof KakinokiLine.Caption caption) {
      movesBefore = Math.min(caption.moves(), MOST_MOVES_BEFORE);
      lastDestination = caption.lastDestination();
    }
  }

  /** The first 手合割 counts. Without one, so does another spelling, such as 手合い割り. */
  private void addHeader(KakinokiLine.Header header) {
    boolean counts =
        header.key().equals(KifHeaders.HANDICAP)
            ? handicap == null || !handicap.key().equals(KifHeaders.HANDICAP)
            : handicap == null
                && header.key().startsWith("手合")
                && Handicap.named(header.value()).isPresent();
    handicap = counts ? header : handicap;
  }

  private void addDiagram(KakinokiLine.Diagram board) {
    hasDiagram = true;
    problems.startIsAt(board.offset());
    if (board.ranks().size() != 9) {
      fail(
          Kind.UNREADABLE,
          board.offset(),
          "the diagram has " + board.ranks().size() + " ranks, not 9");
      return;
    }
    diagram = Position.builder();
    for (int rank = 1; rank <= 9; rank++) {
      KakinokiLine.Rank row = board.ranks().get(rank - 1);
      int size = row.cells().size();
      if (size != 9) {
        fail(
            Kind.UNREADABLE,
            row.offset(),
            "rank " + Japanese.numeral(rank) + " of the diagram has " + size + " squares, not 9");
        continue;
      }
      for (int i = 0; i < 9; i++) {
        diagram.put(Square.of(9 - i, rank), row.cells().get(i));
      }
    }
  }

  /**
   * Takes a diagram's side to move from the first move, if no line gives it: from its mark or, in a
   * handicap game, from whose piece it moves. That 上手 starts goes without saying.
   */
  void firstMove(WrittenMove move, @Nullable Color mark) {
    if (diagram == null || sideToMove != null) {
      return;
    }
    if (hands.stream().anyMatch(KakinokiLine.Hand::isOfHandicapGame)) {
      sideToMove =
          mark != null
              ? mark
              : move.from().flatMap(diagram::pieceAt).map(Piece::color).orElse(null);
    } else if (mark == Color.WHITE) {
      problems.warn(
          Kind.REPAIRED, move.offset(), "the diagram does not say 後手番, but white moves first");
      sideToMove = mark;
    }
  }

  /**
   * Returns the number that the first move should have, given that it has {@code written}. The
   * moves after a diagram may be numbered on from the game that it was taken from.
   */
  int numberFirstMove(int written) {
    if (diagram != null && movesBefore == 0 && written <= MOST_MOVES_BEFORE) {
      movesBefore = Math.max(0, written - 1);
    }
    return written == movesBefore + 1 ? written : 1;
  }

  boolean hasDiagram() {
    return hasDiagram;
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

  private void fail(Kind kind, int offset, String message) {
    problems.error(kind, offset, message);
    unreadable = true;
  }

  Position build() {
    if (diagram == null && hands.isEmpty() && sideToMove == null && movesBefore == 0) {
      return named();
    }
    PositionBuilder position = diagram != null ? diagram : named().toBuilder();
    Color holdsTheRest = null;
    for (KakinokiLine.Hand hand : hands) {
      for (KakinokiLine.Held held : hand.pieces()) {
        try {
          position.addToHand(hand.owner(), held.type(), held.count());
        } catch (IllegalArgumentException impossible) {
          fail(Kind.IMPOSSIBLE, held.offset(), String.valueOf(impossible.getMessage()));
        }
      }
      holdsTheRest = hand.theRest() ? hand.owner() : holdsTheRest;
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
    if (handicap == null || handicap.value().isEmpty() || unreadable) {
      return Position.initial();
    }
    String name = handicap.value();
    int offset = handicap.valueOffset();
    Optional<Handicap> known = Handicap.named(name);
    if (known.isEmpty() && name.contains("落")) {
      fail(
          Kind.UNREADABLE,
          offset,
          "the handicap " + Terminal.quote(name) + " is unknown, and there is no diagram");
    } else if (known.isEmpty()) {
      problems.warn(
          Kind.REPAIRED,
          offset,
          Terminal.quote(name) + " names no start position; an even game is assumed");
    }
    return known.orElse(Handicap.EVEN).position();
  }
}
