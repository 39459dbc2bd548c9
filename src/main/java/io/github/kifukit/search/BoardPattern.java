package io.github.kifukit.search;

import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.decode.InputBytes;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.kif.KifReader;
import io.github.kifukit.internal.read.pattern.Diagram;
import io.github.kifukit.internal.read.pattern.GoPatternReader;
import io.github.kifukit.internal.read.pattern.ShogiPatternReader;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to look for on the board: a whole position, a diagram of Go stones, or some shogi pieces.
 * Thread-safe, and faster when it is used again.
 *
 * <pre>{@code
 * BoardPattern.parse("６八飛 ２八玉").findIn(record).ifPresent(match -> System.out.println(match.ply()));
 * }</pre>
 */
public abstract sealed class BoardPattern permits GoPattern, ShogiPattern {
  /** Several times the largest diagram, in bytes. */
  private static final int LARGEST_FILE = 1 << 16;

  BoardPattern() {}

  /**
   * Reads a pattern of either game.
   *
   * <p>One of Go is a diagram as on Sensei's Library: X, O, a dot or a comma for empty, ? for
   * anything, and {@code + - |} for the board's edge. A side that is drawn without an edge does not
   * lie on the edge. It matches in all eight symmetries, and with the colours swapped.
   *
   * <p>One of shogi lists pieces. ６八飛 is either player's, seen from that player's side; ▲５八飛 is
   * black's on that square.
   *
   * @throws io.github.kifukit.diagnostic.ReadException with the line and column of a mistake
   */
  public static BoardPattern parse(String text) {
    return parse(new Source("pattern", text, Limits.DEFAULT));
  }

  /**
   * Like {@link #parse(String)}, from a file in any encoding that a KIF file may have.
   *
   * @throws IOException also if the file is larger than 64 KiB
   */
  public static BoardPattern read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(LARGEST_FILE);
      if (in.read() >= 0) {
        throw new IOException(file + " is too large to be a pattern");
      }
      String text = InputBytes.of(bytes, null, LARGEST_FILE).rest(new KifReader().splitter());
      return parse(new Source(file.toString(), text, Limits.DEFAULT));
    }
  }

  private static BoardPattern parse(Source text) {
    return ShogiPatternReader.recognizes(text)
        ? new ShogiPattern.Pieces(ShogiPatternReader.read(text))
        : new GoPattern(GoPatternReader.read(text), true);
  }

  /** Matches the same board, hands and side to move, at any move number. */
  public static BoardPattern of(Position position) {
    return new ShogiPattern.Whole(position);
  }

  /** Matches the same stones on the same board, in any symmetry and with either side to move. */
  public static BoardPattern of(GoPosition position) {
    List<String> rows = position.toString().lines().toList();
    return new GoPattern(new Diagram(rows, true, true, true, true), false);
  }

  /**
   * Matches the position at the end of a game's main line.
   *
   * @throws IllegalArgumentException if the game is neither shogi nor Go
   */
  public static BoardPattern atEndOf(GameRecord game) {
    if (game.start() instanceof Start.Other) {
      throw new IllegalArgumentException("only positions of shogi and Go can be searched for");
    }
    Cursor end = game.cursor().toEnd();
    return game.start() instanceof Start.Go ? of(end.goPosition()) : of(end.shogiPosition());
  }

  /** Returns where a game's main line first shows this pattern. One of another game never does. */
  public final Optional<Match> findIn(GameRecord game) {
    return findIn(new MainLine(game));
  }

  abstract Optional<Match> findIn(MainLine game);

  /** Returns a Go pattern as a diagram, with letters on some points; empty for shogi. */
  public Optional<String> draw(Map<Point, Character> labels) {
    return Optional.empty();
  }
}
