package io.github.kifukit.view.template;

import io.github.kifukit.view.Fields;
import io.github.kifukit.view.GameView;
import io.github.kifukit.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run of a template sees: the fields of the first game, and lists over all the games. */
public final class Document {
  /** The fields that go through several games. A template without them is run once a game. */
  public static final Set<String> COLLECTIONS = Set.of("games", "problems");

  private static final Fields<Document> FIELDS =
      Game.FIELDS
          .<Document>through(document -> document.games.get(0))
          .with("games", document -> document.games.stream().map(Game.FIELDS::of).toList())
          .with("problems", Document::problems);

  private final List<Game> games = new ArrayList<>();
  private @Nullable List<View<Problem>> problems;

  private Document() {}

  /** Returns the view of one or more games. */
  public static View<?> of(List<GameView> games) {
    Document document = new Document();
    for (GameView game : games) {
      document.games.add(new Game(game, document.games.size() + 1));
    }
    return FIELDS.of(document);
  }

  private List<View<Problem>> problems() {
    if (problems == null) {
      List<View<Problem>> all = new ArrayList<>();
      for (Game game : games) {
        for (Step start : Problem.startsIn(game)) {
          all.add(Problem.FIELDS.of(new Problem(all.size() + 1, start)));
        }
      }
      problems = all;
    }
    return problems;
  }
}
