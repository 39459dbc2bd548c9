package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.moves;
import static io.github.kifukit.testing.Records.sgf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.property.Markup;
import io.github.kifukit.property.Shape;
import io.github.kifukit.testing.RandomGames;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What editing does to boards, marks, headers and moves, and how it is undone. */
class BuilderTest {
  private static final Point AA = Point.of("aa");

  private static String text(GameBuilder game) {
    return Kifu.toText(game.build(), Format.SGF).replace("\n", "");
  }

  @Test
  void aStoneReplacesWhatStoodOnItsPoint() {
    GameBuilder game = GameRecord.go(9).stone(AA, Color.WHITE).stone(AA, Color.BLACK);
    assertThat(game.goPosition().stoneAt(AA)).hasValue(Color.BLACK);
    assertThat(text(game)).endsWith("SZ[9]AB[aa])");
    assertThat(text(game.stone(AA, null))).endsWith("SZ[9])");
    assertThat(text(sgf("(;AW[aa:bb])").edit().stone(AA, Color.BLACK)))
        .endsWith("AW[ba][ab][bb]AB[aa])");
    assertThrows(IllegalArgumentException.class, () -> game.stone(Point.of("jj"), Color.BLACK));
  }

  @Test
  void aStoneNeverSharesANodeWithAMove() {
    GameBuilder game =
        GameRecord.go(9).play("aa").stone(AA, null).stone(Point.of("bb"), Color.WHITE);
    assertThat(text(game)).endsWith(";B[aa];AE[aa]AW[bb])");
    assertThat(game.goPosition().stoneAt(AA)).isEmpty();
  }

  @Test
  void marksReplaceEachOtherAndCanBeRemoved() {
    GameBuilder game = sgf("(;M[aa]L[aa][bb]MK[☆aa,☆cc])").edit();
    game.mark(AA, Shape.CIRCLE).mark(AA, Shape.SQUARE).mark(AA, Shape.SQUARE);
    Markup markup = game.label(AA, "x").label(AA, "y").build().cursor().markup();
    Markup.Mark star = new Markup.Mark(Shape.STAR, Point.of("cc"));
    Markup.Label second = new Markup.Label(Point.of("bb"), "B");
    assertThat(markup.marks()).containsExactly(new Markup.Mark(Shape.SQUARE, AA), star);
    assertThat(markup.labels()).containsExactly(new Markup.Label(AA, "y"), second);
    markup = game.unmark(AA).build().cursor().markup();
    assertThat(markup.marks()).containsExactly(star);
    assertThat(markup.labels()).containsExactly(second);
  }

  @Test
  void aHeaderIsChangedWhereverItStands() {
    GameRecord record = sgf("(;GM[1](;PB[old];B[aa])(;PB[old];B[bb])(;PB[other];B[cc]))");
    GameBuilder renamed = record.edit().set(Field.BLACK, "new");
    assertThat(renamed.build().info().black()).hasValue("new");
    assertThat(text(renamed)).endsWith("(;PB[new];B[aa])(;PB[new];B[bb])(;PB[other];B[cc]))");
    assertThat(text(record.edit().remove(Field.BLACK))).doesNotContain("PB");
    assertThat(record.info().black()).hasValue("old");
  }

  @Test
  void playingAMoveThatIsThereGoesToIt() {
    GameBuilder game = GameRecord.shogi().play("7g7f", "3c3d").resign();
    game.toPly(0).play("7g7f", "3c3d").resign().toPly(0).play("7g7f", "8c8d");
    assertThat(lines(game.build())).containsExactly("7g7f 3c3d", "7g7f 8c8d").inOrder();
    assertThat(game.build().nodes().count()).isEqualTo(5);
  }

  @Test
  void anIllegalMoveIsRefusedUnlessAskedFor() {
    GameBuilder shogi = GameRecord.shogi();
    assertThat(assertThrows(IllegalArgumentException.class, () -> shogi.play("7g7f", "3c3e")))
        .hasMessageThat()
        .startsWith("3c3e is illegal: ");
    assertThat(shogi.build().moves()).isEmpty();
    assertThat(moves(shogi.allowIllegalMoves().play("7g7e").build())).isEqualTo("7g7e");
    GameBuilder go = GameRecord.go(9).play("ab", "pass", "ba");
    assertThrows(IllegalArgumentException.class, () -> go.play("aa"));
    assertThat(go.allowIllegalMoves().play("aa").violation()).isPresent();
  }

