package io.github.kifukit.search;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UniqueTest {
  private static final String BARE = "(;GM[1];B[pd];W[dc])";

  @TempDir Path folder;

  private GameCollection load(String name, String... games) throws IOException {
    Path file = Files.writeString(folder.resolve(name), String.join("\n", games));
    GameCollection loaded = GameCollection.load(Batch.of(Inputs.in(file)));
    assertThat(loaded.size()).isEqualTo(games.length);
    return loaded;
  }

  private List<Integer> kept(String... games) throws IOException {
    return load("games.sgf", games).find(Query.ALL.unique()).stream()
        .map(game -> game.game().orElseThrow().number())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[1]C[review];B[pd];W[dc])",
        "(;GM[1];B[pd]C[review];W[dc])",
        "(;GM[1];B[pd](;W[dc])(;W[dp]))",
        "(;GM[1];B[pd]TR[pd];W[dc])",
        "(;GM[1];B[pd]BL[30];W[dc])",
        "(;GM[1];B[pd]SBKV[40];W[dc])",
        "(;GM[1];B[pd];W[dc];XY[own])"
      })
  void aGameThatAddsAnythingStays(String richer) throws IOException {
    assertThat(kept(BARE, richer, richer, BARE)).containsExactly(1, 2);
    assertThat(kept(richer, BARE)).containsExactly(1);
    var group = load("games.sgf", BARE, richer).duplicates().get(0);
    assertThat(group.stream().map(game -> Duplicates.annotations(game.record())).toList())
        .containsExactly(0, 1)
        .inOrder();
  }

  @Test
  void oneEarlierGameMustHoldAllAtTheSamePlaces() throws IOException {
    assertThat(
            kept(
                "(;;B[pd]C[a];W[dc])",
                "(;;B[pd];W[dc]C[a])",
                "(;;B[pd]C[a];W[dc]C[a]TR[aa][bb])",
                "(;PB[other];B[pd];W[dc]C[a]TR[bb])"))
        .containsExactly(1, 2, 3);
  }

  @Test
  void variationsAndMarksAreComparedInTheSameOrientation() throws IOException {
    assertThat(
            kept(
                "(;;B[pd]TR[ab](;W[dc])(;W[dp]))",
                "(;;B[dd]TR[sb](;W[pc])(;W[pp]))",
                "(;;B[dd]TR[ab](;W[pc])(;W[pp]))",
                "(;;B[dd]TR[sb](;W[pc])(;W[dp]))",
                "(;;B[jj]TR[ab])",
                "(;;B[jj]TR[ba])"))
        .containsExactly(1, 3, 4, 5);
  }

  @Test
  void oneChangeAmongManyAnnotationsCounts() throws IOException {
    String many =
        IntStream.range(0, 200)
            .mapToObj(i -> ";C[" + i + "]")
            .collect(Collectors.joining("", "(;;B[pd]", ")"));
    assertThat(kept(many, many, many.replace("[150]", "[new]"))).containsExactly(1, 3);
  }

  @Test
  void gamesWithoutMovesAreToldByTheirHeadersAndTheSideToMove() throws IOException {
    String[] games = {
      "(;PB[Ann]RE[B+F])",
      "(;PB[Cy]RE[B+F])",
      "(;RE[B+F]PB[Ann]AP[other])",
      "(;;AB[aa]AW[cc]PL[B])",
      "(;;AB[aa]AW[cc]PL[W])"
    };
    assertThat(kept(games)).containsExactly(1, 2, 4, 5);
    assertThat(load("games.sgf", games).duplicates()).hasSize(1);
  }

  @Test
  void problemBooksThatShareTheirFirstOrLastDiagramDiffer() throws IOException {
    String first = "(;GM[1](;AB[aa];B[dd])";
    assertThat(kept(first + "(;AB[ee]))", first + "(;AB[hh]))")).containsExactly(1, 2);
    assertThat(kept("(;AB[bb];AE[bb]AB[aa])", "(;AB[cc];AE[cc]AB[aa])")).containsExactly(1, 2);
    assertThat(kept("(;AB[pd][dp];W[pp])", "(;;AB[pd];AB[dp];W[pp])")).containsExactly(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"T5", "'*comment", "'remark", "'** 30 -3334FU", "%TORYO"})
  void aGameOfShogiThatAddsAnythingStays(String more) throws IOException {
    String bare = "PI\n+\n+7776FU";
    String richer = "/\n" + bare + "\n" + more;
    assertThat(load("games.csa", bare, richer, richer).find(Query.ALL.unique())).hasSize(2);
  }
}
