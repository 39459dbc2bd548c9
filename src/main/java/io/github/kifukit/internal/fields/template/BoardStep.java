package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNullElse;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a node does to the board. One walk finds this for all nodes of a game, so that only a
 * position whose hands change is copied.
 *
 * @param hands null unless the node is the root, or captures or drops something
 * @param wording KI2's words for a move of shogi, which an illegal one may lack
 */
record BoardStep(List<Change> runs, @Nullable Hands hands, @Nullable Wording wording) {
  /** What stands on a place. An emptied one has no color, and a stone no piece. */
  record Content(@Nullable Color color, @Nullable String piece, String text) {
    static Content of(@Nullable Color color, @Nullable String piece) {
      return new Content(
          color, piece, "," + requireNonNullElse(color, "") + "," + requireNonNullElse(piece, ""));
    }
  }

  /** What now stands on {@code length} places, from one rightwards. */
  record Change(Point place, int length, Content content) {
    String placeText() {
      return Place.textOf(place);
    }
  }

  private static final Content EMPTY = Content.of(null, null);
  private static final Content BLACK_STONE = Content.of(Color.BLACK, null);
  private static final Content WHITE_STONE = Content.of(Color.WHITE, null);

  /** By color and kind. */
  private static final Content[][] PIECES = new Content[2][PieceType.values().length];

  static {
    for (Color color : Color.values()) {
      for (PieceType type : PieceType.values()) {
        PIECES[color.ordinal()][type.ordinal()] = Content.of(color, String.valueOf(type.symbol()));
      }
    }
  }

  private static final Fields<Change> CHANGE =
      Place.FIELDS
          .through(Change::place)
          .with("color", change -> change.content.color)
          .with("piece", change -> change.content.piece)
          .writtenAs(change -> change.placeText().concat(change.content.text));

  private static final Comparator<Change> ROW_BY_ROW =
      Comparator.<Change>comparingInt(run -> run.place.row() * Point.MAX_LINES + run.place.column())
          .thenComparingInt(Change::length);

  private static final BoardStep NOTHING = new BoardStep(List.of(), null, null);

  /** Returns each place that the node changes; at the root, each that is not empty. */
  List<View<Change>> changes() {
    List<View<Change>> changes = new ArrayList<>(runs.size());
    for (int i = 0; i < runs.size(); i++) {
      Change run = runs.get(i);
      changes.add(CHANGE.of(run));
      for (int step = 1; step < run.length; step++) {
        Point place = new Point(run.place.column() + step, run.place.row());
        changes.add(CHANGE.of(new Change(place, 1, run.content)));
      }
    }
    return changes;
  }

  /** Returns the hands of shogi that the node changes. At the root nobody moves, and both do. */
  List<Hands.Drawn> drawnHands(Optional<Color> mover) {
    return hands == null ? List.of() : hands.drawn(mover);
  }

  /** Returns the step from an empty board to the position at a node. */
  static BoardStep settingUp(TemplateNode step) {
    if (step.parent == null) {
      return step.boardStep();
    }
    if (step.game.view.isShogi()) {
      return startOf(step.cursor().shogiPosition());
    }
    GoPosition position = step.cursor().goPosition();
    List<Change> stones = new ArrayList<>();
    for (Point point : position.size().points()) {
      position
          .stoneAt(point)
          .ifPresent(color -> stones.add(new Change(point, 1, contentOf(color))));
    }
    return new BoardStep(stones, Hands.of(position), null);
  }

  private static Content contentOf(@Nullable Color stone) {
    return stone == null ? EMPTY : stone == Color.BLACK ? BLACK_STONE : WHITE_STONE;
  }

  /** Returns the steps of a game's nodes, in the order of its walk. */
  static List<BoardStep> allOf(GameView game) {
    List<BoardStep> steps = new ArrayList<>();
    GoSteps ofGo = new GoSteps();
    for (Walk walk = game.record().walk(); walk.hasNext(); ) {
      walk.next();
      steps.add(game.isShogi() ? ofShogi(walk) : game.isGo() ? ofGo.at(walk) : NOTHING);
    }
    return steps;
  }

  private static BoardStep ofShogi(Walk walk) {
    ShogiMove move = walk.node().shogiMove().orElse(null);
    if (move == null) {
      return walk.depth() == 0 ? startOf(walk.shogiPosition()) : NOTHING;
    }
    PositionView before = walk.shogiPositionBefore();
    Wording wording = Wording.of(before, move).orElse(null);
    Square from = move.from().orElse(null);
    boolean changesHands = from == null || before.pieceAt(move.to()).isPresent();
    Change arrival = placing(move.to(), move.pieceAfter());
    return new BoardStep(
        from == null
            ? List.of(arrival)
            : List.of(new Change(Window.pointOf(from), 1, EMPTY), arrival),
        changesHands ? Hands.of(walk.shogiPosition()) : null,
        wording);
  }

  private static BoardStep startOf(PositionView start) {
    List<Change> pieces = new ArrayList<>();
    for (Square square : Square.all()) {
      Piece piece = start.pieceAt(square).orElse(null);
      if (piece != null) {
        pieces.add(placing(square, piece));
      }
    }
    return new BoardStep(pieces, Hands.of(start), null);
  }

  private static Change placing(Square square, Piece piece) {
    return new Change(
        Window.pointOf(square), 1, PIECES[piece.color().ordinal()][piece.type().ordinal()]);
  }

  /** Follows a walk through a game of Go. */
  private static final class GoSteps implements GoPositionView.Changes {
    /** By depth, how many stones have been captured on the way to the walk's node. */
    private final List<Integer> captured = new ArrayList<>();

    private final List<Change> runs = new ArrayList<>();

    BoardStep at(Walk walk) {
      GoPositionView after = walk.goPosition();
      runs.clear();
      after.forEachChange(this);
      int depth = walk.depth();
      int now = after.capturedBy(Color.BLACK) + after.capturedBy(Color.WHITE);
      if (depth < captured.size()) {
        captured.set(depth, now);
      } else {
        captured.add(now);
      }
      return new BoardStep(
          runs.size() == 1 ? List.of(runs.get(0)) : inOrder(runs),
          depth == 0 || captured.get(depth - 1) != now ? Hands.of(after) : null,
          null);
    }

    @Override
    public void accept(int column, int row, int length, @Nullable Color stone) {
      runs.add(new Change(new Point(column, row), length, contentOf(stone)));
    }
  }

  /** Also drops the repeat of a point that a node has written twice. */
  private static List<Change> inOrder(List<Change> runs) {
    Set<Change> sorted = new TreeSet<>(ROW_BY_ROW);
    sorted.addAll(runs);
    return List.copyOf(sorted);
  }
}
