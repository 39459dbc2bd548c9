package io.github.kifukit.internal.read;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.ServerWords;
import io.github.kifukit.internal.dialect.ShogiDialect;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds a shogi record from moves, endings and notes in file order, for every shogi reader. After
 * a move that cannot be played it ignores the rest of that line, whose errors would only follow
 * from the first.
 */
public final class ShogiTranscript {
  /** A move as a file gives it, which only the position makes complete. */
  public interface MoveReading {
    /**
     * Returns the move, or throws an {@link IllegalArgumentException} that says why there is none.
     */
    ShogiMove resolve(PositionView position);
  }

  private record Promise(int offset, Node parent) {}

  private final Problems problems;
  private final ShogiDialect dialect;
  private final List<Header> headers = new ArrayList<>();
  private final List<Comment.Line> comment = new ArrayList<>();
  private final List<String> bookmarks = new ArrayList<>();

  private final BranchPoints lines = new BranchPoints();

  /** The nodes before the moves that are marked as having a variation. */
  private final List<Promise> promises = new ArrayList<>(0);

  private @Nullable TreeBuilder game;
  private @Nullable Ending defaultEnding;
  private boolean onMainLine = true;
  private boolean broken;
  private boolean abandoned;
  private boolean atStartOfVariation;

  /** How many moves and endings have been added, in all lines. */
  private int nodes;

  // An ending waits until its line is closed, because a summary may still change it.
  private @Nullable Ending ending;
  private @Nullable Long endingMillis;

  /** Where that ending is first written; null if the file only implies it. */
  private @Nullable Integer endingOffset;

  public ShogiTranscript(Problems problems, ShogiDialect dialect) {
    this.dialect = dialect;
    this.problems = problems;
  }

  public List<Header> headers() {
    return headers;
  }

  public boolean hasBegun() {
    return game != null;
  }

  public void begin(Position start) {
    game = TreeBuilder.of(new Start.Shogi(start), dialect);
  }

  private TreeBuilder game() {
    return requireNonNull(game);
  }

  public Color mover() {
    return game().shogiPosition().sideToMove();
  }

  public int ply() {
    return game().ply();
  }

