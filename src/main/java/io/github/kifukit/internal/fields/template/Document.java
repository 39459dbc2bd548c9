package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one run of a template sees: the fields of the first game, and lists over all the games. */
public final class Document {
  /** The fields that go through several games. A template without them is run once a game. */
  public static final Set<String> COLLECTIONS = Set.of("games", "eachGame", "contents", "problems");

  /** The field that holds the address of a site's index. */
  public static final String HOME = "home";

  /** Each node may have a picture, so a game with more can give tens of megabytes of text. */
  private static final int MOST_WAITING_NODES = 2_000;

  private static final Fields<Document> FIELDS =
      Game.FIELDS
          .<Document>through(document -> document.own)
          .with("games", Document::games)
          .with("eachGame", Document::eachGame)
          .with("contents", Document::contents)
          .with("hasContents", document -> document.views.size() > 1)
          .with("hasPosed", Document::hasPosed)
          .with("blankBoards", document -> Blanks.of(document.views))
          .with(HOME, document -> document.home)
          .with("problems", Document::problems);

  private final List<GameView> views;
  private final String home;
  private final Game own;
  private @Nullable List<View<TemplateProblem>> problems;

  private Document(Game own, String home) {
    this.own = own;
    this.home = home;
    views = own.list.views;
  }

  /** Returns the view of one or more games. {@code home} is empty outside a site. */
  public static View<?> of(List<GameView> games, OptionalInt movesPerFigure, String home) {
    return FIELDS.of(new Document(new Game(new GameList(games, movesPerFigure), 0), home));
  }

  /** Each game gets a document of its own, so that no name leads to what another thread uses. */
  private Independent eachGame() {
    return new Independent(
        views.size(),
        i -> FIELDS.of(views.size() == 1 ? this : new Document(new Game(own.list, i), home)),
        i -> views.get(i).record().nodes().skip(MOST_WAITING_NODES).findAny().isPresent());
  }

  private boolean hasPosed() {
    return IntStream.range(0, views.size()).parallel().anyMatch(i -> !game(i).posed().isEmpty());
  }

  private @Nullable View<?> contents() {
    return views.size() == 1
        ? null
        : Summary.list(
            IntStream.range(0, views.size())
                .parallel()
                .mapToObj(i -> Summary.of(views.get(i)).at("", i + 1))
                .toList());
  }

  /** A game's nodes and lines take many times the memory of its record, so they are not kept. */
  private Game game(int index) {
    return index == own.index ? own : new Game(own.list, index);
  }

  private List<View<Game>> games() {
    return new AbstractList<>() {
      @Override
      public View<Game> get(int index) {
        return game(index).fields();
      }

      @Override
      public int size() {
        return views.size();
      }
    };
  }

  private List<View<TemplateProblem>> problems() {
    if (problems == null) {
      List<View<TemplateProblem>> all = new ArrayList<>();
      for (int i = 0; i < views.size(); i++) {
        all.addAll(own.list.problemsOf(game(i)));
      }
      problems = all;
    }
    return problems;
  }
}
