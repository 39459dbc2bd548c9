package io.github.kifukit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.Frames;
import io.github.kifukit.internal.draw.GoNumbers;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.draw.pixels.Pixels;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Square;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The board at one node of a shogi or Go game, as text, SVG, PNG or GIF. Immutable: each option
 * returns a new picture.
 *
 * <pre>{@code
 * String svg = BoardPicture.of(record, record.root()).from(Color.WHITE).cropped().toSvg();
 * }</pre>
 */
public final class BoardPicture {
  private final GameRecord record;
  private final Node node;
  private final Drawing drawing;
  private final int firstMove;
  private final Duration delay;

  private BoardPicture(
      GameRecord record, Node node, Drawing drawing, int firstMove, Duration delay) {
    this.firstMove = firstMove;
    this.delay = delay;
    this.record = record;
    this.node = node;
    this.drawing = drawing;
  }

  /**
   * Returns the picture of a node of a record. It is seen from black's side, unless the record says
   * 盤面反転.
   *
   * @throws IllegalArgumentException if the game is neither shogi nor Go
   */
  public static BoardPicture of(GameRecord record, Node node) {
    if (record.start() instanceof Start.Other) {
      throw new IllegalArgumentException("only the boards of shogi and Go can be drawn");
    }
    return new BoardPicture(record, node, Drawing.of(record.info()), 0, Duration.ofSeconds(1));
  }

  private BoardPicture with(Drawing changed) {
    return new BoardPicture(record, node, changed, firstMove, delay);
  }

  /**
   * Numbers the stones of a Go game, with notes such as "20 at 12". A move that has SGF's {@code
   * MN} shows that number, and later moves count on from it.
   *
   * @param move the first move to show its number, counted from the start; 0 for none
   */
  public BoardPicture numberedFrom(int move) {
    Cursor cursor = record.cursor().goTo(node);
    if (move < 1 || move > cursor.ply()) {
      return with(drawing.numbered(null));
    }
    Node first = cursor.toPly(move).node();
    while (first.move().isEmpty()) {
      first = first.parent().orElseThrow();
    }
    return with(
        drawing.numbered(new Drawing.Numbering(first, GoNumbers.upTo(first.parent()), true)));
  }

  /** Shows the board as one player sees it, whatever the record says. */
  public BoardPicture from(Color side) {
    return with(drawing.from(side));
  }

  /** Shows only the part of the board that has stones, pieces or marks, and any edge near it. */
  public BoardPicture cropped() {
    return with(drawing.cropped((usual, used) -> usual.around(used.get())));
  }

  /**
   * Shows only the rectangle between two opposite corners.
   *
   * @param corner in Go a point such as {@code K10}; in shogi a file and a rank, as {@code 55} or
   *     ５五
   * @throws IllegalArgumentException if a corner is not on the board
   */
  public BoardPicture croppedTo(String corner, String opposite) {
    List<Point> corners = List.of(pointNamed(corner), pointNamed(opposite));
    return with(drawing.cropped((usual, used) -> usual.exactly(corners)));
  }

  private Point pointNamed(String name) {
    boolean isGo = record.start() instanceof Start.Go;
    Optional<Point> point =
        record.start() instanceof Start.Go go ? go.size().pointNamed(name) : squareNamed(name);
    return point.orElseThrow(
        () ->
            new IllegalArgumentException(
                Terminal.quote(name)
                    + " is not on the board; a corner is named like "
                    + (isGo ? "C3" : "55")));
  }

  private static Optional<Point> squareNamed(String name) {
    int file = name.length() == 2 ? Japanese.digit(name.charAt(0)) : 0;
    int rank = name.length() == 2 ? Japanese.digit(name.charAt(1)) : 0;
    return Square.exists(file, rank)
        ? Optional.of(Window.pointOf(Square.of(file, rank)))
        : Optional.empty();
  }

  /** Starts a GIF at the position after a move, not at the start of the game. */
  public BoardPicture playedFrom(int move) {
    return new BoardPicture(record, node, drawing, move, delay);
  }

  /**
   * Sets how long a GIF shows each position; without it, a second. The last stays three times as
   * long.
   *
   * @throws IllegalArgumentException unless it is from 0.02 to 60 seconds
   */
  public BoardPicture withDelay(Duration delay) {
    // Browsers take a shorter delay for a tenth of a second.
    if (delay.compareTo(Duration.ofMillis(20)) < 0 || delay.compareTo(Duration.ofMinutes(1)) > 0) {
      throw new IllegalArgumentException("the delay must be from 0.02 to 60 seconds");
    }
    return new BoardPicture(record, node, drawing, firstMove, delay);
  }

  /**
   * Returns the content of a picture file.
   *
   * @throws IOException if a PNG or GIF lacks JSVG, or a font for one of its texts
   * @throws IllegalArgumentException if a GIF would have no position, or more than 2,000
   */
  public byte[] toBytes(PictureFormat format) throws IOException {
    return switch (format) {
      case SVG -> toSvg().getBytes(UTF_8);
      case PNG -> Pixels.png(toSvg());
      case GIF -> Pixels.gif(Frames.upTo(record.cursor().goTo(node), firstMove, drawing), delay);
    };
  }

  /** Returns the board as lines of text that are safe to print. */
  public String toText() {
    return drawing.toText(record.cursor().goTo(node));
  }

  /** Returns the board as an SVG document. */
  public String toSvg() {
    return drawing.toSvg(record.cursor().goTo(node)).toString();
  }
}
