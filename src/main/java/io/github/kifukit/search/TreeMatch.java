package io.github.kifukit.search;

import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match anywhere in a tree of variations, with the way to it. */
public final class TreeMatch {
  /** A choice among the children of a node, and the choices before it. Matches share these. */
  private record Turn(String text, int depth, @Nullable Turn before) {}

  /** One pattern on the path of a walk. It is not looked for below where it stands. */
  private static final class Lookout {
    final BoardPattern.Watcher watcher;
    @Nullable Match match;
    int depth;

    Lookout(BoardPattern.Watcher watcher) {
      this.watcher = watcher;
    }

    void enter(Walk walk) {
      if (match == null) {
        match = watcher.enter(walk).orElse(null);
        depth = walk.depth();
      }
    }

    void leave(Walk walk) {
      if (match == null || depth == walk.depth()) {
        match = null;
        watcher.leave();
      }
    }
  }

  private final Match match;
  private final int moveNumber;
  private final @Nullable Turn last;

  private TreeMatch(Match match, int moveNumber, @Nullable Turn last) {
    this.match = match;
    this.moveNumber = moveNumber;
    this.last = last;
  }

  /** Returns the first node of each line by which all patterns have stood, in one walk. */
  static List<TreeMatch> findAll(
      MainLine game, List<BoardPattern> patterns, int lastPly, boolean inVariations) {
    List<Lookout> lookouts = patterns.stream().map(each -> new Lookout(each.watch(game))).toList();
    int before = game.record.start().movesBefore();
    List<TreeMatch> found = new ArrayList<>();
    Turn last = null;
    for (Walk walk = game.record.walk(); walk.step() && (inVariations || walk.isEntering()); ) {
      if (!walk.isEntering()) {
        for (Lookout lookout : lookouts) {
          lookout.leave(walk);
        }
        last = last != null && last.depth == walk.depth() ? last.before : last;
        continue;
      }
      Node node = walk.node();
      if (node.index() > 0 || (isBare(node) && node.nextSibling().isPresent())) {
        int replaced = before + walk.ply() + (node.move().isPresent() ? 0 : 1);
        last = new Turn(replaced + ":" + node.index(), walk.depth(), last);
      }
      Match match = enter(lookouts, walk);
      if (match != null && match.ply() <= lastPly) {
        found.add(new TreeMatch(match, walk.ply() == 0 ? 0 : before + walk.ply(), last));
      }
      if (match != null || walk.ply() > lastPly) {
        walk.skipChildren();
      }
    }
    return found;
  }

  /** No move number leads into such a node at a fork, so even a first child must be named. */
  private static boolean isBare(Node node) {
    return node.move().isEmpty() && node.ending().isEmpty();
  }

  /** Returns the match that came last, if each pattern now has one. */
  private static @Nullable Match enter(List<Lookout> lookouts, Walk walk) {
    Match last = null;
    boolean hasAll = true;
    for (Lookout lookout : lookouts) {
      lookout.enter(walk);
      hasAll &= lookout.match != null;
      last = last == null && lookout.depth == walk.depth() ? lookout.match : last;
    }
    return hasAll ? last : null;
  }

  /** Returns the node, and the move that followed. */
  public Match match() {
    return match;
  }

  /** Returns the number of the last move as players count it, or 0 at the start. */
  public int moveNumber() {
    return moveNumber;
  }

  /**
   * Returns the choices that lead here from the root, as {@code kifu show --variation} takes them:
   * {@code 12:2} is the second variation that replaces move 12.
   */
  public List<String> variations() {
    Deque<String> choices = new ArrayDeque<>();
    for (Turn turn = last; turn != null; turn = turn.before) {
      choices.push(turn.text);
    }
    return List.copyOf(choices);
  }

  /** Returns the place as options of {@code kifu show}: {@code --variation 3:1,5:2 --move 6}. */
  @Override
  public String toString() {
    return (last == null ? "" : "--variation " + String.join(",", variations()) + " ")
        + "--move "
        + moveNumber;
  }
}
