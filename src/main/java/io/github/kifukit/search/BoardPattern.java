package io.github.kifukit.search;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.pattern.Diagram;
import io.github.kifukit.internal.read.pattern.GoPatternReader;
import io.github.kifukit.internal.read.pattern.PatternFiles;
import io.github.kifukit.internal.read.pattern.ShogiPatternReader;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Position;
import java.io.IOException;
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
   * lie on the edge. It matches in all eight symmetries, and with the colours swapped. Digits are
   * moves, and the pattern is what stands after them. SGF is read as by {@link #around}.
   *
   * <p>One of shogi lists pieces. ６八飛 is either player's, seen from that player's side; ▲５八飛 is
   * black's on that square.
   *
   * @throws io.github.kifukit.diagnostic.ReadException with the line and column of a mistake
   */
  public static BoardPattern parse(String text) {
    return isSgf(text)
        ? around(Kifu.read(text, Format.SGF))
        : parse(new Source("pattern", text, Limits.DEFAULT));
  }

  /**
   * Like {@link #parse(String)}, from a file in any encoding that a KIF file may have.
   *
   * @throws IOException also if the file is larger than 64 KiB
   */
  public static BoardPattern read(Path file) throws IOException {
    byte[] bytes = PatternFiles.read(file, LARGEST_FILE, "a pattern");
    String text = PatternFiles.decode(bytes);
    return isSgf(text)
        ? around(Kifu.reader().withFormat(Format.SGF).read(bytes))
        : parse(new Source(file.toString(), text, Limits.DEFAULT));
  }

  private static boolean isSgf(String text) {
    return text.replace('\uFEFF', ' ').stripLeading().startsWith("(");
  }

  /**
   * Matches the stones at the end of a Go record's main line as a diagram does. The diagram is the
   * record's view or, without one, the stones with a line to spare and any edge that is near.
   *
   * @throws IllegalArgumentException if the game is not Go, or has neither stones nor a view
   */
  public static BoardPattern around(GameRecord game) {
    if (!(game.start() instanceof Start.Go go)) {
      throw new IllegalArgumentException("only a record of Go can be a pattern");
    }
    Cursor end = game.cursor().toEnd();
    GoPosition position = end.goPosition();
    List<Point> view = end.markup().view();
    Window whole = Window.whole(go.size(), Color.BLACK);
    List<Point> stones =
        go.size().points().stream().filter(point -> position.stoneAt(point).isPresent()).toList();
    if (view.isEmpty() && stones.isEmpty()) {
      throw new IllegalArgumentException("the pattern's main line ends with an empty board");
    }
    Window part = view.isEmpty() ? whole.around(stones) : whole.exactly(view);
    Rectangle area =
        new Rectangle(new Point(part.left(), part.top()), new Point(part.right(), part.bottom()));
    return new GoPattern(Diagram.of(position, area), true);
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

  /** Looks for a pattern at the nodes of one walk, which it must be shown from the root down. */
  interface Watcher {
    /** Returns a match if the pattern stands at the node that is entered, and at none above it. */
    Optional<Match> enter(Walk walk);

    /** Goes up from the node that was entered last. */
    default void leave() {}
  }

  abstract Watcher watch(MainLine game);

  /** Whether it is a Go diagram, and not a whole position or a pattern of shogi. */
  public boolean isDiagram() {
    return false;
  }

  /** Returns a Go pattern as a diagram, with letters on some points; empty for shogi. */
  public Optional<String> draw(Map<Point, Character> labels) {
    return Optional.empty();
  }
}
