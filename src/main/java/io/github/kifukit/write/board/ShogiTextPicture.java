package io.github.kifukit.write.board;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Wording;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.EndingWords;
import io.github.kifukit.write.kakinoki.DiagramView;
import java.util.Optional;

/** A shogi position as text: the diagram of KIF, and what led to it. */
public final class ShogiTextPicture {
  private ShogiTextPicture() {}

  public static String draw(Cursor cursor) {
    Position position = cursor.shogiPosition().toBuilder().moveNumber(1).build();
    return DiagramView.of(position, false).render() + Terminal.printable(caption(cursor)) + "\n";
  }

  static Optional<ShogiMove> lastMove(Cursor cursor) {
    Node node = cursor.node();
    return node.ending().isPresent() ? node.parent().flatMap(Node::shogiMove) : node.shogiMove();
  }

  /** Returns a line such as "3手目 ▲２二角成 まで", with the ending after it if there is one. */
  static String caption(Cursor cursor) {
    Node node = cursor.node();
    Color mover = cursor.shogiPosition().sideToMove();
    String ending =
        node.ending()
            .map(end -> "　" + EndingWords.KIF.wordFor(end, mover).or(end::word).orElse(""))
            .orElse("");
    ShogiMove move = lastMove(cursor).orElse(null);
    if (move == null) {
      return "開始局面" + ending;
    }
    int number = cursor.moveNumber();
    cursor.toPly(cursor.ply() - 1);
    String words =
        Wording.of(cursor.shogiPosition(), move)
            .map(Wording::toString)
            .orElse(Notation.toKif(move, null));
    cursor.goTo(node);
    return number + "手目 " + Notation.mark(move.color()) + words + " まで" + ending;
  }
}
