package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.problem.Problem;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one run of a template sees: the fields of the first game, and lists over all the games. */
public final class Document {
  /** The fields that go through several games. A template without them is run once a game. */
  public static final Set<String> COLLECTIONS = Set.of("games", "problems");

  private static final Fields<Document> FIELDS =
      Game.FIELDS
          .<Document>through(document -> document.first)
          .with("games", Document::games)
          .with("problems", Document::problems);

  private final List<GameView> views;
  private final Game first;
  private @Nullable List<View<TemplateProblem>> problems;

  private Document(List<GameView> views, OptionalInt movesPerFigure) {
    this.views = views;
    first = new Game(views.get(0), 1, movesPerFigure);
  }

  /** Returns the view of one or more games. */
  public static View<?> of(List<GameView> games, OptionalInt movesPerFigure) {
    return FIELDS.of(new Document(games, movesPerFigure));
  }

  /** A game's nodes and lines take many times the memory of its record, so they are not kept. */
  private Game game(int index) {
    return index == 0 ? first : new Game(views.get(index).anew(), index + 1, first.movesPerFigure);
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
        Game game = game(i);
        for (Problem problem : Problem.allIn(game.view.record())) {
          all.add(TemplateProblem.FIELDS.of(new TemplateProblem(all.size() + 1, game, problem)));
        }
      }
      problems = all;
    }
    return problems;
  }
}
