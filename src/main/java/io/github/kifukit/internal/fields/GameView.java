package io.github.kifukit.internal.fields;

import io.github.kifukit.Format;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoBoard;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Rectangle;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.opening.GameOpening;
import io.github.kifukit.opening.Openings;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Player;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game, and the file that it came from if that is known. Not thread-safe. */
public final class GameView {
  private static final Fields<Diagnostic> WARNING =
      new Fields<Diagnostic>()
          .with("line", Diagnostic::line)
          .with("column", Diagnostic::column)
          .with("message", Diagnostic::message);

  private static final Fields<Player> PLAYER =
      new Fields<Player>()
          .with("name", Player::name)
          .with("rank", Player::rank)
          .with("rating", Player::rating);

  private record Sides(Optional<Player> black, Optional<Player> white) {}

  private static final Fields<Sides> PLAYERS =
      new Fields<Sides>()
          .with("black", sides -> sides.black.map(PLAYER::of))
          .with("white", sides -> sides.white.map(PLAYER::of));

  private static final Fields<TimeControl> TIME_CONTROL =
      new Fields<TimeControl>()
          .with("main", TimeControl::main)
          .with("byoyomi", TimeControl::byoyomi)
          .with("increment", TimeControl::increment)
          .with("periods", control -> Optional.of(control.periods()).filter(count -> count > 1))
          .with("stones", control -> Optional.of(control.stones()).filter(count -> count > 1));

  /**
   * The fields of {@code kifu info --json} without the nodes, which templates and tables have too.
   */
  public static final Fields<GameView> FIELDS =
      new Fields<GameView>()
          .with("file", game -> game.file)
          .with("game", game -> game.origin().map(ReadResult::number))
          .with("format", game -> game.format().map(Format::id))
          .with("encoding", game -> game.origin().map(read -> read.encoding().name()))
          .with("black", game -> game.info().black())
          .with("white", game -> game.info().white())
          .with("players", GameView::players)
          .with("date", game -> game.info().date().map(GameDate::toString))
          .with("event", game -> game.info().event())
          .with("headers", game -> game.isShogi() ? game.headers() : null)
          .with("start", game -> game.isShogi() ? game.positionBefore(game.record.root()) : null)
          .with("setup", GameView::setup)
          .with("size", GameView::size)
          .with("handicap", game -> game.isGo() ? game.info().goHandicap() : null)
          .with("rules", game -> rulesOf(game.info()))
          .with("timeControl", game -> game.info().timeControl().map(TIME_CONTROL::of))
          .with("komi", game -> game.info().komi())
          .with("moves", GameView::moves)
          .with("totalMoves", GameView::totalMoves)
          .with("ending", game -> game.ending().map(Ending::kind))
          .with("winner", game -> game.ending().flatMap(Ending::winner))
          .with("margin", game -> game.ending().flatMap(Ending::margin))
          .with("warnings", game -> WARNING.ofEach(game.record.warnings()));

  private final GameRecord record;
  private final @Nullable String file;
  private final @Nullable ReadResult origin;
  private @Nullable List<NodeView> nodes;
  private @Nullable Cursor cursor;
  private @Nullable List<String> moves;
  private @Nullable GameOpening opening;
  private @Nullable Sides sides;
  private @Nullable Node analysed;
  private List<Analysis> analysis = List.of();
  private boolean hasReadEnding;
  private Optional<Ending> ending = Optional.empty();

  /** Views a game that was read without an error. */
  public GameView(String file, ReadResult game) {
    this.record = game.record();
    this.file = file;
    this.origin = game;
  }

  /** Views a game of no file. */
  public GameView(GameRecord record) {
    this.record = record;
    this.file = null;
    this.origin = null;
  }

  /** Returns another view of the game, so that what is worked out there does not stay with this. */
  public GameView anew() {
    return file == null || origin == null ? new GameView(record) : new GameView(file, origin);
  }

  public GameRecord record() {
    return record;
  }

  public GameInfo info() {
    return record.info();
  }

  public boolean isShogi() {
    return record.start() instanceof Start.Shogi;
  }

  public boolean isGo() {
    return record.start() instanceof Start.Go;
  }

