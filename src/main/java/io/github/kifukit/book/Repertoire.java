package io.github.kifukit.book;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Outcomes;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.record.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The games of one start, as a tree that grows. */
final class Repertoire {
  private final GameRecord first;
  private final int depth;
  private final Branch root = new Branch(BookMove.NONE);
  private final BookHeaders headers;

  /** The last moves of the main lines, and the results, until there are two of either. */
  private final Set<Branch> lastMoves = new HashSet<>();

  private final Set<Ending> results = new HashSet<>();

  /** The times of the moves, while all records are of one game. */
  private final Map<Branch, Long> millis = new HashMap<>();

  final Set<Loss> losses = EnumSet.noneOf(Loss.class);

  private boolean isOneGame = true;

  /** The key of a Go book's first position, to which other games are turned. */
  private final long goStart;

  Repertoire(GameRecord first, int depth) {
    this.first = first;
    this.depth = depth;
    headers = new BookHeaders(first);
    goStart = first.start() instanceof Start.Go go ? Origin.goBoard(first, go.size()).key() : 0;
    root.notes().addSetupOf(Origin.node(first));
  }

  int games() {
    return root.played.games();
  }

  void add(GameRecord given) {
    GameRecord game = fitted(given);
    Outcomes outcome = Outcomes.of(game);
    Node origin = Origin.node(game);
    count(root, outcome);
    Deque<Branch> path = new ArrayDeque<>(List.of(root));
    for (Walk walk = game.walk(); walk.step(); ) {
      if (!walk.isEntering()) {
        path.pop();
      } else if (walk.ply() > depth) {
        walk.skipChildren();
        path.push(root);
        isOneGame &= !walk.isOnMainLine();
      } else {
        Branch above = path.getFirst();
        Branch branch = enter(above, BookMove.of(walk.node(), origin), walk);
        path.push(branch);
        if (walk.isOnMainLine() && branch != above) {
          count(branch, outcome);
        }
        if (walk.isOnMainLine() && walk.node().childCount() == 0) {
          end(game, branch.step.ending() == null ? branch : above, outcome);
        }
      }
    }
    headers.add(game, isOneGame);
  }

  /** Turns a game of Go onto the book, and spells the analysis of shogi as the first game does. */
  private GameRecord fitted(GameRecord game) {
    Symmetry symmetry = bestSymmetry(game);
    GameRecord turned = symmetry == Symmetry.IDENTITY ? game : Edit.turn(symmetry).apply(game);
    return turned.withAnalysisSpelled(
        first.info().dialect().analysisSpelling(), () -> losses.add(Loss.ANALYSIS_DETAILS));
  }

  /** Most branches have one game, and can share its outcome. */
  private static void count(Branch branch, Outcomes outcome) {
    branch.played = branch.played.games() == 0 ? outcome : branch.played.plus(outcome);
  }

  /** A node that only has annotations gives them to the branch above. */
  private Branch enter(Branch above, BookMove step, Walk walk) {
    Node node = walk.node();
    Branch branch = step.equals(BookMove.NONE) ? above : above.child(step);
    if (branch == null) {
      branch = above.addChild(step);
      branch.position = positionAt(walk, step.move());
      if (!step.stones().isEmpty()) {
        branch.notes().addSetupOf(node);
      }
    }
    if (node.isAnnotated()) {
      branch.notes().add(node);
    }
    if (isOneGame && node.time().isPresent() && branch != root) {
      millis.putIfAbsent(branch, node.time().get().toMillis());
    }
    return branch;
  }

  /** The key of a Go position covers the stones alone, so the side that moved is added. */
  private long positionAt(Walk walk, @Nullable Move move) {
    if (move == null || first.start() instanceof Start.Other) {
      return 0;
    }
    return first.start() instanceof Start.Go
        ? walk.position().symmetricKey() + move.color().ordinal()
        : walk.position().key();
  }

