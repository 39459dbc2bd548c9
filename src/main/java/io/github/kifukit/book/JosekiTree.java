package io.github.kifukit.book;

import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Outcomes;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds what games played inside a Go diagram into one tree, with counts as in an {@link
 * OpeningBook}. Not thread-safe.
 *
 * <pre>{@code
 * Query query = Query.ALL.showing(BoardPattern.read(Path.of("corner.txt")));
 * JosekiTree tree = new JosekiTree();
 * games.forEach(game -> query.sequels(game, 12).forEach(tree::add));
 * GameRecord dictionary = tree.build(2);
 * }</pre>
 */
public final class JosekiTree {
  private final Branch root = new Branch(BookMove.NONE);

  /** One object for each step, which all branches share. */
  private final Map<BookMove, BookMove> steps = new HashMap<>();

  private @Nullable GameRecord first;

  /** Starts without lines. */
  public JosekiTree() {}

  /**
   * Adds the main line of a record that {@link io.github.kifukit.search.Query#sequels} gave.
   *
   * @throws IllegalArgumentException if it starts from another diagram than those before it
   */
  public JosekiTree add(GameRecord sequel) {
    first = first == null ? sequel : first;
    if (!sequel.start().equals(first.start())
        || !sequel.root().properties().equals(first.root().properties())) {
      throw new IllegalArgumentException("the lines of a joseki tree start from one diagram");
    }
    Outcomes outcome = Outcomes.of(sequel);
    List<Branch> line = new ArrayList<>(List.of(root));
    Walk walk = sequel.walk();
    walk.next();
    while (walk.step() && walk.isEntering()) {
      line.add(enter(line.get(line.size() - 1), walk));
    }
    line.forEach(branch -> branch.count(outcome));
    Branch.pack(line);
    return this;
  }

  private Branch enter(Branch above, Walk walk) {
    BookMove step = BookMove.of(walk.node(), false);
    Branch branch = above.child(step);
    if (branch == null) {
      branch = above.addChild(steps.computeIfAbsent(step, unused -> step));
      GoMove move = walk.node().goMove().orElse(null);
      if (move == null) {
        branch.notes().addSetup(walk.node().properties());
      } else if (move.point().isPresent()) {
        branch.position = walk.position().key() + move.color().ordinal();
      }
    }
    return branch;
  }

  /** Whether no line has been added. */
  public boolean isEmpty() {
    return first == null;
  }

  /**
   * Returns the tree as it is so far. A line stops before a position that was reached less often
   * than {@code minGames}.
   *
   * @throws IllegalStateException if it is empty
   */
  public GameRecord build(int minGames) {
    if (first == null) {
      throw new IllegalStateException("the tree has no lines");
    }
    TreeBuilder tree = TreeBuilder.of(first.start(), first.info().dialect());
    tree.properties(tree.node(), first.root().properties());
    tree.comment(tree.node(), Comment.of(root.played.toString()));
    Counts counts = new Counts(root);
    root.unfold(
        tree,
        branch -> counts.commonestFirst(branch, minGames),
        (branch, above) -> {
          Move move = branch.step.move();
          if (move == null) {
            tree.addEmpty();
            branch.notes().annotate(tree, false);
          } else {
            tree.add(move);
            boolean isPass = move instanceof GoMove go && go.point().isEmpty();
            Stream.concat(
                    counts.describe(branch, above).stream(),
                    isPass ? Stream.of("Tenuki") : Stream.empty())
                .reduce((count, word) -> count + "\n" + word)
                .ifPresent(text -> tree.comment(tree.node(), Comment.of(text)));
          }
        });
    return tree.build(List.of());
  }
}
