package io.github.kifukit.book;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.write.db.DbView;
import io.github.kifukit.internal.write.db.DbView.DbMove;
import io.github.kifukit.internal.write.db.DbView.DbPosition;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the moves of shogi games by position, and writes them as YaneuraOu's opening book, a
 * {@code .db} file. The games may have any starts. Not thread-safe.
 */
public final class EngineBook {
  /** The engine's score for a mate, from which it takes one for each move. */
  private static final int MATE = 32_000;

  /** Scores stay clear of those that mean a mate. */
  private static final int GREATEST_SCORE = 30_000;

  /** The moves that were tried in one position. */
  private static final class Choices {
    final List<Choice> all = new ArrayList<>(1);
    int moveNumber = Integer.MAX_VALUE;

    Choice of(ShogiMove move) {
      for (Choice choice : all) {
        if (choice.move.equals(move)) {
          return choice;
        }
      }
      Choice added = new Choice(move);
      all.add(added);
      return added;
    }

    List<Choice> commonestFirst(int minGames) {
      return all.stream()
          .filter(choice -> choice.games >= minGames)
          .sorted(Comparator.comparingInt(choice -> -choice.games))
          .toList();
    }
  }

  private static final class Choice {
    final ShogiMove move;
    @Nullable Choices replies;
    int games;
    int lastGame;
    int score;

    /** That of the search that gave the score, or -1 while there is none. */
    int depth = -1;

    Choice(ShogiMove move) {
      this.move = move;
    }

    void consider(Analysis search) {
      int searched = search.depth().orElse(0);
      Optional<Integer> blacks =
          search.mate().map(Choice::scoreOf).or(() -> search.score().map(Choice::bounded));
      if (blacks.isPresent() && searched > depth) {
        score = move.color().sign() * blacks.get();
        depth = searched;
      }
    }

    private static int scoreOf(Analysis.Mate mate) {
      int score = Math.max(GREATEST_SCORE, MATE - mate.moves().orElse(MATE));
      return mate.winner() == Color.BLACK ? score : -score;
    }

    private static int bounded(int score) {
      return Math.max(-GREATEST_SCORE, Math.min(score, GREATEST_SCORE));
    }

    DbMove view(int minGames) {
      List<Choice> next = replies == null ? List.of() : replies.commonestFirst(minGames);
      String reply = next.isEmpty() ? null : next.get(0).move.notation();
      return new DbMove(move.notation(), reply, score, Math.max(0, depth), games);
    }
  }

  private final int depth;

  /** By SFEN without the move number: the engine wants a position once, with its least number. */
  private final Map<String, Choices> positions = new HashMap<>();

  private int games;
  private int gamesLeftOut;
  private int illegalMoves;

  /** Starts a book whose lines stop after {@code depth} moves. */
  public EngineBook(int depth) {
    this.depth = depth;
  }

  /** Adds a game with its variations. Only its main line counts as played. */
  public EngineBook add(GameRecord game) {
    if (!(game.start() instanceof Start.Shogi)) {
      gamesLeftOut++;
      return this;
    }
    games++;
    // For each ply, the move by which the current line came there.
    Map<Integer, Choice> line = new HashMap<>();
    for (Walk walk = game.walk(); walk.step(); ) {
      if (walk.isEntering() && walk.node().move().orElse(null) instanceof ShogiMove move) {
        if (walk.ply() > depth) {
          walk.skipChildren();
        } else if (walk.shogiPositionBefore().violationOf(move).isPresent()) {
          illegalMoves++;
          walk.skipChildren();
        } else {
          line.put(walk.ply(), add(walk, move, line.get(walk.ply() - 1)));
        }
      }
    }
    return this;
  }

  private Choice add(Walk walk, ShogiMove move, @Nullable Choice previous) {
    PositionView before = walk.shogiPositionBefore();
    String sfen = before.toSfen();
    Choices choices =
        positions.computeIfAbsent(
            sfen.substring(0, sfen.lastIndexOf(' ')), unused -> new Choices());
    choices.moveNumber = Math.min(choices.moveNumber, before.moveNumber());
    if (previous != null) {
      previous.replies = choices;
    }
    Choice choice = choices.of(move);
    if (walk.isOnMainLine() && choice.lastGame != games) {
      choice.lastGame = games;
      choice.games++;
    }
    walk.analysis().forEach(choice::consider);
    return choice;
  }

  /** Whether it has no move that so many games have played. */
  public boolean isEmpty(int minGames) {
    return positions.values().stream()
        .allMatch(choices -> choices.commonestFirst(minGames).isEmpty());
  }

  /** Returns how many games are not in the book because they are not of shogi. */
  public int gamesLeftOut() {
    return gamesLeftOut;
  }

  /** Returns how many moves are not in the book, nor what follows them, because they are fouls. */
  public int illegalMoves() {
    return illegalMoves;
  }

  /** Writes the book, which is ASCII, without the moves that fewer games have played. */
  public void write(Appendable out, int minGames) throws IOException {
    List<Map.Entry<String, Choices>> sorted = new ArrayList<>(positions.entrySet());
    sorted.sort(Map.Entry.comparingByKey());
    Iterable<DbPosition> views =
        () ->
            sorted.stream()
                .map(position -> view(position.getKey(), position.getValue(), minGames))
                .filter(position -> !position.moves().isEmpty())
                .iterator();
    new DbView(views).write(out);
  }

  private static DbPosition view(String sfen, Choices choices, int minGames) {
    return new DbPosition(
        sfen,
        choices.moveNumber,
        choices.commonestFirst(minGames).stream().map(choice -> choice.view(minGames)).toList());
  }
}
