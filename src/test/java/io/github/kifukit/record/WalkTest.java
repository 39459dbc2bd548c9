package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.sgf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.testing.RandomGames;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The one walk of the tree. */
class WalkTest {
  private final GameRecord tree = sgf("(;;B[aa](;W[bb];B[cc])(;W[dd]))");

  @Test
  void aWalkEntersAndLeavesEachNodeOnce() {
    List<String> steps = new ArrayList<>();
    for (Walk walk = tree.walk(); walk.step(); ) {
      steps.add(walk.isEntering() ? walk.node() + ":" + walk.ply() : ")");
    }
    assertThat(String.join(" ", steps))
        .isEqualTo("start:0 B[aa]:1 W[bb]:2 B[cc]:3 ) ) W[dd]:2 ) ) )");
  }

  @Test
  void aWalkCanTakeVariationsBeforeTheLineGoesOn() {
    Walk walk = sgf("(;;B[aa](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ff]))(;W[gg]))").walk();
    List<String> seen = new ArrayList<>();
    walk.variationsFirst()
        .forEachRemaining(node -> seen.add(node + (walk.isOnMainLine() ? "" : "?")));
    assertThat(String.join(" ", seen))
        .isEqualTo("start B[aa] W[dd]? B[ff]? B[ee]? W[gg]? W[bb] B[cc]");
    assertThrows(IllegalStateException.class, walk::variationsFirst);
  }

  @Test
  void aWalkCanSkipWhatIsBelowANode() {
    List<String> seen = new ArrayList<>();
    for (Walk walk = tree.walk(); walk.hasNext(); ) {
      seen.add(walk.next() + (walk.isOnMainLine() ? "" : "?"));
      if (walk.depth() == 2) {
        walk.skipChildren();
      }
    }
    assertThat(seen).containsExactly("start", "B[aa]", "W[bb]", "W[dd]?").inOrder();
  }

  @Test
  void aWalkHasThePositionsOfAFreshCursorHoweverSeldomItIsAsked() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      GameRecord go = new RandomGames(seed).go();
      for (Walk walk = go.walk(); walk.step(); ) {
        if (random.nextInt(1 + seed % 4) == 0) {
          assertThat(walk.goPosition().position())
              .isEqualTo(go.cursor().goTo(walk.node()).goPosition());
        }
      }
      GameRecord shogi = new RandomGames(seed).shogi();
      for (Walk walk = shogi.walk(); walk.step(); ) {
        Cursor fresh = shogi.cursor().goTo(walk.node());
        if (random.nextInt(1 + seed % 4) == 0) {
          assertThat(walk.shogiPosition().position()).isEqualTo(fresh.shogiPosition());
        }
        if (random.nextBoolean()) {
          fresh.back();
          assertThat(walk.shogiPositionBefore().position()).isEqualTo(fresh.shogiPosition());
        }
      }
    }
  }
}