  /** Outside shogi the result is a header, which becomes a last node of the game's line. */
  private void end(GameRecord game, Branch lastMove, Outcomes outcome) {
    if (isOneGame) {
      lastMoves.add(lastMove);
      game.ending().ifPresent(results::add);
      isOneGame = lastMoves.size() == 1 && results.size() <= 1;
    }
    String written = game.info().get(Field.RESULT).orElse(null);
    if (written != null && !(game.start() instanceof Start.Shogi)) {
      BookMove step = new BookMove(null, "", game.ending().orElseGet(() -> Ending.other(written)));
      Branch result = lastMove.child(step);
      if (result == null) {
        result = lastMove.addChild(step);
        result.notes().add(Property.of("RE", written));
      }
      count(result, outcome);
    }
  }

  /** Of the symmetries that give the book's start, returns the first that follows it furthest. */
  private Symmetry bestSymmetry(GameRecord game) {
    Symmetry best = Symmetry.IDENTITY;
    if (game.start() instanceof Start.Go go) {
      GoBoard start = Origin.goBoard(game, go.size());
      List<Move> moves = game.moves();
      int furthest = -1;
      for (Symmetry symmetry : Symmetry.values()) {
        int known = start.key(symmetry) == goStart ? knownMoves(moves, symmetry, go.size()) : -1;
        best = known > furthest ? symmetry : best;
        furthest = Math.max(known, furthest);
      }
    }
    return best;
  }

  private int knownMoves(List<Move> moves, Symmetry symmetry, BoardSize size) {
    Branch branch = root;
    for (int known = 0; known < moves.size(); known++) {
      Move move =
          moves.get(known) instanceof GoMove go ? symmetry.apply(go, size) : moves.get(known);
      branch = branch.child(new BookMove(move, "", null));
      if (branch == null) {
        return known;
      }
    }
    return moves.size();
  }

  GameRecord build(int minGames) {
    TreeBuilder tree = TreeBuilder.of(first.start(), first.info().dialect());
    Counts counts = new Counts(root);
    List<Comment.Line> remarks = new ArrayList<>();
    List<Header> kept =
        isOneGame
            ? headers.united(
                other -> remarks.add(new Comment.Line(other.key() + ": " + other.value(), false)))
            : headers.shared();
    annotate(tree, root, counts, remarks);
    Deque<Iterator<Branch>> path = new ArrayDeque<>(List.of(choices(root, counts, minGames)));
    while (!path.isEmpty()) {
      if (path.getFirst().hasNext()) {
        Branch branch = path.getFirst().next();
        addNode(tree, branch.step);
        annotate(tree, branch, counts, List.of());
        path.push(choices(branch, counts, minGames));
      } else {
        path.pop();
        tree.back();
      }
    }
    return tree.build(kept);
  }

  private Iterator<Branch> choices(Branch branch, Counts counts, int minGames) {
    List<Branch> children = branch.children();
    boolean resultIsHeader = isOneGame && !(first.start() instanceof Start.Shogi);
    children.removeIf(
        child ->
            counts.of(child).games() < minGames || (resultIsHeader && child.step.ending() != null));
    children.sort(Comparator.comparingInt(child -> -counts.of(child).games()));
    return children.iterator();
  }

  private void addNode(TreeBuilder tree, BookMove step) {
    Move move = step.move();
    Ending ending = step.ending();
    if (move != null) {
      tree.add(move);
    } else if (ending != null && first.start() instanceof Start.Shogi) {
      tree.addEnding(ending);
    } else {
      tree.addEmpty();
    }
  }

  private void annotate(
      TreeBuilder tree, Branch branch, Counts counts, List<Comment.Line> remarks) {
    List<Comment.Line> lines = new ArrayList<>();
    counts.describe(branch).ifPresent(text -> lines.add(new Comment.Line(text, false)));
    branch.anyNotes().ifPresent(notes -> lines.addAll(notes.annotate(tree, isOneGame)));
    lines.addAll(remarks);
    if (!lines.isEmpty()) {
      tree.comment(tree.node(), Comment.of(lines));
    }
    Long time = isOneGame ? millis.get(branch) : null;
    if (time != null) {
      tree.time(tree.node(), time);
    }
  }
}
