package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.comment;
import static io.github.kifukit.testing.Records.ki2;
import static io.github.kifukit.testing.Records.kif;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.moves;
import static io.github.kifukit.testing.Records.sgf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
  void aBookKeepsCommentsEndingsAndSharedHeaders() {
    GameRecord book =
        new OpeningBook()
            .add(ki2("棋戦：同じ", "先手：甲", "▲７六歩", "*一", "△３四歩 ▲投了"))
            .add(ki2("棋戦：同じ", "先手：乙", "▲７六歩", "*二", "△３四歩 ▲千日手"))
            .add(ki2("棋戦：同じ", "▲７六歩", "*一", "△８四歩 ▲投了"))
            .build();
    assertThat(book.nodes().map(Node::toString).toList())
        .containsExactly(
            "start",
            "7g7f",
            "3c3d",
            "resign, won by white",
            "repetition",
            "8c8d",
            "resign, won by white")
        .inOrder();
    assertThat(comment(book, 1)).isEqualTo("一\n二");
    assertThat(book.info().toString()).isEqualTo("{棋戦=同じ}");
    assertThat(lines(new OpeningBook(2).add(game).add(game).build()))
        .containsExactly("7g7f 3c3d", "7g7f 8c8d", "7g7f 5c5d")
        .inOrder();
  }

  @Test
  void aBookGoesOnAfterItHasBeenBuilt() {
    OpeningBook book = new OpeningBook().add(sgf("(;C[a])")).add(sgf("(;C[b])"));
    GameRecord early = book.build();
    GameRecord late = book.add(sgf("(;C[a])")).add(sgf("(;C[c])")).build();
    assertThat(comment(early, 0)).isEqualTo("a\nb");
    assertThat(comment(late, 0)).isEqualTo("a\nb\nc");
  }

  @Test
  void aGoBookEndsEachGameWithItsResult() {
    GameRecord book =
        new OpeningBook()
            .add(sgf("(;AB[aa:ab]RE[B+R];W[cc]BL[5])"))
            .add(sgf("(;AB[ab][aa]RE[W+2];W[cc];B[dd])"))
            .build();
    assertThat(Kifu.toText(book, Format.SGF).replace("\n", ""))
        .endsWith("AB[aa:ab];W[cc](;RE[B+R])(;B[dd];RE[W+2]))");
  }

  @Test
  void aBookTellsStepsApartByTheirSetUpHoweverItIsListed() {
    GameRecord book =
        new OpeningBook()
            .add(sgf("(;(;B[cc]AB[aa:ab])(;AW[dd])(;B[cc]))"))
            .add(sgf("(;(;B[cc];W[ee])(;AW[dd];B[ff])(;B[cc]AB[ab][aa];W[gg]))"))
            .build();
    assertThat(Kifu.toText(book, Format.SGF).replace("\n", ""))
        .endsWith("(;B[cc]AB[aa:ab];W[gg])(;AW[dd];B[ff])(;B[cc];W[ee]))");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(;SZ[9])", "(;AB[aa])", "(;GM[8])"})
  void aBookRefusesAnotherGameOrStart(String other) {
    OpeningBook book = new OpeningBook().add(sgf("(;;B[aa])"));
    assertThrows(IllegalArgumentException.class, () -> book.add(sgf(other)));
  }
}