  /** Returns every node, in the order of the record's walk. */
  public List<NodeView> nodes() {
    if (nodes == null) {
      List<NodeView> all = new ArrayList<>();
      NodeView current = null;
      for (Walk walk = record.walk(); walk.step(); ) {
        if (walk.isEntering()) {
          current = new NodeView(this, walk.node(), all.size(), current);
          all.add(current);
        } else if (current != null) {
          current = current.parent().orElse(null);
        }
      }
      nodes = all;
    }
    return nodes;
  }

  /** Moves the one cursor of this view. Going through the nodes in order plays each move once. */
  public Cursor cursorAt(Node node) {
    if (cursor == null) {
      cursor = record.cursor();
    }
    return cursor.node() == node ? cursor : cursor.goTo(node);
  }

  /** Several fields of a node come from its analysis, so the last one that was read is kept. */
  List<Analysis> analysisAt(Node node) {
    if (node != analysed) {
      analysis = cursorAt(node).analysis();
      analysed = node;
    }
    return analysis;
  }

  /** Returns the moves of the main line, in their notation. */
  public List<String> moves() {
    if (moves == null) {
      moves = record.moves().stream().map(Move::notation).toList();
    }
    return moves;
  }

  /** Names the game by these definitions, instead of the built-in ones. */
  public GameView namedBy(Openings definitions) {
    opening = definitions.of(record);
    return this;
  }

  public GameOpening opening() {
    if (opening == null) {
      opening = Openings.standard().of(record);
    }
    return opening;
  }

  private Optional<Ending> ending() {
    if (!hasReadEnding) {
      ending = record.ending();
      hasReadEnding = true;
    }
    return ending;
  }

  private Optional<ReadResult> origin() {
    return Optional.ofNullable(origin);
  }

  Optional<Format> format() {
    return origin().map(ReadResult::format);
  }

  private @Nullable View<Sides> players() {
    if (sides == null) {
      sides = new Sides(info().player(Color.BLACK), info().player(Color.WHITE));
    }
    return sides.black.isPresent() || sides.white.isPresent() ? PLAYERS.of(sides) : null;
  }

  /**
   * Of a repeated key the first counts. 手合割 is the one header about the file that users ask for.
   */
  private Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    for (Header header : info().headers()) {
      if (header.field() != Field.FILE || header.key().equals(KifHeaders.HANDICAP)) {
        headers.putIfAbsent(header.key(), header.value());
      }
    }
    return headers;
  }

  /** The stones that stand before the first move of Go, in however many nodes they are set up. */
  private @Nullable String setup() {
    Node node = record.root();
    boolean hasStones = Stones.hasSetup(node.properties());
    while (node.move().isEmpty() && node.childCount() > 0) {
      node = node.child(0);
      hasStones |= Stones.hasSetup(node.properties());
    }
    return isGo() && hasStones ? positionBefore(node) : null;
  }

  /** Returns the position in which a node's move is played: SFEN, or the rows of a Go board. */
  public @Nullable String positionBefore(Node node) {
    Node parent = node.parent().orElse(null);
    if (record.start() instanceof Start.Shogi shogi) {
      return (parent == null ? shogi.position() : cursorAt(parent).shogiPosition()).toSfen();
    }
    if (!(record.start() instanceof Start.Go go)) {
      return null;
    }
    GoPosition before = parent == null ? null : cursorAt(parent).goPosition();
    if (before == null || Stones.hasSetup(node.properties())) {
      // Old files mix set-up and a move in one node, and no cursor stops between the two.
      GoBoard board = new GoBoard(go.size(), GoRules.JAPANESE);
      for (Point point : go.size().points()) {
        Optional<Color> stone = before == null ? Optional.empty() : before.stoneAt(point);
        stone.ifPresent(color -> board.put(Rectangle.between(point, point), color));
      }
      Stones.apply(node.properties(), board);
      before = board.position();
    }
    return before.toString().strip().replace('\n', '/');
  }

  /** A number of lines, or text such as 9:13 for a board that is not square. */
  private @Nullable Object size() {
    if (!(record.start() instanceof Start.Go go)) {
      return null;
    }
    BoardSize size = go.size();
    return size.columns() == size.rows() ? size.columns() : size.toString();
  }

  /** Rules that we know have one name, however the file spells them. */
  private static Optional<String> rulesOf(GameInfo info) {
    return info.rules().map(GoRules::name).or(() -> info.get(Field.RULES));
  }

  private int totalMoves() {
    int count = 0;
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      count += walk.next().move().isPresent() ? 1 : 0;
    }
    return count;
  }
}
