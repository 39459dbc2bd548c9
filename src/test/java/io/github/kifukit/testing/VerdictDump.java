package io.github.kifukit.testing;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.Games;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Verdicts;
import io.github.kifukit.shogi.Verdicts.DeclarationRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Writes our verdicts after each move of some games, for src/peers/same-verdicts.mjs. The games are
 * those of a folder, or else seeded ones that head for mates, repetitions and declarations.
 */
public final class VerdictDump {
  private static final List<Position> STARTS =
      List.of(
          Position.initial(),
          Handicap.BISHOP.position(),
          Position.fromSfen("8k/9/9/9/9/9/9/7R1/K8 b -"),
          Position.fromSfen("k8/1r7/9/9/9/9/9/9/8K w Gg"),
          Position.fromSfen("RBGGSS2K/9/+P+P+P+P5/9/9/9/5+p+p+p+p/9/k2ssggbr b 2N2L5P2n2l5p"),
          Position.fromSfen("RBGGSS2K/9/+P+P+P+P5/9/9/9/5+p+p+p+p/9/k2ssggbr w 4N2L7P2l3p"));

  private VerdictDump() {}

  public static void main(String[] args) throws IOException {
    List<String> lines = new ArrayList<>();
    if (args.length == 1) {
      for (int seed = 0; seed < 600; seed++) {
        Position start = STARTS.get(seed % STARTS.size());
        addGame(start, seededMoves(start, new Random(seed)), lines);
      }
    } else {
      for (Path file : Records.filesIn(args[1])) {
        addGames(file, lines);
      }
    }
    Files.write(Path.of(args[0]), lines);
  }

  private static void addGames(Path file, List<String> lines) throws IOException {
    try (Games games = Kifu.reader().games(file)) {
      for (ReadResult game : games) {
        if (game.isOk() && game.record().start() instanceof Start.Shogi start) {
          addGame(
              start.position(),
              game.record().moves().stream().map(ShogiMove.class::cast).toList(),
              lines);
        }
      }
    }
  }

  /** Likes to repeat the moves of the last round, and to give check. */
  private static List<ShogiMove> seededMoves(Position start, Random random) {
    Board board = new Board(start);
    List<ShogiMove> moves = new ArrayList<>();
    while (moves.size() < 100
        && !board.legalMoves().isEmpty()
        && !board.verdicts().isRepetition()) {
      List<ShogiMove> legal = board.legalMoves();
      List<ShogiMove> liked =
          legal.stream()
              .filter(move -> moves.size() >= 2 && undoes(move, moves.get(moves.size() - 2)))
              .toList();
      if (liked.isEmpty() || random.nextInt(4) == 0) {
        liked = legal.stream().filter(move -> board.position().after(move).inCheck()).toList();
      }
      List<ShogiMove> choice = liked.isEmpty() || random.nextInt(10) == 0 ? legal : liked;
      moves.add(choice.get(random.nextInt(choice.size())));
      board.play(moves.get(moves.size() - 1));
    }
    return moves;
  }

  private static boolean undoes(ShogiMove move, ShogiMove earlier) {
    return !move.promotes()
        && earlier.from().filter(move.to()::equals).isPresent()
        && move.from().filter(earlier.to()::equals).isPresent();
  }

  /** A line for the start, then one a move, up to the first that breaks a rule. */
  private static void addGame(Position start, List<ShogiMove> moves, List<String> lines) {
    Board board = new Board(start);
    lines.add("sfen " + start.toSfen() + "\t" + describe(board.verdicts()));
    for (ShogiMove move : moves) {
      if (board.violationOf(move).isPresent()) {
        return;
      }
      board.play(move);
      lines.add(move.notation() + "\t" + describe(board.verdicts()));
    }
  }

  private static String describe(Verdicts verdicts) {
    return Stream.of(
            verdicts.isMate(),
            verdicts.occurrences(),
            verdicts.perpetualCheckBy().map(Color::toString).orElse("none"),
            verdicts.impassePoints(Color.BLACK),
            verdicts.impassePoints(Color.WHITE),
            verdicts.declarationPoints(Color.BLACK),
            verdicts.declarationPoints(Color.WHITE),
            verdicts.declaration(DeclarationRule.POINTS_24),
            verdicts.declaration(DeclarationRule.POINTS_27) == Verdicts.Outcome.WIN)
        .map(String::valueOf)
        .collect(joining(" "));
  }
}
