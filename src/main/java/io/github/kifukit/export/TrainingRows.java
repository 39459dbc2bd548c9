package io.github.kifukit.export;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Job;
import io.github.kifukit.batch.Output;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.ShogiMove;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The job of writing a training row for each move of shogi's main lines that has a score. It counts
 * the rows that reach a destination, and the moves that get none, over all its runs.
 */
public final class TrainingRows implements Job {
  /** Why a move has no row. */
  public enum Omission {
    NOT_SHOGI("not of shogi"),
    /** A row can only say won, lost or drawn, and an unfinished game is none of them. */
    NO_RESULT("in games without a result"),
    NO_SCORE("without a score"),
    /** Engines take every position and move for legal. */
    FOUL("from an illegal move on"),
    /** A king is missing, there are more pieces than a set has, or the move number is too high. */
    UNFIT("in positions that a row cannot hold");

    private final String description;

    Omission(String description) {
      this.description = description;
    }

    /** Returns words to follow "12 moves", such as "without a score". */
    @Override
    public String toString() {
      return description;
    }
  }

  /** YaneuraOu's score for a mate, less one for each move until then. */
  private static final int MATE = 32_000;

  /** A mate never counts as farther off, so that it stays above any common score. */
  private static final int LONGEST_MATE = 246;

  private final TrainingFormat format;
  private final Map<Omission, Long> omitted = new EnumMap<>(Omission.class);
  private long written;

  /** Makes the job for a format. */
  public TrainingRows(TrainingFormat format) {
    this.format = format;
  }

  /** Returns how many rows have been written. */
  public synchronized long written() {
    return written;
  }

  /** Returns how many moves got no row, for each reason that has come up. */
  public synchronized Map<Omission, Long> omitted() {
    return Collections.unmodifiableMap(new EnumMap<>(omitted));
  }

  @Override
  public Optional<byte[]> head() {
    return Optional.of(new byte[0]);
  }

  @Override
  public Output apply(ReadResult game, Place place) {
    Map<Omission, Integer> without = new EnumMap<>(Omission.class);
    List<Move> moves = game.record().moves();
    ByteBuffer rows = ByteBuffer.allocate(moves.size() * format.rowBytes());
    fill(rows.order(ByteOrder.LITTLE_ENDIAN), game.record(), moves, without);
    int count = rows.position() / format.rowBytes();
    return Output.of(
            format.name().toLowerCase(Locale.ROOT),
            out -> out.write(rows.array(), 0, rows.position()))
        .whenWritten(() -> count(count, without));
  }

  private synchronized void count(int rows, Map<Omission, Integer> without) {
    written += rows;
    without.forEach(
        (reason, moves) -> {
          if (moves > 0) {
            omitted.merge(reason, (long) moves, Long::sum);
          }
        });
  }

  private void fill(
      ByteBuffer rows, GameRecord record, List<Move> moves, Map<Omission, Integer> without) {
    if (!(record.start() instanceof Start.Shogi start)) {
      without.put(Omission.NOT_SHOGI, moves.size());
      return;
    }
    Color winner = record.winner().orElse(null);
    if (winner == null && record.ending().filter(ending -> ending.kind().isDraw()).isEmpty()) {
      without.put(Omission.NO_RESULT, moves.size());
      return;
    }
    List<Analysis> searches = record.scoresBeforeMoves();
    Board board = new Board(start.position());
    for (int i = 0; i < moves.size(); i++) {
      ShogiMove move = (ShogiMove) moves.get(i);
      if (move.color() != board.sideToMove() || board.violationOf(move).isPresent()) {
        without.put(Omission.FOUL, moves.size() - i);
        break;
      }
      Analysis search = searches.get(i);
      if (search.score().isEmpty() && search.mate().isEmpty()) {
        without.merge(Omission.NO_SCORE, 1, Integer::sum);
      } else {
        try {
          format.put(rows, board, move, scoreFor(move.color(), search), winner);
        } catch (IllegalArgumentException unfit) {
          without.put(Omission.UNFIT, moves.size() - i);
          break;
        }
      }
      board.play(move);
    }
  }

  private static short scoreFor(Color mover, Analysis search) {
    int blacks = search.score().orElseGet(() -> blacksScore(search.mate().orElseThrow()));
    int clipped = Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, blacks));
    return (short) (mover.sign() * clipped);
  }

  private static int blacksScore(Analysis.Mate mate) {
    return mate.winner().sign()
        * (MATE - Math.min(mate.moves().orElse(LONGEST_MATE), LONGEST_MATE));
  }
}
