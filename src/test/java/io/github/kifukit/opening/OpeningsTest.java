package io.github.kifukit.opening;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.search.BoardPattern;
import io.github.kifukit.search.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningsTest {
  private static final Openings STANDARD = Openings.standard();
  private static final String MINO =
      "7g7f 3c3d 2g2f 4c4d 2f2e 2b3c 3i4h 8b4b 5i6h 5a6b 6h7h 7a7b 5g5f 6b7a";

  private static GameRecord shogi(String moves) {
    return Kifu.read("position startpos moves " + moves, Format.USI);
  }

  @ParameterizedTest
  @CsvSource({
    "四間飛車, " + MINO,
    "相振り飛車, 7g7f 3c3d 2h7h 8b5b",
    "矢倉, 7g7f 8c8d 7i6h 3c3d 6h7g 7a6b 2g2f",
    "相掛かり, 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d",
    "角換わり, 7g7f 8c8d 2g2f 8d8e 8h7g 3c3d 7i8h 2b7g+ 8h7g",
    "横歩取り, 7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d",
    "その他, 1g1f 1c1d"
  })
  void namesTheOpening(String name, String moves) {
    assertThat(STANDARD.of(shogi(moves)).opening().map(Opening::name)).hasValue(name);
    assertThat(STANDARD.openingOf(shogi(moves)).map(Opening::name)).hasValue(name);
  }

  @Test
  void anOpeningMayRestOnACastleThroughAStrategy() {
    Openings own = STANDARD.with("opening [美濃戦] [囲い済み]\nstrategy [囲い済み] [美濃]");
    assertThat(own.openingOf(shogi(MINO)).map(Opening::name)).hasValue("美濃戦");
  }

  @Test
  void eachSideHasItsOwn() {
    GameOpening named = STANDARD.of(shogi(MINO));
    assertThat(named.castle(Color.WHITE))
        .hasValue(new Formation("片美濃囲い", "Half Mino", Formation.Kind.CASTLE, "美濃", 14));
    assertThat(named.opening(Color.BLACK).map(Opening::name)).hasValue("対四間飛車");
    assertThat(STANDARD.playing("fourth-file rook").test(named, Color.WHITE)).isTrue();
    assertThat(STANDARD.playing("四間飛車").test(named, Color.BLACK)).isFalse();
    assertThrows(IllegalArgumentException.class, () -> STANDARD.building("sand"));
  }

  @ParameterizedTest
  @CsvSource({
    "三連星, ;B[pd];W[dp];B[pp];W[dd];B[pj]",
    "中国流, ;B[pd];W[dp];B[pq];W[dd];B[qk]",
    "小林流, ;B[pd];W[dd];B[pq];W[dp];B[fq];W[cn];B[jp]",
    "ミニ中国流, ;B[pd];W[dd];B[qp];W[dp];B[fq];W[cn];B[kq]"
  })
  void namesGo(String name, String moves) {
    GameRecord game = Kifu.read("(;GM[1]SZ[19]" + moves + ")", Format.SGF);
    assertThat(STANDARD.of(game).opening().map(Opening::name)).hasValue(name);
  }

  @ParameterizedTest
  @CsvSource({
    "持角 敵持角, 4",
    "７七空 敵３四歩, 2",
    "２二馬|５五角 before exchange, 3",
    "２二馬 before capture, -1",
    "持角 by 2, -1",
    "!８八角, 3"
  })
  void patternsKnowTheConditions(String pattern, int ply) {
    GameRecord game = shogi("7g7f 3c3d 8h2b+ 3a2b");
    assertThat(BoardPattern.parse(pattern).findIn(game).map(Match::ply).orElse(-1)).isEqualTo(ply);
  }

  @Test
  void usersDefinitionsGoFirstAndTheirMistakesHaveALine() {
    Openings own = STANDARD.with("opening [四間美濃] [四間飛車] [美濃]");
    assertThat(own.of(shogi(MINO)).opening().map(Opening::name)).hasValue("四間美濃");
    ReadException mistake =
        assertThrows(ReadException.class, () -> STANDARD.with("# mine\ncastle [a] [unknown]"));
    assertThat(mistake.error().line()).isEqualTo(2);
  }

  @Test
  void aMistakeInALaterDiagramHasItsOwnLine() {
    String corner = "strategy [%s]\n  $$ +----\n  $$ | . .\n  $$ | . %s\n\n";
    String text =
        corner.formatted("a", "X") + corner.formatted("b", "O") + corner.formatted("c", "=");
    assertThat(assertThrows(ReadException.class, () -> STANDARD.with(text)).error().line())
        .isEqualTo(14);
  }

  @Test
  void fillsOnlyAnEmptyHeader() {
    GameRecord named = shogi(MINO).edit().set(Field.OPENING, "mine").build();
    assertThat(STANDARD.fillingHeader().apply(shogi(MINO)).info().opening()).hasValue("四間飛車");
    assertThat(STANDARD.fillingHeader().apply(named).info().opening()).hasValue("mine");
  }
}
