package io.github.kifukit.edit;

import io.github.kifukit.record.Comment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Text of one node that has no standard form, on its way into the node's comment. */
final class Leftovers {
  private final List<Comment.Line> lines = new ArrayList<>(0);

  /** Adds a line such as {@code DT: Summer 1857}. Blank text says nothing, and is dropped. */
  void add(String key, String text) {
    if (!text.isBlank()) {
      lines.addAll(Comment.of(key + ": " + text).lines());
    }
  }

  /** Returns a comment with these lines after its own. */
  Optional<Comment> after(Optional<Comment> comment) {
    if (lines.isEmpty()) {
      return comment;
    }
    List<Comment.Line> all = new ArrayList<>(comment.map(Comment::lines).orElse(List.of()));
    all.addAll(lines);
    return Optional.of(Comment.of(all));
  }
}
