package io.github.kifukit.book;

import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.internal.dialect.SgfProperties.Topic;
import io.github.kifukit.internal.property.PropertyLists;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Setup;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.NodeContent;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.record.Walk;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The annotations that all games together have at one node of a book. */
final class Notes {
  private final Set<Comment> comments = new LinkedHashSet<>();
  private final Set<String> bookmarks = new LinkedHashSet<>();
  private final Set<Integer> evaluations = new LinkedHashSet<>();

  /** For each id, the different lists of values that the games have. */
  private final Map<String, Set<List<String>>> properties = new LinkedHashMap<>();

  private @Nullable Duration time;

  Notes() {}

  /** Starts with the set-up that other notes have. */
  Notes(Optional<Notes> others) {
    others.ifPresent(
        notes ->
            notes.properties.forEach(
                (id, lists) -> {
                  if (Setup.IDS.contains(id)) {
                    properties.put(id, lists);
                  }
                }));
  }

  /** Takes all that a node holds. */
  void addWhole(Node node) {
    node.comment().ifPresent(comments::add);
    bookmarks.addAll(node.bookmarks());
    node.evaluation().ifPresent(evaluations::add);
    node.properties().stream().filter(Notes::isAnnotation).forEach(this::add);
    time = time == null ? node.time().orElse(null) : time;
  }

  /**
   * Gives a branch what holds for any game that comes to a walk's node, which is all but the clocks
   * and the analysis. Returns whether there was analysis.
   */
  static boolean addGeneral(Walk walk, Branch branch) {
    Node node = walk.node();
    NodeContent rest = walk.contentWithoutAnalysis();
    List<Comment.Line> lines =
        rest.comment().map(Comment::lines).orElse(List.of()).stream()
            .filter(line -> !line.analysis())
            .toList();
    if (!lines.isEmpty()) {
      branch.notes().comments.add(Comment.of(lines));
    }
    node.bookmarks().forEach(name -> branch.notes().bookmarks.add(name));
    List<Property> general =
        rest.properties().stream()
            .filter(property -> SgfProperties.topicOf(property.id()) != Topic.ANALYSIS)
            .toList();
    general.stream()
        .filter(property -> isAnnotation(property) && !isClock(property.id()))
        .forEach(property -> branch.notes().add(property));
    return node.evaluation().isPresent()
        || general.size() < node.properties().size()
        || lines.size() < node.comment().map(comment -> comment.lines().size()).orElse(0);
  }

  /** Whether a node has words, or a program's own data, which may name points of the board. */
  static boolean hasText(Node node) {
    return node.comment().isPresent()
        || node.properties().stream()
            .map(Property::id)
            .anyMatch(id -> SgfProperties.mayHoldText(id) && !isClock(id));
  }

  private static boolean isClock(String id) {
    return SgfProperties.topicOf(id) == Topic.CLOCK;
  }

  /** The set-up belongs to the step, and a result is a step. */
  private static boolean isAnnotation(Property property) {
    String id = property.id();
    return !Stones.isSetup(property) && !PropertyLists.isMoveOrComment(id) && !id.equals("RE");
  }

  void add(Property property) {
    properties
        .computeIfAbsent(property.id(), unused -> new LinkedHashSet<>())
        .add(property.values());
  }

  void addSetup(List<Property> among) {
    among.stream().filter(Stones::isSetup).forEach(this::add);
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
          if (!SgfProperties.takesOneValue(id) && !isClock(id)) {
            merged.add(new Property(id, united(lists)));
          } else {
            merged.add(new Property(id, lists.iterator().next()));
            lists.stream()
                .skip(1)
                .forEach(other -> secondOpinions.add(id + ": " + String.join(" ", other)));
          }
        });
    tree.properties(tree.node(), merged);
    if (time != null && tree.node().parent().isPresent()) {
      tree.time(tree.node(), time.toMillis());
    }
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
