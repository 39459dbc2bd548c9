package io.github.kifukit.record;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Violation;
import io.github.kifukit.internal.property.PointEdits;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Shape;
import io.github.kifukit.shogi.Position;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a record, or changes a copy of one. Not thread-safe.
 *
 * <p>The builder stands at a node. {@link #play} and {@link #end} go to a child, which they add
 * unless it is there already; where the node has other children, the new one is a variation. The
 * annotating methods change the node that the builder stands at.
 *
 * <pre>{@code
 * GameRecord game = GameRecord.go(19)
 *     .set(Field.KOMI, "6.5")
 *     .play("Q16", "D4").comment("Two star points.")
 *     .back().play("D3")
 *     .build();
 * }</pre>
 *
 * <p>A method that throws has changed nothing. One that is for Go alone or for shogi alone throws
 * {@link IllegalStateException} on a record of another game.
 */
public final class GameBuilder {
  private final Draft draft;
  private final HeaderEdits headers;
  private final HandicapEdits handicap;
  private final MoveEdits moves;
  private final AnnotationEdits annotations;

  GameBuilder(Draft draft) {
    this.draft = draft;
    headers = new HeaderEdits(draft);
    handicap = new HandicapEdits(draft);
    moves = new MoveEdits(draft);
    annotations = new AnnotationEdits(draft);
  }

  /** Returns the record as it is now. The builder can go on without changing that record. */
  public GameRecord build() {
    return draft.toRecord();
  }

  private GameBuilder change(Runnable steps) {
    draft.change(steps);
    return this;
  }

  /**
   * Takes back the last call that changed the record. After a change to the tree, the builder
   * stands where it stood before that call.
   *
   * @throws IllegalStateException if there is none
   */
  public GameBuilder undo() {
    if (!canUndo()) {
      throw new IllegalStateException("there is nothing to undo");
    }
    draft.undo();
    return this;
  }

  /** Whether there is a change to take back. */
  public boolean canUndo() {
    return draft.canUndo();
  }

  // Headers

  /**
   * Sets a typed header. One that is there keeps its place and its key, also where SGF has it in a
   * node below the root.
   *
   * <p>In a game of Go that has not begun, {@link Field#HANDICAP} also puts the stones on their
   * fixed points. Stones that you have placed yourself stay as they are.
   *
   * @throws IllegalArgumentException for a handicap that has no fixed points, or one of shogi that
   *     is not the game's start
   */
  public GameBuilder set(Field field, String value) {
    return set(Header.of(field, value));
  }

  /**
   * Sets a header by its key. Any format's key, such as KM or 先手, means its {@linkplain Field#named
   * field}; any other is one of your own.
   *
   * @throws IllegalArgumentException for SZ and GM, which the start of the record decides
   */
  public GameBuilder set(String key, String value) {
    return set(headers.meaning(key, value));
  }

  private GameBuilder set(Header header) {
    handicap.requireStartOf(header);
    return change(() -> handicap.following(() -> headers.set(header)));
  }

  /** Sets the time control that both sides share. */
  public GameBuilder timeControl(TimeControl control) {
    return change(() -> headers.setTimeControl(control));
  }

  /** Adds a header after the others, even if one with its key is there already. */
  public GameBuilder add(Header header) {
    return change(() -> headers.add(header));
  }

  /** Removes a typed header, from every node where SGF has it. */
  public GameBuilder remove(Field field) {
    return remove(header -> header.field() == field);
  }

  /** Removes the headers with a key, or with the field that the key means in any format. */
  public GameBuilder remove(String key) {
    return remove(Header.named(key));
  }

  /** Removes the headers that a test picks, from every node where SGF has them. */
  public GameBuilder remove(Predicate<Header> unwanted) {
    return change(() -> handicap.following(() -> headers.remove(unwanted)));
  }

  // Growing the tree

  /**
   * Plays a move, or goes to the child that has it already.
   *
   * @throws IllegalArgumentException if the move is illegal; see {@link #allowIllegalMoves}
   * @throws IllegalStateException if it is a move of another game, or the line has ended
   */
  public GameBuilder play(Move move) {
    return change(() -> moves.play(move));
  }

  /**
   * Plays moves that are given as text. Shogi takes {@code 7g7f}, {@code +7776FU}, ▲７六歩, ７六歩(77)
   * and 同歩. Go takes {@code Q16}, {@code pd} or {@code pass} for the side to move, and {@code
   * W[pd]} for either side.
   *
   * @throws IllegalArgumentException if a text is no move or an illegal one; then none is played
   * @throws IllegalStateException if the line has ended
   */
  public GameBuilder play(String... texts) {
    return change(() -> List.of(texts).forEach(text -> moves.play(moves.parse(text))));
  }

  /**
   * From now on, takes moves that break a rule, as real games have them. A move of shogi that
   * cannot be carried out at all, because its piece is not there or its square is taken, is still
   * refused.
   */
  public GameBuilder allowIllegalMoves() {
    moves.allowIllegalMoves();
    return this;
  }

  /**
   * Adds the line of each of this node's analyses as a variation, and stays here. Moves that the
   * tree has already are followed. No line of the record grows longer: where an engine's goes past
   * the end of one, the variation repeats that last move.
   */
  public GameBuilder addAnalysisLines() {
    return change(() -> draft.cursor().analysis().forEach(search -> moves.addLine(search.line())));
  }

  /**
   * Adds a node without a move, for set-up stones or markup.
   *
   * @throws IllegalStateException if the game is shogi, which has no such nodes
   */
  public GameBuilder addNode() {
    return change(moves::addEmptyNode);
  }

  /**
   * Ends the game. In shogi each line has its own ending, which is a last node. Other games have
   * one result, which is the header {@link Field#RESULT}.
   *
   * @throws IllegalStateException if the line of shogi has ended already, or in a variation of
   *     another game
   */
  public GameBuilder end(Ending ending) {
    if (draft.start() instanceof Start.Shogi) {
      return change(() -> moves.end(ending));
    }
    for (Node node = node(); node.parent != null; node = node.parent) {
      if (node.index() > 0) {
        throw new IllegalStateException(
            "only the main line has a result; use comment(), or promoteToMainLine() first");
      }
    }
    return set(Field.RESULT, Results.standard(ending).orElse("?"));
  }

  /**
   * Ends the game with the resignation of the side to move.
   *
   * @throws IllegalStateException if the game is neither shogi nor Go, or in Go anywhere but after
   *     the last move of the main line
   */
  public GameBuilder resign() {
    if (draft.start() instanceof Start.Go) {
      for (Node node = node(); node.hasChildren(); node = node.child(0)) {
        if (node.child(0).hasMove()) {
          throw new IllegalStateException("the game goes on from here; resign after toEnd()");
        }
      }
    }
    return end(Ending.of(Ending.Kind.RESIGN, draft.cursor().board().sideToMove().opponent()));
  }

  // Annotating

  /** Sets the comment's text. The lines of the node's {@link #analysis} stay. */
  public GameBuilder comment(String text) {
    return change(() -> annotations.setCommentText(text));
  }

  /** Sets the whole comment, with any lines of analysis in it; null removes it. */
  public GameBuilder comment(@Nullable Comment comment) {
    return change(() -> annotations.setComment(comment));
  }

  /**
   * Sets the time that the move or the ending took; null removes it.
   *
   * @throws IllegalArgumentException at the root, or if the time is negative
   */
  public GameBuilder time(@Nullable Duration time) {
    return change(() -> annotations.setTime(time));
  }

  /**
   * Sets the evaluation of a move, in the view of the side that made it; null removes it. The
   * search that gave the old one is removed with it.
   *
   * @throws IllegalArgumentException if the node has no move
   */
  public GameBuilder evaluation(@Nullable Integer value) {
    return change(() -> annotations.setEvaluation(value));
  }

  /**
   * Sets what engines found in this position, the best first, in place of all analysis that the
   * node has. An empty list only removes that. In shogi, the best score also becomes the
   * evaluation.
   *
   * @throws IllegalArgumentException if a line cannot be played, or for a mate in Go or a lead in
   *     shogi
   * @throws IllegalStateException if the game is neither shogi nor Go
   */
  public GameBuilder analysis(List<Analysis> searches) {
    return change(() -> annotations.setAnalysis(searches));
  }

  /**
   * Adds what one engine found in this position, the best first, in place of what was added under
   * that engine's name before. Comments, the evaluation and other engines' searches stay. In no
   * format does it count as the search by which the node's move was chosen.
   *
   * @throws IllegalArgumentException as {@link #analysis} does
   * @throws IllegalStateException if the game is neither shogi nor Go
   */
  public GameBuilder addAnalysis(List<Analysis> searches) {
    return change(() -> annotations.addAnalysis(searches));
  }

  /** Sets the names under which the position is bookmarked. */
  public GameBuilder bookmarks(List<String> names) {
    return change(() -> annotations.change(old -> old.withBookmarks(names)));
  }

  /**
   * Replaces all properties.
   *
   * @throws IllegalArgumentException if an id stands twice
   */
  public GameBuilder properties(List<Property> properties) {
    return change(() -> annotations.setProperties(properties));
  }

  /**
   * Adds a value to a property, which is created if the node lacks it. At the root, an id such as
   * KM is a header, and is {@linkplain #set(String, String) set}.
   *
   * @throws IllegalArgumentException for the id of a move or a comment
   */
  public GameBuilder addValue(String id, String value) {
    Field field = Field.named(id);
    // A field's later ids, such as KO and TE, are also properties of a node.
    boolean isHeader =
        node().parent == null && field != Field.FILE && field.sgfKeys().indexOf(id) == 0;
    return isHeader ? set(field, value) : change(() -> annotations.addValue(id, value));
  }

  // The Go board

  /**
   * Puts a stone on a point in place of whatever stands there, or with null empties the point.
   * Set-up never shares a node with a move: at a move, this first adds a node and goes there.
   *
   * @throws IllegalArgumentException if the point is off the board
   * @throws IllegalStateException if the game is not Go
   */
  public GameBuilder stone(Point point, @Nullable Color color) {
    return change(() -> annotations.setStone(point, color));
  }

  /**
   * Marks a point, in place of any shape that it has. Territory is marked apart from other shapes.
   *
   * @throws IllegalArgumentException if the point is off the board
   * @throws IllegalStateException if the game is not Go
   */
  public GameBuilder mark(Point point, Shape shape) {
    return change(() -> annotations.draw(point, old -> PointEdits.withShape(old, point, shape)));
  }

  /**
   * Writes text on a point, in place of any that it has.
   *
   * @throws IllegalArgumentException if the point is off the board
   * @throws IllegalStateException if the game is not Go
   */
  public GameBuilder label(Point point, String text) {
    return change(() -> annotations.draw(point, old -> PointEdits.withLabel(old, point, text)));
  }

  /**
   * Removes the shapes and the label of a point.
   *
   * @throws IllegalArgumentException if the point is off the board
   * @throws IllegalStateException if the game is not Go
   */
  public GameBuilder unmark(Point point) {
    return change(() -> annotations.draw(point, old -> PointEdits.withoutMarks(old, point)));
  }

  // Rearranging

  /** Makes this node the one that continues its parent's line. */
  public GameBuilder promote() {
    return change(() -> draft.promote(draft.open()));
  }

  /** Makes the line through this node the main line. */
  public GameBuilder promoteToMainLine() {
    return change(
        () -> {
          for (Node node = draft.open(); node != null; node = node.parent) {
            draft.promote(node);
          }
        });
  }

  /**
   * Removes this node with all that follows it, and goes to its parent.
   *
   * @throws IllegalStateException at the root
   */
  public GameBuilder removeNode() {
    if (node().parent == null) {
      throw new IllegalStateException("the root cannot be removed");
    }
    return change(() -> draft.remove(draft.open()));
  }

  // Moving about

  /**
   * Goes to the parent.
   *
   * @throws IllegalStateException at the root
   */
  public GameBuilder back() {
    return moved(draft.cursor().back());
  }

  /**
   * Goes to the node that continues the line.
   *
   * @throws IllegalStateException at the end of the line
   */
  public GameBuilder forward() {
    return forward(0);
  }

  /**
   * Goes to a child, where 0 continues the line.
   *
   * @throws IllegalStateException if there is no such child
   */
  public GameBuilder forward(int variation) {
    return moved(draft.cursor().forward(variation));
  }

  private GameBuilder moved(boolean arrived) {
    if (!arrived) {
      throw new IllegalStateException("there is no such node");
    }
    return this;
  }

  /**
   * Goes along the current line to the node with that many moves behind it.
   *
   * @throws IllegalArgumentException if the line is shorter
   */
  public GameBuilder toPly(int ply) {
    if (draft.cursor().toPly(ply).node().isEnding()) {
      back();
    }
    return this;
  }

  /** Goes to the last node of the current line. */
  public GameBuilder toEnd() {
    draft.cursor().toEnd();
    return this;
  }

  /**
   * Goes to the node at a path, which may come from the record that is being edited.
   *
   * @throws IllegalArgumentException if there is no node there
   */
  public GameBuilder goTo(NodePath path) {
    draft.cursor().goTo(path);
    return this;
  }

  // Looking

  /**
   * Returns the node that the builder stands at, good until the next change. Its {@linkplain
   * Node#path path} finds it again, also in the built record.
   */
  public Node node() {
    return draft.cursor().node();
  }

  /** Returns how many moves lead to the node that the builder stands at. */
  public int ply() {
    return draft.cursor().ply();
  }

  /**
   * Returns the shogi position.
   *
   * @throws IllegalStateException if the game is not shogi
   */
  public Position shogiPosition() {
    return draft.cursor().shogiPosition();
  }

  /**
   * Returns the Go position.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public GoPosition goPosition() {
    return draft.cursor().goPosition();
  }

  /**
   * Returns every move that the rules allow here, and none after an ending. In Go that heeds a
   * superko too.
   *
   * @throws IllegalStateException if the game is neither shogi nor Go
   */
  public List<Move> legalMoves() {
    Cursor cursor = draft.cursor();
    if (cursor.node().isEnding()) {
      return List.of();
    }
    return List.copyOf(
        draft.start() instanceof Start.Shogi
            ? cursor.shogiBoard().legalMoves()
            : cursor.goReplay().board().legalMoves());
  }

  /**
   * Returns the rule of Go that the last move breaks.
   *
   * @throws IllegalStateException if the game is not Go
   */
  public Optional<Violation> violation() {
    return draft.cursor().violation();
  }
}
