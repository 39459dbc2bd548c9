package io.github.kifukit.read;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Violation;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds a shogi record from moves, endings and notes in file order, for every shogi reader. After
 * a move that cannot be played it ignores the rest of that line, whose errors would only follow
 * from the first.
 */
public final class ShogiTranscript {
  /** A format's way of writing an evaluation among the comments. */
  public interface Evaluations {
    /** Returns the evaluation in black's view, and removes its line unless that says more. */
    @Nullable Integer take(List<Comment.Line> lines);
  }

  private final Problems problems;
  private final Evaluations evaluations;
  private final List<Header> headers = new ArrayList<>();
  private final List<Comment.Line> comment = new ArrayList<>();
  private final List<String> bookmarks = new ArrayList<>();

  /** The plies at which the variations that lead to the current line branch off. */
  private final Deque<Integer> branches = new ArrayDeque<>(0);

  private @Nullable GameBuilder game;
  private boolean broken;
  private boolean abandoned;
  private boolean atStartOfVariation;

  // An ending waits until its line is closed, because a summary may still change it.
  private @Nullable Ending ending;
  private @Nullable Duration endingTime;

  public ShogiTranscript(Problems problems, Evaluations evaluations) {
    this.problems = problems;
    this.evaluations = evaluations;
  }

  public List<Header> headers() {
    return headers;
  }

  public boolean hasBegun() {
    return game != null;
  }

  public void begin(Position start) {
    game = GameRecord.shogi(start);
  }

  private GameBuilder game() {
    return requireNonNull(game);
  }

  public Color mover() {
    return game().shogiPositionView().sideToMove();
  }

  public int ply() {
    return game().ply();
  }

  public Optional<ShogiMove> lastMove() {
    return game().node().shogiMove();
  }

  /** Ignores all moves from here on, because an error has left the start position unknown. */
  public void abandon() {
    abandoned = true;
    broken = true;
  }

  public boolean isBroken() {
    return broken;
  }

  /** Reports an error after which the position of this line is unknown. */
  public void fail(int offset, String message) {
    problems.error(offset, message);
    broken = true;
  }

  /** Plays the move that {@code reading} finds, or reports the reason that it throws. */
  public void play(int offset, Function<PositionView, ShogiMove> reading) {
    if (broken || (ending != null && !resume(offset))) {
      return;
    }
    leaveNode();
    try {
      play(game(), reading.apply(game().shogiPositionView()), problems, offset);
    } catch (IllegalArgumentException impossible) {
      fail(offset, String.valueOf(impossible.getMessage()));
    }
  }

  /** Plays a move, and warns if it breaks a rule. */
  public static void play(GameBuilder game, ShogiMove move, Problems problems, int offset) {
    Optional<Violation> violation = game.shogiPositionView().violationOf(move);
    game.transcribe(move);
    if (violation.isPresent()) {
      problems.warn(
          offset,
          Notation.mark(move.color())
              + Notation.toKif(move, null)
              + " is illegal: "
              + violation.get().reason());
    }
  }

  private boolean resume(int offset) {
    if (requireNonNull(ending).kind() != Ending.Kind.INTERRUPT) {
      fail(offset, "a move follows the end of the game (" + ending + ")");
      return false;
    }
    problems.warn(offset, "the game goes on after an interruption, which is left out");
    ending = null;
    endingTime = null;
    return true;
  }

  public @Nullable Ending ending() {
    return ending;
  }

  /** Ends the line; a second ending only gets a warning. Returns whether this one counts. */
  public boolean end(int offset, Ending next) {
    if (ending != null && !broken) {
      problems.warn(
          offset, "the game has ended already (" + ending + "); this second ending is skipped");
      return false;
    }
    amendEnding(next);
    return true;
  }

  /** Ends the line, or changes how it ended. */
  public void amendEnding(Ending amended) {
    if (ending == null) {
      leaveNode();
    }
    ending = amended;
  }

  /** Sets the time of the last move or ending. False if there is none. */
  public boolean time(Duration time) {
    if (ending != null) {
      endingTime = time;
    } else if (game == null || (game.ply() == 0 && !broken)) {
      return false;
    } else if (!broken) {
      game.time(time);
    }
    return true;
  }

  public void comment(Comment.Line line) {
    comment.add(line);
  }

  public void bookmark(String name) {
    bookmarks.add(name);
  }

  /** Starts a variation that replaces move {@code number} of the line that was read last. */
  public void branch(int offset, int number) {
    closeLine();
    if (number < 1 || number > ply() + 1) {
      if (!broken) {
        fail(offset, "a variation cannot replace move " + number + " of a line that has " + ply());
      }
      return;
    }
    while (!branches.isEmpty() && branches.peek() >= number) {
      branches.pop();
    }
    branches.push(number);
    problems.refuseIfTooDeep(offset, branches.size());
    game().toPly(number - 1);
    if (!broken && game().node().childCount() == 0) {
      problems.warn(
          offset, "the line has no move " + number + " to replace, so this variation continues it");
    }
    broken = abandoned;
    atStartOfVariation = true;
  }

  /** Returns the record, or null if it had errors. */
  public @Nullable GameRecord finish() {
    atStartOfVariation = false;
    closeLine();
    headers.forEach(game()::add);
    return problems.hasErrors() ? null : game().build();
  }

  private void closeLine() {
    if (ending != null && !broken) {
      game().end(ending).time(endingTime);
    }
    ending = null;
    endingTime = null;
    leaveNode();
  }

  /** Notes between a variation's heading and its first move are about that move. */
  private void leaveNode() {
    if (!atStartOfVariation) {
      attachNotes();
    }
    atStartOfVariation = false;
  }

  private void attachNotes() {
    if (comment.isEmpty() && bookmarks.isEmpty()) {
      return;
    }
    Node node = game().node();
    Integer evaluation =
        node.move().isPresent() && node.evaluation().isEmpty() ? evaluations.take(comment) : null;
    if (evaluation != null) {
      game()
          .evaluation(node.move().orElseThrow().color() == Color.BLACK ? evaluation : -evaluation);
    }
    if (!comment.isEmpty()) {
      node.comment().ifPresent(earlier -> comment.addAll(0, earlier.lines()));
      game().comment(Comment.of(comment));
      comment.clear();
    }
    if (!bookmarks.isEmpty()) {
      bookmarks.addAll(0, node.bookmarks());
      game().bookmarks(bookmarks);
      bookmarks.clear();
    }
  }
}
