package io.github.kifukit.record;

import io.github.kifukit.game.Move;
import io.github.kifukit.internal.property.PropertyLists;
import io.github.kifukit.property.Property;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a node holds, apart from its place in a tree, for {@link GameRecord#map}. Immutable. */
public final class NodeContent {
  final @Nullable Move move;
  final @Nullable Ending ending;
  final long millis;
  final Annotations annotations;

  NodeContent(@Nullable Move move, @Nullable Ending ending, long millis, Annotations annotations) {
    this.move = move;
    this.ending = ending;
    this.millis = millis;
    this.annotations = annotations;
  }

  /** Returns the comment. */
  public Optional<Comment> comment() {
    return Optional.ofNullable(annotations.comment());
  }

  /** Returns the properties. */
  public List<Property> properties() {
    return annotations.properties();
  }

  /** Replaces the move. A property that kept the old one's spelling goes with it. */
  public NodeContent withMove(Move other) {
    if (other.equals(move)) {
      return this;
    }
    String oldId = move == null ? "" : move.color().letter();
    return new NodeContent(
        other, ending, millis, annotations.without(each -> each.id().equals(oldId)));
  }

  /** Removes the time. */
  public NodeContent withoutTime() {
    return new NodeContent(move, ending, Node.NO_TIME, annotations);
  }

  /** Replaces the whole comment; null removes it. */
  public NodeContent withComment(@Nullable Comment comment) {
    return with(annotations.replacingComment(comment));
  }

  /** Replaces the names under which the position is bookmarked. */
  public NodeContent withBookmarks(List<String> names) {
    return with(annotations.withBookmarks(names));
  }

  /**
   * Replaces all properties.
   *
   * @throws IllegalArgumentException if an id stands twice
   */
  public NodeContent withProperties(List<Property> properties) {
    return with(annotations.withProperties(PropertyLists.requireEachOnce(properties)));
  }

  NodeContent with(Annotations others) {
    return new NodeContent(move, ending, millis, others);
  }
}
