package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class MapTest {
  private final GameRecord shogi =
      GameRecord.shogi()
          .set(Field.BLACK, "甲")
          .play("7g7f")
          .comment("note")
          .time(Duration.ofSeconds(3))
          .play("3c3d")
          .resign()
          .toPly(1)
          .play("8c8d")
          .evaluation(-20)
          .build();

  @Test
  void keepsAllThatTheFunctionKeeps() {
    assertThat(shogi.map(at -> at.node().content())).isEqualTo(shogi);
  }

  @Test
  void changesVariationsTooAndLeavesTheOriginal() {
    GameRecord copy = shogi.map(Walk::contentWithoutAnalysis);
    assertThat(copy.root().child(0).child(1).evaluation()).isEmpty();
    assertThat(shogi.root().child(0).child(1).evaluation()).hasValue(-20);
  }

  @Test
  void writesANewMoveAndNotTheSpellingOfTheOldOne() {
    GoMove move = GoMove.of(Color.BLACK, Point.of("dd"));
    GameRecord copy =
        Kifu.read("(;GM[1];B[tt])", Format.SGF)
            .map(at -> at.depth() == 1 ? at.node().content().withMove(move) : at.node().content());
    assertThat(new String(Kifu.toBytes(copy, Format.SGF), UTF_8)).contains(";B[dd])");
  }

  @Test
  void refusesAMoveThatCannotBeCarriedOut() {
    NodeContent first = shogi.root().child(0).content();
    assertThrows(
        IllegalArgumentException.class,
        () -> shogi.map(at -> at.depth() == 0 ? at.node().content() : first));
  }
}
