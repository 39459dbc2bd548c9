package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.internal.draw.BlankBoard;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.draw.Targets;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.record.Start;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The pictures of empty boards that a page's script fills, each from both sides. */
final class Blanks {
  private static final Fields<Targets> TARGETS =
      new Fields<Targets>()
          .with("left", Targets::left)
          .with("top", Targets::top)
          .with("width", Targets::width)
          .with("height", Targets::height)
          .with("columns", Targets::columns)
          .with("rows", Targets::rows);

  private record Drawn(BlankBoard board, Targets targets, SafeXml picture) {}

  private static final Fields<Drawn> FIELDS =
      new Fields<Drawn>()
          .with("boardName", blank -> nameOf(blank.board))
          .with("side", blank -> blank.board.window().side())
          .with("view", blank -> boundsOf(blank.board.window()))
          .with("targets", blank -> TARGETS.of(blank.targets))
          .with("picture", Drawn::picture);

  /** By the name of the board. Each page of a site has the same few. */
  private static final Map<String, List<View<Drawn>>> WHOLE = new ConcurrentHashMap<>();

  private Blanks() {}

  /** Returns the whole boards that some games are played on, each once. */
  static List<? extends View<?>> of(List<GameView> games) {
    Set<View<Drawn>> blanks = new LinkedHashSet<>();
    for (GameView game : games) {
      whole(game)
          .ifPresent(
              board ->
                  blanks.addAll(
                      WHOLE.computeIfAbsent(nameOf(board), name -> fromBothSides(board))));
    }
    return List.copyOf(blanks);
  }

  /** Returns the parts of its board to which a game of Go crops the view. */
  static List<? extends View<?>> croppedIn(Game game) {
    BlankBoard whole = game.view.isGo() ? whole(game.view).orElse(null) : null;
    return whole == null
        ? List.of()
        : game.steps().stream()
            .filter(step -> Boards.setsLastingMarkup(step.node))
            .map(step -> whole.window().exactly(step.cursor().markup().view()))
            .filter(window -> !window.equals(whole.window()))
            .distinct()
            .flatMap(window -> fromBothSides(new BlankBoard(false, window)).stream())
            .toList();
  }

  /** Returns one part of a game's board, from the window's side. */
  static View<?> partOf(GameView game, Window window) {
    return drawn(new BlankBoard(game.isShogi(), window));
  }

  /** Returns a name such as shogi or 19x19. */
  static Optional<String> boardName(GameView game) {
    return whole(game).map(Blanks::nameOf);
  }

  private static Optional<BlankBoard> whole(GameView game) {
    if (game.record().start() instanceof Start.Go go) {
      return Optional.of(new BlankBoard(false, Window.whole(go.size(), Color.BLACK)));
    }
    return game.isShogi()
        ? Optional.of(new BlankBoard(true, Window.whole(Window.SHOGI, Color.BLACK)))
        : Optional.empty();
  }

  private static List<View<Drawn>> fromBothSides(BlankBoard board) {
    BlankBoard turned = new BlankBoard(board.isShogi(), board.window().from(Color.WHITE));
    return List.of(drawn(board), drawn(turned));
  }

  private static View<Drawn> drawn(BlankBoard board) {
    return FIELDS.of(new Drawn(board, board.targets(), board.toSvg().kept()));
  }

  private static String nameOf(BlankBoard blank) {
    BoardSize size = blank.window().size();
    return blank.isShogi() ? "shogi" : size.columns() + "x" + size.rows();
  }

  private static List<Integer> boundsOf(Window window) {
    return List.of(window.left(), window.top(), window.right(), window.bottom());
  }
}
