package io.github.kifukit.record;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Folds games with the same start into one tree of variations. Not thread-safe.
 *
 * <p>The first game is the main line. The book keeps every comment and bookmark, each game's
 * ending, the headers that all games share, and at each node the first evaluation and the first
 * set-up and markup. Clocks belong to one game, and are dropped. A Go game's result becomes a last
 * node.
 */
public final class OpeningBook {
  private static final Set<String> CLOCKS = Set.of("BL", "WL", "OB", "OW", "TL");
  private static final Set<String> SETUP = Set.of("AB", "AW", "AE");

  private final int depth;
  private final Map<Node, Set<Comment>> comments = new HashMap<>();
  private final Map<Node, Set<String>> bookmarks = new HashMap<>();
  private final List<Header> headers = new ArrayList<>();
  private @Nullable GameRecord first;
  private @Nullable GameBuilder book;

  /** Starts a book of whole games. */
  public OpeningBook() {
    this(Integer.MAX_VALUE);
  }

  /** Starts a book whose lines stop after {@code depth} moves. */
  public OpeningBook(int depth) {
    this.depth = depth;
  }

  /**
   * Adds a game with its variations.
   *
   * @throws IllegalArgumentException if it is another game than the first, or starts elsewhere
   */
  public OpeningBook add(GameRecord game) {
    if (first == null) {
      first = game;
      book = GameRecord.builder(game.start());
      game.info().headers().stream()
          .filter(header -> header.field() != Field.RESULT)
          .forEach(headers::add);
    }
    checkStart(first, game);
    Set<Header> own = new HashSet<>(game.info().headers());
    headers.removeIf(header -> header.field() != Field.FILE && !own.contains(header));
    addTree(requireNonNull(book), game);
    return this;
  }

  private static void checkStart(GameRecord first, GameRecord game) {
    if (game.start().getClass() != first.start().getClass()
        || (game.start() instanceof Start.Other && !game.start().equals(first.start()))) {
      throw new IllegalArgumentException(
          "this is another kind of game than the first, so they cannot be merged");
    }
    boolean same =
        (game.start() instanceof Start.Shogi own && first.start() instanceof Start.Shogi other)
            ? own.position().isSameAs(other.position())
            : (game.start().equals(first.start())
                && stones(game.root()).equals(stones(first.root())));
    if (!same) {
      throw new IllegalArgumentException(
          "this game starts from another position than the first, so they cannot be merged");
    }
  }

  /** Returns a node's set-up in a form that compares equal however it was listed. */
  private static Set<String> stones(Node node) {
    Set<String> stones = new HashSet<>();
    for (Property property : node.properties()) {
      if (SETUP.contains(property.id())) {
        property
            .values()
            .forEach(
                value -> {
                  List<?> points = Values.points(List.of(value));
                  (points.isEmpty() ? List.of(value) : points)
                      .forEach(point -> stones.add(property.id() + point));
                });
      }
    }
    return stones;
  }

  private void addTree(GameBuilder tree, GameRecord game) {
    record Visit(Node node, Node under, boolean onMainLine) {}
    Node root = tree.node();
    keepNotes(tree, game.root());
    Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(game.root(), root, true)));
    while (!waiting.isEmpty()) {
      Visit visit = waiting.pop();
      Node node = visit.node;
      goUpTo(tree, visit.under);
      if (node.move().isPresent() && tree.ply() >= depth) {
        continue;
      }
      if (node != game.root() || node.move().isPresent()) {
        enter(tree, node, node == game.root());
      }
      for (int i = node.childCount() - 1; i >= 0; i--) {
        waiting.push(new Visit(node.child(i), tree.node(), visit.onMainLine && i == 0));
      }
      if (visit.onMainLine && node.childCount() == 0 && !(game.start() instanceof Start.Shogi)) {
        game.info()
            .get(Field.RESULT)
            .ifPresent(result -> addResult(tree, List.of(Property.of("RE", result))));
      }
    }
    goUpTo(tree, root);
  }

  private static void goUpTo(GameBuilder tree, Node node) {
    while (tree.node() != node) {
      tree.back();
    }
  }

  /** Goes to the child that is the same step, which is added if the book lacks it. */
  private void enter(GameBuilder tree, Node node, boolean moveOnly) {
    Set<String> stones = moveOnly || node.properties().isEmpty() ? Set.of() : stones(node);
    boolean isStep = node.move().isPresent() || node.ending().isPresent() || !stones.isEmpty();
    if (isStep
        && !follow(
            tree,
            child ->
                child.move().equals(node.move())
                    && child.ending().equals(node.ending())
                    && stones(child).equals(stones))) {
      node.move()
          .ifPresentOrElse(
              tree::transcribe, () -> node.ending().ifPresentOrElse(tree::end, tree::addNode));
    }
    if (!moveOnly) {
      keepNotes(tree, node);
    }
  }

  private static boolean follow(GameBuilder tree, Predicate<Node> wanted) {
    Node parent = tree.node();
    for (int i = 0; i < parent.childCount(); i++) {
      if (wanted.test(parent.child(i))) {
        tree.forward(i);
        return true;
      }
    }
    return false;
  }

  private static void addResult(GameBuilder tree, List<Property> result) {
    if (!follow(tree, child -> child.properties().equals(result))) {
      tree.addNode().properties(result);
    }
  }

  private void keepNotes(GameBuilder tree, Node node) {
    if (!node.isAnnotated()) {
      return;
    }
    Node own = tree.node();
    node.comment()
        .ifPresent(
            comment -> comments.computeIfAbsent(own, unused -> new LinkedHashSet<>()).add(comment));
    node.bookmarks()
        .forEach(name -> bookmarks.computeIfAbsent(own, unused -> new LinkedHashSet<>()).add(name));
    if (own.evaluation().isEmpty() && own.move().isPresent()) {
      tree.evaluation(node.evaluation().orElse(null));
    }
    if (own.properties().isEmpty()) {
      tree.properties(
          node.properties().stream()
              .filter(
                  property ->
                      !CLOCKS.contains(property.id())
                          && !Set.of("B", "W", "C", "RE").contains(property.id()))
              .toList());
    }
  }

  /**
   * Returns the book as it is so far.
   *
   * @throws IllegalStateException if no game has been added
   */
  public GameRecord build() {
    if (first == null || book == null) {
      throw new IllegalStateException("the book has no games");
    }
    // Comments are joined only now: doing it for each game would take quadratic time.
    comments.forEach(
        (node, all) ->
            node.annotate(
                node.notes()
                    .withComment(
                        Comment.of(
                            all.stream().flatMap(comment -> comment.lines().stream()).toList()))));
    bookmarks.forEach(
        (node, names) -> node.annotate(node.notes().withBookmarks(List.copyOf(names))));
    return new GameRecord(
        first.start(),
        new GameInfo(first.start(), headers, List.of()),
        book.node().copyTree(),
        List.of());
  }
}
