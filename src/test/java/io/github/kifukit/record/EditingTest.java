package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.moves;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The cursor, the builder and the opening book. */
class EditingTest {
  private final GameRecord game =
      GameRecord.shogi()
          .play("7g7f", "3c3d", "2g2f")
          .toPly(1)
          .play("8c8d", "7i6h")
          .toPly(1)
          .play("5c5d")
          .build();

  @Test
  void aCursorMovesBetweenVariationsAndKeepsItsPosition() {
    Cursor cursor = game.cursor().toPly(2);
    assertThat(cursor.shogiPosition().pieceAt(Square.of(3, 4))).isPresent();
    assertThat(cursor.previousVariation()).isFalse();
    assertThat(cursor.nextVariation()).isTrue();
    assertThat(cursor.shogiPosition().pieceAt(Square.of(3, 4))).isEmpty();
    assertThat(moves(cursor.line())).isEqualTo("7g7f 8c8d 7i6h");
    assertThat(cursor.toStart().shogiPosition()).isEqualTo(Position.initial());
    assertThat(cursor.back()).isFalse();
    assertThrows(IllegalArgumentException.class, () -> cursor.toPly(4));
    assertThrows(
        IllegalArgumentException.class, () -> cursor.goTo(GameRecord.shogi().build().root()));
  }

  @Test
  void editsMakeANewRecordAndLeaveTheOld() {
    GameBuilder builder = game.edit().forward().forward(2).promote();
    GameRecord promoted = builder.build();
    GameRecord pruned = builder.back().forward(1).removeNode().comment("x").build();
    assertThat(lines(game))
        .containsExactly("7g7f 3c3d 2g2f", "7g7f 8c8d 7i6h", "7g7f 5c5d")
        .inOrder();
    assertThat(lines(promoted))
        .containsExactly("7g7f 5c5d", "7g7f 3c3d 2g2f", "7g7f 8c8d 7i6h")
        .inOrder();
    assertThat(lines(pruned)).containsExactly("7g7f 5c5d", "7g7f 8c8d 7i6h").inOrder();
    assertThat(comment(promoted, 1)).isNull();
    assertThat(lines(game.withoutVariations())).containsExactly("7g7f 3c3d 2g2f");
  }

  @Test
  void anEditStartsWhereItsCursorStands() {
    Cursor cursor = game.cursor().toPly(2);
    cursor.nextVariation();
    assertThat(moves(cursor.toEnd().edit().play("8d8e").promoteToMainLine().build()))
        .isEqualTo("7g7f 8c8d 7i6h 8d8e");
  }

  @Test
  void anImpossibleMoveIsRefusedAndChangesNothing() {
    GameBuilder shogi = GameRecord.shogi();
    assertThrows(IllegalArgumentException.class, () -> shogi.play("B*5e"));
    assertThrows(IllegalStateException.class, () -> shogi.play(GoMove.pass(Color.BLACK)));
    assertThat(moves(shogi.play("7g7f").build())).isEqualTo("7g7f");
    assertThrows(IllegalStateException.class, () -> shogi.resign().play("3c3d"));
    assertThrows(IllegalArgumentException.class, () -> GameRecord.go(9).play("aa", "aa"));
    assertThrows(IllegalArgumentException.class, () -> GameRecord.go(9).play("jj"));
  }

  @Test
  void settingAHeaderKeepsItsPlaceAndSpelling() {
    GameRecord renamed =
        kif("下手：甲", "掲載：a", "掲載：b").edit().set(Field.BLACK, "乙").set("掲載", "c").build();
    assertThat(renamed.info().toString()).isEqualTo("{下手=乙, 掲載=c}");
  }

  @Test
  void equalityIgnoresWarningsAndSpellingButNoAnnotation() {
    assertThat(kif("title", "下手：甲", "1 ７六歩(77)"))
        .isEqualTo(GameRecord.shogi().set(Field.BLACK, "甲").play("7g7f").build());
    assertThat(game.edit().toEnd().time(Duration.ZERO).build()).isNotEqualTo(game);
    assertThat(game.edit().toEnd().comment("").build()).isNotEqualTo(game);
    assertThat(game.edit().forward().forward(1).promote().build()).isNotEqualTo(game);
    assertThat(game.edit().comment("x").comment((Comment) null).build()).isEqualTo(game);
  }

  @Test
  void moveZeroIsTheRootEvenIfThatHoldsAMove() {
    GameRecord go = Kifu.read("(;GM[1]SZ[9]B[aa];W[bb])");
    assertThat(go.cursor().toEnd().toMove(0).node()).isSameInstanceAs(go.root());
  }
}
