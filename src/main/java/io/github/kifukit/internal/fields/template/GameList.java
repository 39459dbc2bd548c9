package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The games of one document, whose problems are numbered through all of them. Thread-safe. */
final class GameList {
  private record Problems(List<Problem> ofGame, int before) {}

  final List<GameView> views;
  final OptionalInt movesPerFigure;
  private final List<Problems> found = new ArrayList<>();
  private int problemCount;

  GameList(List<GameView> views, OptionalInt movesPerFigure) {
    this.views = views;
    this.movesPerFigure = movesPerFigure;
  }

  List<View<TemplateProblem>> problemsOf(Game game) {
    Problems own = findUpTo(game.index);
    return TemplateProblem.views(game, own.ofGame, own.before);
  }

  private synchronized Problems findUpTo(int index) {
    while (found.size() <= index) {
      List<Problem> problems = Problem.allIn(views.get(found.size()).record());
      found.add(new Problems(problems, problemCount));
      problemCount += problems.size();
    }
    return found.get(index);
  }
}
