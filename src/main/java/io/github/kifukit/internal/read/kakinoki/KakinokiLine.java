package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Comment;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one line of KIF or KI2 says, before anything is known of the game: the value of its parse
 * tree. A diagram counts as one line, and so does each move of KI2.
 */
public sealed interface KakinokiLine {
  /** Returns where the line starts in the text. */
  int offset();

  /** 先手：羽生. {@code wideColon} tells it from the "key: value" of any other kind of file. */
  record Header(int offset, String key, boolean wideColon, int valueOffset, String value)
      implements KakinokiLine {}

  /** A line of a comment. */
  record Remark(int offset, Comment.Line line) implements KakinokiLine {}

  record Bookmark(int offset, String name) implements KakinokiLine {}

  /** 先手の持駒：金　歩二. {@code theRest} stands for all pieces that are nowhere else. */
  record Hand(int offset, Color owner, boolean isOfHandicapGame, List<Held> pieces, boolean theRest)
      implements KakinokiLine {}

  record Held(int offset, PieceType type, int count) {}

  record Diagram(int offset, List<Rank> ranks) implements KakinokiLine {}

  /** A rank of a diagram from file 9 to file 1, with null for an empty square. */
  record Rank(int offset, List<@Nullable Piece> cells) {}

  record SideToMove(int offset, Color color) implements KakinokiLine {}

  /** 手数＝4 ▲６六角 まで: how many moves led to the diagram, and where the last one went. */
  record Caption(int offset, int moves, @Nullable Square lastDestination) implements KakinokiLine {}

  /** 手数----指手----, above the moves. */
  record MovesHeading(int offset) implements KakinokiLine {}

  /** 盤面反転: show the board from white's side. */
  record Flip(int offset) implements KakinokiLine {}

  /** 変化：3手, and any text after it. */
  record Variation(int offset, int number, @Nullable String remark) implements KakinokiLine {}

  /** まで63手で先手の勝ち */
  record Summary(int offset, @Nullable Integer moves, @Nullable String result)
      implements KakinokiLine {}

  /** Text that belongs to no format. */
  record Stray(int offset, String text) implements KakinokiLine {
    boolean isFileComment() {
      return text.startsWith("#");
    }
  }

  /**
   * A line that the grammar could not read.
   *
   * @param place where reading failed
   */
  record Unreadable(int offset, int place, String message, Mistake.Kind kind)
      implements KakinokiLine {}

  /**
   * A move or an ending, with all that stands around it.
   *
   * @param number KIF's move number; 0 in KI2
   * @param mark the side that a ▲ or △ names
   * @param promisesVariation whether a + says that a variation replaces this move
   * @param trailing any other text up to the end of the line
   */
  record Turn(
      int offset,
      int number,
      @Nullable Color mark,
      Play play,
      @Nullable Clock clock,
      boolean promisesVariation,
      @Nullable Stray trailing)
      implements KakinokiLine {}

  /** What a side does in its turn. */
  sealed interface Play permits WrittenMove, Word {}

  /** A word in place of a move, such as 投了. It may turn out that {@code line} is only a title. */
  record Word(int offset, String text, Stray line) implements Play {}

  /**
   * The time that a move took.
   *
   * @param hadFraction whether a fraction of a second was written, and is left out
   */
  record Clock(int offset, long seconds, boolean hadFraction) {
    static final long UNREADABLE = -1;
  }
}
