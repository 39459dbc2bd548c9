package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.ShogiText;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.Point;
import io.github.kifukit.go.TerritoryScore;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a newcomer tries first does what it seems to, or says why not. */
class NewcomerTest {
  @Test
  void anyFormatsKeyMeansItsField() {
    GameRecord game =
        GameRecord.go(19).set("KM", "6.5").set("PW", "Ann").set("先手", "Bo").set("N+", "Cy").build();
    assertThat(game.info().komi()).hasValue(6.5);
    assertThat(game.info().get("後手")).hasValue("Ann");
    assertThat(game.info().get("PB")).hasValue("Cy");
    assertThat(Kifu.toText(game, Format.SGF)).contains("PB[Cy]");
    assertThat(game.edit().remove("上手").build().info().white()).isEmpty();
    assertThat(GameRecord.shogi().set("$EVENT", "a").build().info().event()).hasValue("a");
    assertThrows(IllegalArgumentException.class, () -> game.edit().set("SZ", "9"));
  }

  @Test
  void onlyTheEndOfTheMainLineResignsInGo() {
    GameBuilder game = GameRecord.go(9).play("E5", "C3").resign().back();
    assertThrows(IllegalStateException.class, game::resign);
    game.play("G7", "C3");
    assertThrows(IllegalStateException.class, game::resign);
    assertThat(game.build().winner()).hasValue(Color.WHITE);
    assertThat(game.promoteToMainLine().resign().build().winner()).hasValue(Color.BLACK);
  }

  @Test
  void aHandicapPlacesItsStones() {
    GameBuilder game = GameRecord.go(19).set("HA", "9").set(Field.HANDICAP, "2");
    assertThat(game.play("Q4").build()).isEqualTo(Kifu.read("(;HA[2]AB[dp][pd];W[pp])"));
    assertThat(game.undo().undo().goPosition().groups()).hasSize(9);
    assertThat(game.remove("HA").goPosition().groups()).isEmpty();
    assertThrows(IllegalArgumentException.class, () -> game.set("HA", "10"));
    assertThat(game.build().info().handicapStones()).isEmpty();
    assertThrows(IllegalArgumentException.class, () -> GameRecord.shogi().set("手合割", "香落ち"));
  }

  @Test
  void aHandicapLeavesFreeStonesAndPlayedGamesAlone() {
    GameBuilder free = GameRecord.go(19).stone(Point.of("aa"), Color.BLACK);
    assertThat(free.set("HA", "12").set("HA", "2").goPosition().groups()).hasSize(1);
    assertThat(GameRecord.go(19).play("D4").set("HA", "4").goPosition().groups()).hasSize(1);
  }

  @Test
  void playsEveryNotationOfShogi() {
    GameRecord game = GameRecord.shogi().play("7g7f", "3c3d", "8h2b+", "3a2b", "B*4e").build();
    for (String line :
        List.of(
            "▲７六歩,△３四歩,▲２二角成,△同　銀,▲４五角",
            "７六歩(77),３四歩（３３）,２二角成(88),同　銀(31),４五角打",
            "76歩,☖3四歩, 22角成 ,同銀,45角打",
            "+7776FU,-3334FU,+8822UM,-3122GI,+0045KA")) {
      assertThat(GameRecord.shogi().play(line.split(",", -1)).build()).isEqualTo(game);
    }
    for (String bad : List.of("", "△３四歩", "同歩", "５八金", "２四飛(28)", "7g7f 3c3d", "7g7f\nx", "投了")) {
      assertThrows(IllegalArgumentException.class, () -> GameRecord.shogi().play(bad), bad);
    }
  }

  @Test
  void aSingleMoveIsReadInAnyNotation() {
    for (String text : List.of("7g7f", "+7776FU", "▲７六歩")) {
      assertThat(ShogiText.readMove(Position.initial(), text).notation()).isEqualTo("7g7f");
    }
  }

  @Test
  void aHeaderIsNoPropertyOfTheRoot() {
    assertThat(GameRecord.go(9).addValue("KM", "6.5").build().info().komi()).hasValue(6.5);
  }

  @Test
  void noMoveIsLegalAfterAnEnding() {
    assertThat(GameRecord.shogi().resign().legalMoves()).isEmpty();
  }

  @Test
  void aRookDoesNotJump() {
    Position start = Position.initial();
    assertThrows(
        IllegalArgumentException.class, () -> start.after(Notation.fromUsi(start, "2h2d")));
  }

  @Test
  void legalMovesOfGoLeaveOutKoAndSuicide() {
    GameBuilder ko = Kifu.read("(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])").edit().toEnd();
    assertThat(ko.legalMoves()).hasSize(17);
    assertThat(ko.legalMoves()).containsNoneOf(white("bb"), white("aa"));
    assertThat(ko.goPosition().legalMoves()).isEqualTo(ko.legalMoves());
    assertThat(ko.play("tt", "pass").legalMoves()).contains(white("bb"));
  }

  @Test
  void legalMovesOfGoFollowTheRules() {
    GameBuilder game = Kifu.read("(;SZ[5]PL[W]AB[ca][bb][ab]AW[aa])").edit();
    assertThat(game.goPosition().legalMoves()).doesNotContain(white("ba"));
    assertThat(game.set("RU", "NZ").goPosition().legalMoves()).contains(white("ba"));
    GameBuilder ko =
        Kifu.read("(;SZ[5]RU[Chinese]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[];B[])").edit();
    assertThat(ko.toEnd().legalMoves()).doesNotContain(white("bb"));
  }

  private static GoMove white(String point) {
    return GoMove.of(Color.WHITE, Point.of(point));
  }

  @Test
  void countsTerritoryWithPrisonersAndDeadStones() {
    GoPosition end =
        Kifu.read("(;SZ[5]AB[ca:ce][ab]AW[da:de][aa][ae];B[ba])").cursor().toEnd().goPosition();
    TerritoryScore score = end.territoryScore(Set.of(Point.of("ae")));
    assertThat(score).isEqualTo(new TerritoryScore(10, 5));
    assertThat(score.lead(6.5)).isEqualTo(-1.5);
  }

  @Test
  void readsTextAndBytesWithoutAFormat() {
    GameRecord game = GameRecord.shogi().play("7g7f", "3c3d").build();
    for (Format format : List.of(Format.KIF, Format.KI2, Format.CSA, Format.JKF, Format.USI)) {
      String text = Kifu.toText(game, format);
      assertThat(Kifu.read(text).moves()).isEqualTo(game.moves());
      assertThat(Kifu.read(text.getBytes(UTF_8)).moves()).isEqualTo(game.moves());
    }
  }
}
