package io.github.kifukit.search;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.BatchResult;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Outcomes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCollectionTest {
  @TempDir Path folder;

  private GameCollection load(String... games) throws IOException {
    Path file = Files.writeString(folder.resolve("games.sgf"), String.join("\n", games));
    return GameCollection.load(Batch.of(Inputs.in(file)));
  }

  private static List<Integer> numbers(List<BatchResult> games) {
    return games.stream().map(game -> game.game().orElseThrow().number()).toList();
  }

  @Test
  void itAnswersQueryAfterQuery() throws IOException {
    GameCollection games =
        load(
            "(;PB[a];B[pd];W[pe])",
            "(;PB[b];B[dd];W[ed])",
            "(;GM[8];B[1a1i])",
            "(;PB[b];B[dd];W[pp])");
    Query touching = Query.ALL.showing(BoardPattern.parse("X O"));
    assertThat(numbers(games.find(touching))).containsExactly(1, 2).inOrder();
    assertThat(numbers(games.find(touching.unique()))).containsExactly(1);
    assertThat(numbers(games.find(touching.unique()))).containsExactly(1);
    assertThat(numbers(games.find(Query.ALL.unique().black("b")))).containsExactly(2, 4);
    assertThat(numbers(games.failures())).containsExactly(3);
    assertThat(games.size()).isEqualTo(3);
  }

  @Test
  void duplicatesHaveTheSameStartAndMainLineHoweverTheyAreSpelled() throws IOException {
    GameCollection games =
        load(
            "(;AB[dd][pp];W[qd];B[])",
            "(;;AB[dp];AB[pd:pd];W[cd]C[x](;B[tt])(;B[aa]))",
            "(;AB[dd][pp];W[qd])",
            "(;AW[dd][pp];W[qd];B[])",
            "(;SZ[9:13];B[ab];W[cc])",
            "(;SZ[13:9];B[ba];W[cc])",
            "(;SZ[13:9];B[ab];W[cc])",
            "(;B[aa];W[bb];B[cc])",
            "(;B[cc];W[bb];B[aa])",
            "(;AB[aa])",
            "(;AB[ab])",
            "(;AB[sa])");
    assertThat(games.duplicates().stream().map(GameCollectionTest::numbers).toList())
        .containsExactly(List.of(1, 2), List.of(5, 6), List.of(10, 12));
  }

  @Test
  void nextMovesAreFoldedAndCountedInTheDiagramsColours() throws IOException {
    GameCollection games =
        load(
            "(;RE[B+R];B[dd];W[cc];B[dc])",
            "(;RE[W+R];B[jj];W[pp];B[qq];W[qp])",
            "(;RE[W+R];B[pd];W[qc];B[jj];W[aa];B[pc])",
            "(;RE[0];B[dp];W[cq])");
    Query invasion = Query.ALL.showing(BoardPattern.parse("+-/|..../|..../|..O./|...X"));
    assertThat(games.nextMoves(invasion))
        .containsExactly(
            new NextMoves.Row(
                Optional.of(GoMove.of(Color.BLACK, "dc")), new Outcomes(3, 2, 1, 0), 1),
            new NextMoves.Row(Optional.empty(), new Outcomes(1, 0, 0, 1), 0))
        .inOrder();
    Query empty = Query.ALL.showing(BoardPattern.atEndOf(GameRecord.go(19).build()));
    assertThat(
            games.nextMoves(empty).stream()
                .map(row -> row.move().orElseThrow() + " " + row.outcomes().games())
                .toList())
        .containsExactly("B[pd] 3", "B[jj] 1");
  }
}
