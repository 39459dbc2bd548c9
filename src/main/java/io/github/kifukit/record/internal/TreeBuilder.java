package io.github.kifukit.record.internal;

import io.github.kifukit.game.Move;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.PositionView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds one record exactly as a file has it. Unlike the users' builder, it does not check the
 * rules, does not look for a move that is there already, and cannot undo.
 *
 * <p>It stands at a node. Each {@code add} makes a last child of that node and goes there. Any node
 * that it has made can be annotated until {@link #build}, after which it must not be used.
 */
public interface TreeBuilder {
  /** Starts a tree whose headers and analysis are spelled in a dialect. */
  static TreeBuilder of(Start start, Dialect dialect) {
    return of(start, dialect, null);
  }

  /** Starts a tree whose root may hold a move, as SGF allows. Not for shogi. */
  static TreeBuilder of(Start start, Dialect dialect, @Nullable Move inRoot) {
    return RecordAccess.get().newTree(start, dialect, inRoot);
  }

  /** Returns the node that the builder stands at. */
  Node node();

  /** Returns how many moves lead to that node, its own included. */
  int ply();

  /** Returns the shogi position there, as a view that follows the builder. */
  PositionView shogiPosition();

  /**
   * Adds a move, legal or not.
   *
   * @throws IllegalArgumentException if a move of shogi cannot be carried out; nothing is added
   */
  Node add(Move move);

  /** Adds a node with neither a move nor an ending. Not for shogi. */
  Node addEmpty();

  /** Adds the ending of a line of shogi. Nothing may be added below it. */
  Node addEnding(Ending ending);

  /** Goes to the parent; false at the root. */
  boolean back();

  /** Goes to any node of the tree, at the cost of the distance. */
  void goTo(Node node);

  /** Makes a node the child that continues its parent's line. */
  void promote(Node node);

  /** Sets a node's comment. */
  void comment(Node node, Comment comment);

  /** Sets the time that a move or an ending took, which is not negative. */
  void time(Node node, long millis);

  /** Sets the evaluation of a move, in the view of the side that made it. */
  void evaluation(Node node, int value);

  /** Sets the names under which a node is bookmarked. */
  void bookmarks(Node node, List<String> names);

  /** Sets a node's properties, among which no id may stand twice. */
  void properties(Node node, List<Property> properties);

  /** Returns the record, with the given headers in their order. */
  GameRecord build(List<Header> headers);
}
