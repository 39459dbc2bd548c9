package io.github.kifukit.book;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.edit.Edit;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.property.Stones;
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
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  /** Dropped when a second game comes that is not the same as the first. */
  private @Nullable Review review;

  /** One object for each step, which all branches share. */
  private final Map<BookMove, BookMove> steps = new HashMap<>();

  private boolean hasAnalysis;
  private boolean isOneGame = true;

  /** The key of a Go book's first position, to which other games are turned. */
  private final long goStart;

  Repertoire(GameRecord first, int depth) {
    this.first = first;
    this.depth = depth;
    headers = new BookHeaders(first);
    goStart = first.start() instanceof Start.Go go ? Origin.goBoard(first, go.size()).key() : 0;
    review = new Review(first);
    root.notes().addSetup(Origin.setup(first));
  }

  int games() {
    return root.played.games();
  }

  Set<Loss> losses() {
    return review == null ? Set.of() : Set.copyOf(review.losses);
  }

  boolean leavesOutAnalysis() {
    return hasAnalysis && review == null;
  }

  /** Adds a game, unless it may not be turned and its board lies the other way than the book's. */
  void add(GameRecord given) {
    Symmetry symmetry = hasText(given) ? Symmetry.IDENTITY : bestSymmetry(given);
    GameRecord game = symmetry == Symmetry.IDENTITY ? given : Edit.turn(symmetry).apply(given);
    if (game.start() instanceof Start.Go && !game.start().equals(first.start())) {
      return;
    }
    Outcomes outcome = Outcomes.of(game);
    Set<Node> origin = Set.copyOf(Origin.nodes(game));
    root.count(outcome);
    List<Branch> mainLine = new ArrayList<>(List.of(startOf(game, outcome)));
    List<Review.Placed> placed = new ArrayList<>();
    Deque<Branch> path = new ArrayDeque<>(mainLine);
    for (Walk walk = game.walk(); walk.step(); ) {
      if (!walk.isEntering()) {
        path.pop();
      } else if (walk.ply() > depth) {
        walk.skipChildren();
        path.push(root);
        isOneGame &= !walk.isOnMainLine();
      } else {
        Node node = walk.node();
        Branch above = path.getFirst();
        Branch branch =
            enter(above, BookMove.of(node, node.isAnnotated() && origin.contains(node)), walk);
        path.push(branch);
        if (review != null) {
          placed.add(new Review.Placed(node, branch));
        }
        if (walk.isOnMainLine() && branch != above) {
          branch.count(outcome);
          mainLine.add(branch);
        }
        if (walk.isOnMainLine() && node.childCount() == 0) {
          end(game, branch.step.ending() == null ? branch : above, outcome);
        }
      }
    }
    headers.add(game, isOneGame);
    if (review != null && (isOneGame || games() == 1)) {
      review.add(game, placed);
    } else {
      review = null;
      Branch.pack(mainLine);
    }
  }

  /** Text cannot be turned, so a game of Go that has some within the depth stays as it lies. */
  private boolean hasText(GameRecord game) {
    if (review != null && game.info().get(Field.NOTE).isPresent()) {
      return true;
    }
    for (Walk walk = game.walk(); walk.step(); ) {
      if (walk.isEntering() && walk.ply() > depth) {
        walk.skipChildren();
      } else if (walk.isEntering() && walk.node().isAnnotated() && Notes.hasText(walk.node())) {
        return true;
      }
    }
    return false;
  }

  /** Returns the root or, if the game's stones lie another way, a branch that moves them there. */
  private Branch startOf(GameRecord game, Outcomes outcome) {
    if (!(game.start() instanceof Start.Go go)
        || Origin.goBoard(game, go.size()).key() == goStart) {
      return root;
    }
    List<Property> change = Origin.change(first, game);
    BookMove step = new BookMove(null, Stones.spelled(change), null);
    Branch start = root.child(step);
    if (start == null) {
      start = root.addChild(step);
      start.notes().addSetup(change);
    }
    start.count(outcome);
    return start;
  }

  /** A node that only has annotations gives them to the branch above. */
  private Branch enter(Branch above, BookMove step, Walk walk) {
    Node node = walk.node();
    Branch branch = step.equals(BookMove.NONE) ? above : above.child(step);
    if (branch == null) {
      branch = above.addChild(steps.computeIfAbsent(step, unused -> step));
      branch.position = positionAt(walk, step.move());
      if (!step.stones().isEmpty()) {
        branch.notes().addSetup(node.properties());
      }
    }
    if (node.isAnnotated()) {
      hasAnalysis |= Notes.addGeneral(walk, branch);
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
      result.count(outcome);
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
            : headers.shared().stream().filter(this::isInPlace).toList();
    annotate(tree, root, Optional.empty(), remarks);
    root.unfold(
        tree,
        branch -> choices(branch, counts, minGames),
        (branch, above) -> {
          addNode(tree, branch.step);
          annotate(tree, branch, counts.describe(branch, above), List.of());
        });
    return tree.build(kept);
  }

  /** A remark of the first file stands after so many moves, which may now be another game's. */
  private boolean isInPlace(Header header) {
    return review != null || FileComments.placeOf(header).isEmpty();
  }

  private List<Branch> choices(Branch branch, Counts counts, int minGames) {
    List<Branch> children = counts.commonestFirst(branch, minGames);
    boolean resultIsHeader = isOneGame && !(first.start() instanceof Start.Shogi);
    children.removeIf(child -> resultIsHeader && child.step.ending() != null);
    return children;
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
      TreeBuilder tree, Branch branch, Optional<String> count, List<Comment.Line> remarks) {
    List<Comment.Line> lines = new ArrayList<>();
    count.ifPresent(text -> lines.add(new Comment.Line(text, false)));
    (review == null ? branch.anyNotes() : review.notesAt(branch))
        .ifPresent(notes -> lines.addAll(notes.annotate(tree, isOneGame)));
    lines.addAll(remarks);
    if (!lines.isEmpty()) {
      tree.comment(tree.node(), Comment.of(lines));
    }
  }
}
