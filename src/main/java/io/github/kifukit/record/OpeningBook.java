package io.github.kifukit.record;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  /** Clocks and results belong to one game; moves and comments are kept in their own ways. */
  private static final Set<String> DROPPED =
      Set.of("BL", "WL", "OB", "OW", "TL", "RE", "B", "W", "C");

  private final int depth;
  private final Steps steps = new Steps();

  /** The comments of the nodes that have several. */
  private final Map<Node, Set<Comment>> comments = new HashMap<>();

  private final Map<Node, Set<String>> bookmarks = new HashMap<>();
  private final List<Header> headers = new ArrayList<>();
  private @Nullable GameRecord first;
  private String firstStones = "";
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
      firstStones = Steps.stones(game.root());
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

  private void checkStart(GameRecord first, GameRecord game) {
    if (game.start().getClass() != first.start().getClass()
        || (game.start() instanceof Start.Other && !game.start().equals(first.start()))) {
      throw new IllegalArgumentException(
          "this is another kind of game than the first, so they cannot be merged");
    }
    boolean same =
        (game.start() instanceof Start.Shogi own && first.start() instanceof Start.Shogi other)
            ? own.position().isSameAs(other.position())
            : (game.start().equals(first.start()) && Steps.stones(game.root()).equals(firstStones));
    if (!same) {
      throw new IllegalArgumentException(
          "this game starts from another position than the first, so they cannot be merged");
    }
  }

  private void addTree(GameBuilder tree, GameRecord game) {
    record Visit(Node node, Node under, boolean onMainLine) {}
    Node root = tree.node();
    keepAnnotations(tree, game.root());
    Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(game.root(), root, true)));
    while (!waiting.isEmpty()) {
      Visit visit = waiting.pop();
      Node node = visit.node;
      goUpTo(tree, visit.under);
      if (node.move().isPresent() && tree.ply() >= depth) {
        continue;
      }
      if (node != game.root() || node.move().isPresent()) {
        steps.follow(tree, node);
        if (node != game.root()) {
          keepAnnotations(tree, node);
        }
      }
      for (int i = node.childCount() - 1; i >= 0; i--) {
        waiting.push(new Visit(node.child(i), tree.node(), visit.onMainLine && i == 0));
      }
      if (visit.onMainLine && node.childCount() == 0 && !(game.start() instanceof Start.Shogi)) {
        game.info().get(Field.RESULT).ifPresent(result -> steps.followResult(tree, result));
      }
    }
    goUpTo(tree, root);
  }

  private static void goUpTo(GameBuilder tree, Node node) {
    while (tree.node() != node) {
      tree.back();
    }
  }

  private void keepComment(GameBuilder tree, Comment comment) {
    Comment earlier = tree.node().comment().orElse(null);
    if (earlier == null) {
      tree.comment(comment);
    } else if (!earlier.equals(comment)) {
      comments
          .computeIfAbsent(tree.node(), unused -> new LinkedHashSet<>(List.of(earlier)))
          .add(comment);
    }
  }

  private void keepAnnotations(GameBuilder tree, Node node) {
    if (!node.isAnnotated()) {
      return;
    }
    Node own = tree.node();
    node.comment().ifPresent(comment -> keepComment(tree, comment));
    node.bookmarks()
        .forEach(name -> bookmarks.computeIfAbsent(own, unused -> new LinkedHashSet<>()).add(name));
    if (own.evaluation().isEmpty() && own.move().isPresent()) {
      tree.evaluation(node.evaluation().orElse(null));
    }
    if (own.properties().isEmpty()) {
      tree.properties(
          node.properties().stream().filter(property -> !DROPPED.contains(property.id())).toList());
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
                node.annotations()
                    .withComment(
                        Comment.of(
                            all.stream().flatMap(comment -> comment.lines().stream()).toList()))));
    bookmarks.forEach(
        (node, names) -> node.annotate(node.annotations().withBookmarks(List.copyOf(names))));
    Node root = book.node().copyTree();
    return new GameRecord(
        new GameInfo(first.start(), first.info().dialect(), headers, root), root, List.of());
  }
}