  public @Nullable ShogiMove lastMove() {
    return game().node().shogiMove().orElse(null);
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
  public void fail(Kind kind, int offset, String message) {
    problems.error(kind, offset, message);
    broken = true;
  }

  /** Plays the move that {@code reading} finds, or reports the reason that it throws. */
  public void play(int offset, MoveReading reading) {
    if (broken || (ending != null && !resume(offset))) {
      return;
    }
    leaveNode();
    nodes++;
    try {
      play(game(), reading.resolve(game().shogiPosition()), problems, offset);
    } catch (IllegalArgumentException impossible) {
      fail(Kind.IMPOSSIBLE, offset, String.valueOf(impossible.getMessage()));
    }
  }

  /** Plays a move, and warns if it breaks a rule. */
  public static void play(TreeBuilder game, ShogiMove move, Problems problems, int offset) {
    Optional<Violation> violation = game.shogiPosition().violationOf(move);
    problems.spans().at(offset, game.add(move));
    if (problems.checksRules()) {
      problems.moveIsAt(game.ply(), offset);
    }
    if (violation.isPresent()) {
      String written = Notation.mark(move.color()) + Notation.toKif(move, null);
      problems.warn(
          Kind.ILLEGAL_MOVE, offset, written + " is illegal: " + violation.get().reason());
    }
  }

  private boolean resume(int offset) {
    if (requireNonNull(ending).kind() != Ending.Kind.INTERRUPT) {
      fail(Kind.IMPOSSIBLE, offset, "a move follows the end of the game (" + ending + ")");
      return false;
    }
    problems.skip(offset, "the game goes on after an interruption, which is left out");
    forgetEnding();
    return true;
  }

  private void forgetEnding() {
    ending = null;
    endingMillis = null;
    endingOffset = null;
  }

  public @Nullable Ending ending() {
    return ending;
  }

  /** Ends the line with a word of a format. Returns whether it counts. */
  public boolean end(int offset, String word, EndingWords words) {
    Ending read = words.read(word, mover());
    if (read.kind() == Ending.Kind.OTHER) {
      words.spellings().stream()
          .filter(whole -> whole.startsWith(word))
          .findFirst()
          .ifPresent(
              whole ->
                  problems.warn(
                      Kind.CUT_SHORT,
                      offset,
                      "the ending looks cut short; it may have been " + whole));
    }
    return end(offset, read);
  }

  /** Ends the line; a second ending only gets a warning. Returns whether this one counts. */
  public boolean end(int offset, Ending next) {
    if (ending != null && !broken) {
      problems.skip(
          offset, "the game has ended already (" + ending + "); this second ending is skipped");
      return false;
    }
    amendEnding(offset, next);
    return true;
  }

  /** Ends the line, or changes how it ended. */
  public void amendEnding(int offset, Ending amended) {
    if (onMainLine) {
      problems.endingIsAt(offset);
    }
    if (ending == null) {
      endingOffset = offset;
    }
    setEnding(amended);
  }

  /** Names the ending of a main line that turns out to have none. */
  public void endByDefault(Ending otherwise) {
    defaultEnding = otherwise;
  }

  private void setEnding(Ending amended) {
    if (ending == null && !atStartOfVariation) {
      attachNotes();
    }
    ending = amended;
  }

  /** Sets the time of the last move or ending. False if there is none. */
  public boolean time(long millis) {
    if (ending != null) {
      endingMillis = millis;
    } else if (game == null || (game.ply() == 0 && !broken)) {
      return false;
    } else if (!broken) {
      game.time(game.node(), millis);
    }
    return true;
  }

  public void comment(Comment.Line line) {
    comment.add(line);
  }

  public void bookmark(String name) {
    bookmarks.add(name);
  }

  /** Keeps a note on the file with its place, unless it could not be written back as one. */
  public void fileComment(FileComments kind, int offset, String text) {
    if (kind.allows(text)) {
      Header header = kind.header(nodes + (ending == null ? 0 : 1), text);
      headers.add(problems.spans().between(offset, offset + 1 + text.length(), header));
    } else {
      problems.dropped(offset);
    }
  }

  /** Notes that the file promises a variation of the last move or ending. */
  public void expectVariation(int offset) {
    Node node = game().node();
    promises.add(new Promise(offset, ending != null ? node : node.parent().orElse(node)));
  }

  /**
   * Starts a variation that replaces a move of the latest line that has it. The file calls that
   * move {@code number}, and the game's first move {@code first}.
   */
  public void branch(int offset, int number, int first) {
    closeLine();
    int ply = number - first + 1;
    int length = ply();
    // A line that broke off may have been long enough.
    if (!broken) {
      lines.returnToLineWith(ply, game());
    }
    if (ply < 1 || ply > ply() + 1) {
      if (!broken) {
        String last = first == 1 ? "has " + length : "ends with move " + (length + first - 1);
        fail(
            Kind.IMPOSSIBLE,
            offset,
            "a variation cannot replace move " + number + " of a line that " + last);
      }
      return;
    }
    problems.refuseIfTooDeep(offset, lines.branchAt(ply));
    while (ply() >= ply || game().node().ending().isPresent()) {
      game().back();
    }
    if (!broken && game().node().childCount() == 0) {
      problems.warn(
          Kind.REPAIRED,
          offset,
          "the line has no move " + number + " to replace, so this variation continues it");
    }
    broken = abandoned;
    atStartOfVariation = true;
  }

  /** Returns the record, or null if it had errors. */
  public @Nullable GameRecord finish() {
    atStartOfVariation = false;
    closeLine();
    if (problems.hasErrors()) {
      return null;
    }
    for (Promise promise : promises) {
      if (promise.parent.childCount() < 2) {
        problems.warn(
            Kind.CUT_SHORT,
            promise.offset,
            "the + promises a variation, but the file has none for this move; it may be cut short");
        break;
      }
    }
    return game().build(headers);
  }

  private void closeLine() {
    if (onMainLine && ending == null) {
      ServerWords.endingIn(comment, mover())
          .or(() -> Optional.ofNullable(defaultEnding))
          .ifPresent(this::setEnding);
    }
    onMainLine = false;
    if (ending != null && !broken) {
      Node end = game().addEnding(ending);
      nodes++;
      if (endingOffset != null) {
        problems.spans().at(endingOffset, end);
      }
      if (endingMillis != null) {
        game().time(end, endingMillis);
      }
      atStartOfVariation = false;
    }
    forgetEnding();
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
        node.move().isPresent() && node.evaluation().isEmpty() ? takeEvaluation() : null;
    if (evaluation != null) {
      game().evaluation(node, node.move().orElseThrow().color().sign() * evaluation);
    }
    if (!comment.isEmpty()) {
      node.comment().ifPresent(earlier -> comment.addAll(0, earlier.lines()));
      game().comment(node, Comment.of(comment));
      comment.clear();
    }
    if (!bookmarks.isEmpty()) {
      bookmarks.addAll(0, node.bookmarks());
      game().bookmarks(node, bookmarks);
      bookmarks.clear();
    }
  }

  /**
   * Returns the comment's evaluation in black's view, and removes its line unless that says more.
   */
  private @Nullable Integer takeEvaluation() {
    return switch (dialect) {
      case KIF -> CommentLines.takeEvaluation(comment);
      case CSA -> CsaWords.takeEvaluation(comment);
      case KI2 -> null;
    };
  }
}
