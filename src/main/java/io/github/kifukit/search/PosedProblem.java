package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.problem.Problem;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a record that starts from a set-up position is compared with others.
 *
 * @param diagram the position, in any symmetry of Go and either mirror image of shogi
 * @param solver the side to move
 * @param isSolverStated whether the record says so, or else it is only the default
 * @param line the position with its main line; empty if the position alone tells the problem. Games
 *     too may start from a set-up position, and their moves tell them apart.
 */
record PosedProblem(
    Fingerprint diagram, Color solver, boolean isSolverStated, Optional<Fingerprint> line) {
  private static final Pattern PROMOTED_BACKWARDS = Pattern.compile("(.)\\+");
  private static final Pattern FILE = Pattern.compile("[1-9]");

  /** It is empty for a usual start, a forfeit or a book. */
  static Optional<PosedProblem> of(GameRecord game) {
    if (game.start() instanceof Start.Shogi shogi) {
      Position start = shogi.position();
      return Handicap.of(start).isPresent() ? Optional.empty() : ofShogi(game, start);
    }
    return game.start() instanceof Start.Go go && setsUpWhite(game)
        ? ofGo(game, go)
        : Optional.empty();
  }

  private static Optional<PosedProblem> ofShogi(GameRecord game, Position start) {
    String[] sfen = start.toSfen().split(" ", -1);
    Color solver = start.sideToMove();
    boolean isMating = start.kingOf(solver).isEmpty();
    if (!isMating && isForfeit(game)) {
      return Optional.empty();
    }
    String board = sfen[0] + sfen[1] + sfen[2];
    String mirror = mirroredBoard(sfen[0]) + sfen[1] + sfen[2];
    String moves = game.moves().stream().map(Move::notation).collect(Collectors.joining(" "));
    return Optional.of(
        new PosedProblem(
            least(Stream.of(board, mirror)),
            solver,
            true,
            isMating || moves.isEmpty()
                ? Optional.empty()
                : Optional.of(
                    least(Stream.of(board + " " + moves, mirror + " " + mirroredMoves(moves))))));
  }

  private static Optional<PosedProblem> ofGo(GameRecord game, Start.Go go) {
    List<Problem> problems = Problem.allIn(game);
    if (problems.size() != 1 || isForfeit(game)) {
      return Optional.empty();
    }
    Problem problem = problems.get(0);
    GoPosition position = game.cursor().goTo(problem.start()).goPosition();
    boolean isSolved = !game.moves().isEmpty();
    return Optional.of(
        new PosedProblem(
            least(
                Stream.of(Symmetry.values())
                    .map(
                        turn ->
                            turn.apply(go.size()) + Fingerprint.stones(position, go.size(), turn))),
            problem.sideToMove(),
            isSolved || game.nodes().anyMatch(node -> node.setup().sideToMove().isPresent()),
            isSolved ? Optional.of(Fingerprint.of(game)) : Optional.empty()));
  }

  private static boolean isForfeit(GameRecord game) {
    return game.moves().isEmpty() && game.winner().isPresent();
  }

  /** Black stones alone are a handicap. */
  private static boolean setsUpWhite(GameRecord game) {
    return game.mainLine().stream()
        .takeWhile(node -> node.move().isEmpty())
        .anyMatch(node -> !node.setup().white().isEmpty());
  }

  private static String mirroredBoard(String ranks) {
    return Stream.of(ranks.split("/", -1))
        .map(
            rank -> PROMOTED_BACKWARDS.matcher(new StringBuilder(rank).reverse()).replaceAll("+$1"))
        .collect(Collectors.joining("/"));
  }

  private static String mirroredMoves(String usi) {
    return FILE.matcher(usi)
        .replaceAll(file -> String.valueOf(10 - Integer.parseInt(file.group())));
  }

  private static Fingerprint least(Stream<String> spellings) {
    return Fingerprint.of(spellings.min(Comparator.naturalOrder()).orElseThrow());
  }
}
