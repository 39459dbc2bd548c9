package io.github.kifukit.internal.fields.template;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoFigure;
import io.github.kifukit.problem.Problem;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import java.util.List;
import java.util.stream.Stream;

/** Tells a record that poses problems from a game, which could be read as a problem too. */
final class PosedProblems {
  /** A longer line of Go is a game, even if nothing else says so. */
  private static final int MOST_GO_MOVES = 50;

  private PosedProblems() {}

  /** Returns a record's problems, or none if it is a game or a study without an answer. */
  static List<Problem> in(GameRecord record) {
    List<Problem> problems = mayPose(record) ? Problem.allIn(record) : List.of();
    return problems.stream().anyMatch(PosedProblems::isPosed) ? problems : List.of();
  }

  /** This looks only at the start and the headers, so that most games cost no judging. */
  private static boolean mayPose(GameRecord record) {
    GameInfo info = record.info();
    boolean hasPlayers = info.black().isPresent() && info.white().isPresent();
    if (record.start() instanceof Start.Shogi shogi) {
      Position position = shogi.position();
      return Handicap.of(position).isEmpty()
          && (!hasPlayers
              || position.kingOf(Color.BLACK).isEmpty()
              || position.kingOf(Color.WHITE).isEmpty());
    }
    Node root = record.root();
    boolean startsBare =
        root.setup().black().isEmpty()
            && root.setup().white().isEmpty()
            && root.comment().isEmpty()
            && root.children().stream().allMatch(child -> child.move().isPresent());
    boolean hasHandicap =
        info.goHandicap() > 0 && (hasPlayers || info.handicapStones().orElse(0) > 1);
    // Old Chinese games start with a stone of each color on two corner points.
    boolean startsOnStarPoints =
        hasPlayers
            && record.start() instanceof Start.Go go
            && !root.setup().white().isEmpty()
            && Stream.concat(root.setup().black().stream(), root.setup().white().stream())
                .allMatch(point -> GoFigure.isStarPoint(point, go.size()));
    return !startsBare
        && !startsOnStarPoints
        && info.result().flatMap(Ending::winner).isEmpty()
        && !hasHandicap;
  }

  private static boolean isPosed(Problem problem) {
    if (problem.rightFirstMoves().isEmpty()) {
      return false;
    }
    if (!(problem.record().start() instanceof Start.Go)) {
      return true;
    }
    Cursor start = problem.record().cursor().goTo(problem.start());
    return !new GoFigure(start, Drawing.of(problem.record().info())).usedPoints().isEmpty()
        && problem.attempts().get(0).moves().size() <= MOST_GO_MOVES;
  }
}
