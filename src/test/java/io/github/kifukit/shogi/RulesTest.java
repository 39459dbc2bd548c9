package io.github.kifukit.shogi;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.ShogiText;
import io.github.kifukit.testing.RandomGames;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  private static long perft(Board board, int depth) {
    List<ShogiMove> moves = board.legalMoves();
    if (depth == 1) {
      return moves.size();
    }
    long nodes = 0;
    for (ShogiMove move : moves) {
      board.play(move);
      nodes += perft(board, depth - 1);
      board.undo();
    }
    return nodes;
  }

  @ParameterizedTest
  @CsvSource({"1,30", "2,900", "3,25470", "4,719731", "5,19861490"})
  void perftFromTheStart(int depth, long nodes) {
    assertThat(perft(new Board(Position.initial()), depth)).isEqualTo(nodes);
  }

  /** Two positions that engine authors use: one full of drops and pins, one with the most moves. */
  @ParameterizedTest
  @CsvSource({
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1,3,4809015",
    "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1,1,593",
    "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1,3,53393368"
  })
  void perftWithDropsPinsAndPawnDropMate(String sfen, int depth, long nodes) {
    Board board = new Board(Position.fromSfen(sfen));
    assertThat(perft(board, depth)).isEqualTo(nodes);
    assertThat(board.toSfen()).isEqualTo(sfen);
  }

  @ParameterizedTest
  @CsvSource({
    "9/9/9/9/4P4/9/9/9/9 b -,5e5c,WRONG_WAY",
    "9/9/4p4/9/4L4/9/9/9/9 b -,5e5b,WRONG_WAY",
    "9/9/9/9/4P4/9/9/9/9 b -,5e5d+,PROMOTION_OUTSIDE_ZONE",
    "9/9/9/4N4/9/9/9/9/9 b -,5d4b,DEAD_PIECE",
    "9/9/9/9/9/9/9/9/9 w l,L*5i,DEAD_PIECE",
    "9/9/9/9/4P4/9/9/9/9 b P,P*5g,TWO_PAWNS",
    "9/9/9/9/4+P4/9/9/9/9 b P,P*5g,",
    "4r4/9/9/9/9/9/9/4G4/4K4 b -,5h4h,KING_IN_CHECK",
    "4r4/9/9/9/9/9/9/4K4/9 b -,5h5i,KING_IN_CHECK",
    "7nk/9/7G1/9/9/9/9/9/9 b P,P*1b,PAWN_DROP_MATE",
    "7sk/9/7G1/9/9/9/9/9/9 b P,P*1b,",
    "R6sk/9/7G1/9/9/9/9/9/9 b P,P*1b,PAWN_DROP_MATE"
  })
  void foulsAreNamed(String sfen, String usi, Violation foul) {
    Position position = Position.fromSfen(sfen);
    assertThat(position.violationOf(Notation.fromUsi(position, usi)))
        .isEqualTo(Optional.ofNullable(foul));
  }

  @ParameterizedTest
  @CsvSource({
    "P*5e,black has no pawn in hand",
    "5i4i,a black gold already stands on ４九",
    "4i4h+,a gold cannot promote",
    "3c3d,no black piece on ３三",
    "7g7j,\"7g7j\" is no USI move"
  })
  void impossibleMovesAreRefusedInWords(String usi, String message) {
    Position start = Position.initial();
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> start.after(Notation.fromUsi(start, usi))))
        .hasMessageThat()
        .isEqualTo(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "9/9 b -",
        "9/9/9/9/9/9/9/9/8 b -",
        "9/9/9/9/9/9/9/9/9P b -",
        "9/9/9/9/9/9/9/9/+G8 b -",
        "9/9/9/9/9/9/9/9/9 x -",
        "9/9/9/9/9/9/9/9/9 b K",
        "9/9/9/9/9/9/9/9/9 b 2",
        "9/9/9/9/9/9/9/9/9 b - x"
      })
  void badSfenIsRefused(String sfen) {
    assertThrows(IllegalArgumentException.class, () -> Position.fromSfen(sfen));
  }

  /** A board looks for checks only where the last move can have made one. */
  @Test
  void aBoardJudgesLikeAFreshPositionAfterFoulsAndTakingBack() {
    int checksOverlooked = 0;
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Board board = new Board(Position.initial());
      for (int step = 0; step < 200; step++) {
        List<ShogiMove> moves = withoutKings(board).legalMoves();
        moves = random.nextInt(8) == 0 ? moves : board.position().legalMoves();
        moves = moves.stream().filter(move -> board.obstacleTo(move).isEmpty()).toList();
        if (moves.isEmpty()) {
          break;
        }
        for (ShogiMove move : withoutKings(board).legalMoves()) {
          assertThat(board.violationOf(move)).isEqualTo(board.position().violationOf(move));
        }
        ShogiMove move = moves.get(random.nextInt(moves.size()));
        checksOverlooked += board.violationOf(move).isPresent() ? 1 : 0;
        board.play(move);
        if (random.nextInt(10) == 0) {
          board.undo();
        }
      }
    }
    assertThat(checksOverlooked).isGreaterThan(10);
  }

  /** Turns the kings into golds, so that no move is left out for a check. */
  private static Position withoutKings(Board board) {
    return Position.fromSfen(board.toSfen().replace('K', 'G').replace('k', 'g'));
  }

  @Test
  void positionsGoToSfenAndDiagramAndBack() {
    for (int seed = 0; seed < 100; seed++) {
      Position position = new RandomGames(seed).position().toBuilder().moveNumber(1 + seed).build();
      assertThat(Position.fromSfen(position.toSfen())).isEqualTo(position);
      assertThat(ShogiText.readDiagram(ShogiText.toDiagram(position))).isEqualTo(position);
    }
  }
}
