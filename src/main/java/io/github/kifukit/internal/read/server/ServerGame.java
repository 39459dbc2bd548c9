package io.github.kifukit.internal.read.server;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.read.GoTranscript;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Dialect;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The main line of a server's game, whose moves are numbered and whose handicap is a count. */
public final class ServerGame {
  private final BoardSize size;
  private final ServerHeaders headers;
  private final Problems problems;
  private final GoTranscript transcript;

  /** The root, and then the node of each move. */
  private final List<Node> line = new ArrayList<>();

  private final IdentityHashMap<Node, StringBuilder> comments = new IdentityHashMap<>();
  private Color mover = Color.BLACK;
  private long nextNumber = 1;

  public ServerGame(BoardSize size, ServerHeaders headers, Problems problems) {
    this.size = size;
    this.headers = headers;
    this.problems = problems;
    transcript = new GoTranscript(size, Dialect.plain(), problems, 0, null);
    line.add(transcript.tree().node());
  }

  /** Returns the board that a header names, or the usual one if it is empty. */
  public static BoardSize sizeOf(int offset, String lines, Problems problems) {
    int count = lines.isBlank() ? 19 : Values.number(lines.strip()).orElse(0);
    if (count < 1 || count > Point.MAX_LINES) {
      problems.error(Kind.UNREADABLE, offset, Terminal.quote(lines) + " is no size of a board");
      return BoardSize.STANDARD;
    }
    return BoardSize.square(count);
  }

  public GoTranscript transcript() {
    return transcript;
  }

  public BoardSize size() {
    return size;
  }

  /** Returns the number of moves so far. */
  public int length() {
    return line.size() - 1;
  }

  /** Returns the node of a move, or the root for 0. */
  public Optional<Node> nodeOf(int move) {
    return move >= 0 && move < line.size() ? Optional.of(line.get(move)) : Optional.empty();
  }

  public Node root() {
    return line.get(0);
  }

  public Node last() {
    return line.get(length());
  }

  /** Returns the side whose turn it is, for a pass that names none. */
  public Color mover() {
    return mover;
  }

  /** Puts down handicap stones as Korean servers and GTP do: the third goes to the top left. */
  public void placeHandicap(int offset, int count) {
    if (count < 2) {
      return;
    }
    try {
      size.handicapPoints(count).forEach(point -> transcript.setUp(Color.BLACK, point));
    } catch (IllegalArgumentException noPlaces) {
      problems.error(
          Kind.IMPOSSIBLE, offset, "a handicap of " + count + " has no fixed places on this board");
      return;
    }
    headers.from(offset).add(Field.HANDICAP, String.valueOf(count));
    mover = Color.WHITE;
  }

  /** Returns the move at a column and a row, counted from 0; off the board, that is a pass. */
  public GoMove moveAt(Color color, int column, int row) {
    boolean isOnBoard = column >= 0 && column < size.columns() && row >= 0 && row < size.rows();
    return isOnBoard ? GoMove.of(color, new Point(column, row)) : GoMove.pass(color);
  }

  /** Warns if a line's number does not follow that of the one before. */
  public void count(int offset, int number) {
    if (number != nextNumber) {
      problems.warn(
          Kind.INCONSISTENT,
          offset,
          "this line has the number "
              + number
              + " where "
              + nextNumber
              + " was next, so a move may be missing or doubled");
    }
    nextNumber = number + 1L;
  }

  /** Adds a move to the main line. All of them come before any variation. */
  public Node play(int offset, GoMove move) {
    line.add(transcript.play(offset, move));
    mover = move.color().opponent();
    return last();
  }

  /** Adds a line or more to a node's comment. Empty lines at its start and end are left out. */
  public void comment(Node node, String text) {
    if (!text.isBlank() || comments.containsKey(node)) {
      StringBuilder comment = comments.computeIfAbsent(node, key -> new StringBuilder());
      (text + "\n")
          .replace("\r\r\n", "\n")
          .lines()
          .forEach(part -> comment.append(part.stripTrailing()).append('\n'));
    }
  }

  /** Returns the record, or null if it had errors. */
  public @Nullable GameRecord finish() {
    comments.forEach(
        (node, text) ->
            transcript.tree().comment(node, Comment.of(text.toString().stripTrailing())));
    transcript.headers().addAll(headers.all());
    return problems.hasErrors() ? null : transcript.finish();
  }
}
