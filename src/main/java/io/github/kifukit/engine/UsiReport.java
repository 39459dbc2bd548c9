package io.github.kifukit.engine;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the {@code info} lines of one USI search add up to. */
final class UsiReport {
  private final Position position;

  /** The words of the line that counts for each candidate, by its rank. */
  private final SortedMap<Long, List<String>> candidates = new TreeMap<>();

  private long nodes;

  UsiReport(Position position) {
    this.position = position;
  }

  /** Takes a line, and returns whether it tells of the search. */
  boolean add(String line) {
    List<String> all = List.of(line.split("\\s+", -1));
    List<String> words = all.contains("string") ? all.subList(0, all.indexOf("string")) : all;
    if (words.size() < 2 || !words.get(0).equals("info")) {
      return false;
    }
    nodes = Math.max(nodes, number(words, "nodes").orElse(0L));
    if (number(words, "cp").isPresent() || after(words, "mate").isPresent()) {
      // A bound counts only until there is an exact score.
      candidates.merge(
          number(words, "multipv").orElse(1L),
          words,
          (old, next) -> isBound(next) && !isBound(old) ? old : next);
    }
    return true;
  }

  long nodes() {
    return nodes;
  }

  /** A search that is cut short may name one move under two ranks, of which the first is newer. */
  List<Analysis> searches() {
    Set<Move> seen = new HashSet<>();
    return candidates.values().stream()
        .map(this::search)
        .filter(search -> search.line().isEmpty() || seen.add(search.line().get(0)))
        .toList();
  }

  private Analysis search(List<String> words) {
    Color mover = position.sideToMove();
    Analysis found = Analysis.EMPTY.withLine(line(words));
    found = nodes > 0 ? found.withNodes(nodes) : found;
    found = number(words, "depth").map(UsiReport::size).map(found::withDepth).orElse(found);
    Optional<Long> score = number(words, "cp");
    if (score.isPresent()) {
      int points = Long.signum(score.get()) * size(score.get());
      return found.withScore(mover.sign() * points);
    }
    boolean loses = after(words, "mate").orElseThrow().matches("-.*|0");
    return found.withMate(
        new Analysis.Mate(
            loses ? mover.opponent() : mover, number(words, "mate").map(UsiReport::size)));
  }

  /** Follows the line as far as it can be played. It may end in a word such as rep_draw. */
  private List<ShogiMove> line(List<String> words) {
    List<ShogiMove> line = new ArrayList<>();
    Board board = new Board(position);
    try {
      for (int i = words.indexOf("pv") + 1; i > 0 && i < words.size(); i++) {
        ShogiMove move = Notation.fromUsi(board, words.get(i));
        if (board.obstacleTo(move).isPresent() || board.violationOf(move).isPresent()) {
          break;
        }
        board.play(move);
        line.add(move);
      }
    } catch (IllegalArgumentException notAMove) {
      return line;
    }
    return line;
  }

  private static boolean isBound(List<String> words) {
    return words.contains("lowerbound") || words.contains("upperbound");
  }

  private static int size(long number) {
    return (int) Math.min(Math.abs(number), Integer.MAX_VALUE);
  }

  private static Optional<Long> number(List<String> words, String key) {
    return after(words, key).filter(word -> word.matches("[+-]?[0-9]{1,18}")).map(Long::valueOf);
  }

  private static Optional<String> after(List<String> words, String key) {
    int at = words.indexOf(key) + 1;
    return at > 0 && at < words.size() ? Optional.of(words.get(at)) : Optional.empty();
  }
}
