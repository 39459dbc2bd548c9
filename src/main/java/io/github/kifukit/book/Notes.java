package io.github.kifukit.book;

import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.property.PropertyLists;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.TreeBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The annotations that all games together have at one node of a book. */
final class Notes {
  private final Set<Comment> comments = new LinkedHashSet<>();
  private final Set<String> bookmarks = new LinkedHashSet<>();
  private final Set<Integer> evaluations = new LinkedHashSet<>();

  /** For each id, the different lists of values that the games have. */
  private final Map<String, Set<List<String>>> properties = new LinkedHashMap<>();

  /** Takes all but the set-up, which belongs to the step, and a result, which is a step. */
  void add(Node node) {
    node.comment().ifPresent(comments::add);
    bookmarks.addAll(node.bookmarks());
    node.evaluation().ifPresent(evaluations::add);
    for (Property property : node.properties()) {
      String id = property.id();
      if (!Stones.isSetup(property) && !PropertyLists.isMoveOrComment(id) && !id.equals("RE")) {
        add(property);
      }
    }
  }

  void add(Property property) {
    properties
        .computeIfAbsent(property.id(), unused -> new LinkedHashSet<>())
        .add(property.values());
  }

  void addSetupOf(Node node) {
    node.properties().stream().filter(Stones::isSetup).forEach(this::add);
  }

  /**
   * Annotates the node that a tree stands at, and returns the lines of its comment. Of values that
   * exclude each other the first is taken; in a book of one game the others become such lines.
   */
  List<Comment.Line> annotate(TreeBuilder tree, boolean isOneGame) {
    List<String> secondOpinions = new ArrayList<>();
    List<Property> merged = new ArrayList<>();
    properties.forEach(
        (id, lists) -> {
          boolean isClock = SgfProperties.CLOCKS.contains(id);
          if (!SgfProperties.takesOneValue(id) && !isClock) {
            merged.add(new Property(id, united(lists)));
          } else if (isOneGame || !isClock) {
            merged.add(new Property(id, lists.iterator().next()));
            lists.stream()
                .skip(1)
                .forEach(other -> secondOpinions.add(id + ": " + String.join(" ", other)));
          }
        });
    tree.properties(tree.node(), merged);
    tree.bookmarks(tree.node(), List.copyOf(bookmarks));
    evaluations.stream().findFirst().ifPresent(value -> tree.evaluation(tree.node(), value));
    evaluations.stream().skip(1).forEach(other -> secondOpinions.add("evaluation: " + other));

    List<Comment.Line> lines = new ArrayList<>();
    comments.forEach(comment -> lines.addAll(comment.lines()));
    if (isOneGame) {
      secondOpinions.forEach(text -> lines.add(new Comment.Line(text, false)));
    }
    return lines;
  }

  /** The first list stays as it is, since its order and its repeats may mean something. */
  private static List<String> united(Set<List<String>> lists) {
    List<String> values = new ArrayList<>(lists.iterator().next());
    Set<String> known = new HashSet<>(values);
    lists.stream().skip(1).flatMap(List::stream).filter(known::add).forEach(values::add);
    return values;
  }
}
