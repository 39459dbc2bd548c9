package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.sgf;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.testing.RandomGames;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The keys by which a position is found again. */
class PositionKeyTest {
  private static Cursor shogi(String moves) {
    return GameRecord.shogi().play(moves.split(" ")).build().cursor().toEnd();
  }

  private static Cursor go(String text) {
    return sgf(text).cursor().toEnd();
  }

  @Test
  void theOrderAndTheNumberOfTheMovesDoNotMatter() {
    assertThat(shogi("7g7f 3c3d 2g2f").key()).isEqualTo(shogi("2g2f 3c3d 7g7f").key());
    assertThat(shogi("2h3h 8b7b 3h2h 7b8b").key()).isEqualTo(Position.initial().key());
    assertThat(go("(;;B[aa];W[bb];B[cc])").key()).isEqualTo(go("(;AB[cc][aa]AW[bb])").key());
  }

  @Test
  void theTurnTheHandsAndTheSizeOfTheBoardDo() {
    long key = Position.fromSfen("4k4/9/9/9/9/9/9/9/4K4 b P").key();
    assertThat(Position.fromSfen("4k4/9/9/9/9/9/9/9/4K4 w P").key()).isNotEqualTo(key);
    assertThat(Position.fromSfen("4k4/9/9/9/9/9/9/9/4K4 b p").key()).isNotEqualTo(key);
    assertThat(Position.fromSfen("4k4/9/9/9/9/9/9/9/4K4 b 3P").key()).isNotEqualTo(key);
    assertThat(go("(;SZ[9];B[aa])").key()).isNotEqualTo(go("(;SZ[13];B[aa])").key());
  }

  @Test
  void aShogiPositionSharesItsSymmetricKeyWithItsMirrorImage() {
    Position left = Position.fromSfen("k8/9/9/9/9/9/9/9/2K6 b P");
    Position right = Position.fromSfen("8k/9/9/9/9/9/9/9/6K2 b P");
    assertThat(left.key()).isNotEqualTo(right.key());
    assertThat(left.symmetricKey()).isEqualTo(Math.min(left.key(), right.key()));
    assertThat(right.symmetricKey()).isEqualTo(left.symmetricKey());
  }

  @ParameterizedTest
  @EnumSource
  void aTurnedGoPositionHasTheKeyOfThatSymmetry(Symmetry symmetry) {
    BoardSize size = new BoardSize(9, 13);
    Point black = symmetry.apply(Point.of("bc"), size);
    Point white = symmetry.apply(Point.of("ek"), size);
    GoPosition plain = go("(;SZ[9:13];B[bc];W[ek])").goPosition();
    Cursor turned = go("(;SZ[%s];B[%s];W[%s])".formatted(symmetry.apply(size), black, white));
    assertThat(turned.key()).isEqualTo(plain.key(symmetry));
    assertThat(turned.key() == plain.key()).isEqualTo(symmetry == Symmetry.IDENTITY);
    assertThat(turned.symmetricKey()).isEqualTo(plain.key(plain.leastSymmetry()));
    assertThat(symmetry.inverse().apply(black, symmetry.apply(size))).isEqualTo(Point.of("bc"));
  }

  @Test
  void keysKeptUpMoveByMoveAreThoseWorkedOutAfresh() {
    Map<Long, String> seen = new HashMap<>();
    for (int seed = 0; seed < 20; seed++) {
      for (Walk walk = new RandomGames(seed).shogi().walk(); walk.step(); ) {
        Position fresh = walk.shogiPosition().position().toBuilder().moveNumber(1).build();
        assertThat(walk.position().key()).isEqualTo(fresh.key());
        assertThat(walk.position().symmetricKey()).isEqualTo(fresh.symmetricKey());
        assertThat(seen.computeIfAbsent(fresh.key(), key -> fresh.toSfen()))
            .isEqualTo(fresh.toSfen());
      }
    }
    GameRecord captures = sgf("(;SZ[4]AW[aa:ba]AB[ab:bb](;B[ca];AE[aa:bb]AW[cc:dd])(;W[ca]))");
    for (Walk walk = captures.walk(); walk.step(); ) {
      assertThat(walk.position().key()).isEqualTo(walk.goPosition().position().key());
    }
  }
}