  @Test
  void aGoMoveMayBeGivenAsPlayersOrAsWeWriteIt() {
    assertThat(moves(GameRecord.go(19).play("Q16", "pass", "dd", "B[cc]", "W[]", "d4").build()))
        .isEqualTo("B[pd] W[] B[dd] B[cc] W[] B[dp]");
    assertThrows(IllegalArgumentException.class, () -> GameRecord.go(9).play("Q16"));
  }

  @Test
  void bothGamesEndWithTheSameType() {
    assertThat(text(GameRecord.go(9).end(Ending.byPoints(Color.WHITE, 2.5)))).contains("RE[W+2.5]");
    assertThat(GameRecord.go(9).resign().build().ending())
        .isEqualTo(GameRecord.shogi().resign().build().ending());
  }

  @Test
  void aMethodOfTheWrongGameFailsTheSameWayEverywhere() {
    GameRecord shogi = GameRecord.shogi().build();
    for (Executable call :
        List.<Executable>of(
            () -> shogi.edit().stone(AA, null),
            () -> shogi.edit().mark(AA, Shape.CIRCLE),
            () -> shogi.edit().label(AA, "a"),
            () -> shogi.edit().unmark(AA),
            () -> shogi.edit().goPosition(),
            () -> shogi.cursor().markup(),
            () -> shogi.cursor().violation(),
            () -> shogi.walk().goPosition())) {
      assertThat(assertThrows(IllegalStateException.class, call))
          .hasMessageThat()
          .isEqualTo("this is for Go, but the record is of shogi");
    }
  }

  @Test
  void aBuilderGoesToThePathOfANodeInTheRecordThatItEdits() {
    GameRecord record = sgf("(;(;B[aa])(;B[bb];W[cc]))");
    NodePath path = record.root().child(1).child(0).path();
    assertThat(text(record.edit().toEnd().removeNode().goTo(path).comment("x")))
        .endsWith(";B[bb];W[cc]C[x])");
  }

  @Test
  void undoingGoesBackThroughEveryEarlierRecord() {
    List<Consumer<GameBuilder>> edits =
        List.of(
            game -> game.play("pass", "pass"),
            game -> game.stone(AA, Color.WHITE),
            game -> game.mark(AA, Shape.CROSS),
            game -> game.comment("x"),
            game -> game.addNode().undo().set(Field.RULES, "NZ"),
            game -> game.remove(Field.BLACK),
            GameBuilder::promoteToMainLine,
            game -> game.time(game.ply() == 0 ? null : Duration.ofSeconds(1)),
            game -> (game.ply() == 0 ? game.set("a", "b") : game.removeNode()).toEnd());
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      GameBuilder game = new RandomGames(seed).go().edit();
      Deque<GameRecord> earlier = new ArrayDeque<>();
      for (int i = 0; i < 30; i++) {
        earlier.push(game.build());
        List<Node> nodes = earlier.peek().nodes().toList();
        game.goTo(nodes.get(random.nextInt(nodes.size())).path()).goPosition();
        edits.get(random.nextInt(edits.size())).accept(game);
      }
      while (!earlier.isEmpty()) {
        GameRecord expected = earlier.pop();
        assertThat(game.undo().build()).isEqualTo(expected);
        assertThat(game.goPosition())
            .isEqualTo(expected.cursor().goTo(game.node().path()).goPosition());
      }
      assertThrows(IllegalStateException.class, game::undo);
    }
  }

  @Test
  void aLabelOverAnOldLetterKeepsTheLabelsThatCannotBeRead() {
    GameBuilder game = sgf("(;L[aa][bb]LB[nowhere][cc:z])").edit().label(AA, "x");
    assertThat(text(game)).endsWith("LB[nowhere][cc:z][bb:B][aa:x])");
  }
}
