package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.internal.draw.BlankBoard;
import io.github.kifukit.internal.draw.Targets;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.record.Start;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The pictures of empty boards that a page's script fills, each from both sides. */
final class Blanks {
  static final Fields<Targets> TARGETS =
      new Fields<Targets>()
          .with("left", Targets::left)
          .with("top", Targets::top)
          .with("width", Targets::width)
          .with("height", Targets::height)
          .with("columns", Targets::columns)
          .with("rows", Targets::rows);

  private static final Fields<BlankBoard> FIELDS =
      new Fields<BlankBoard>()
          .with("boardName", Blanks::nameOf)
          .with("side", blank -> blank.window().side())
          .with("view", blank -> boundsOf(blank.window()))
          .with("targets", blank -> TARGETS.of(blank.targets()))
          .with("picture", Blanks::pictureOf);

  /** Each page of a site has the same few. */
  private static final Map<BlankBoard, Svg> WHOLE_PICTURES = new ConcurrentHashMap<>();

  private Blanks() {}

  /** Returns the whole boards that some games are played on, each once. */
  static List<View<BlankBoard>> of(List<GameView> games) {
    return fromBothSides(games.stream().flatMap(game -> whole(game).stream()));
  }

  /** Returns the parts of its board to which a game of Go crops the view. */
  static List<View<BlankBoard>> croppedIn(Game game) {
    BlankBoard whole = game.view.isGo() ? whole(game.view).orElse(null) : null;
    return whole == null
        ? List.of()
        : fromBothSides(
            game.steps().stream()
                .filter(step -> Boards.setsLastingMarkup(step.node))
                .map(step -> whole.window().exactly(step.cursor().markup().view()))
                .filter(window -> !window.equals(whole.window()))
                .map(window -> new BlankBoard(false, window)));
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

  private static List<View<BlankBoard>> fromBothSides(Stream<BlankBoard> blanks) {
    return blanks
        .distinct()
        .flatMap(
            blank ->
                Stream.of(blank, new BlankBoard(blank.isShogi(), blank.window().from(Color.WHITE))))
        .map(FIELDS::of)
        .toList();
  }

  private static Svg pictureOf(BlankBoard blank) {
    Window window = blank.window();
    return window.equals(Window.whole(window.size(), window.side()))
        ? WHOLE_PICTURES.computeIfAbsent(blank, whole -> new Svg(whole.toSvg()))
        : new Svg(blank.toSvg());
  }

  private static String nameOf(BlankBoard blank) {
    BoardSize size = blank.window().size();
    return blank.isShogi() ? "shogi" : size.columns() + "x" + size.rows();
  }

  private static List<Integer> boundsOf(Window window) {
    return List.of(window.left(), window.top(), window.right(), window.bottom());
  }
}
